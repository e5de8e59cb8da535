package org.shiftlens.io.read.layout.lists;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.Batches;
import org.shiftlens.io.read.Imported;
import org.shiftlens.io.read.layout.CellKind;
import org.shiftlens.io.read.layout.Head;
import org.shiftlens.io.read.layout.Remark;
import org.shiftlens.io.read.layout.Shape;
import org.shiftlens.io.read.layout.Sheet;
import org.shiftlens.io.read.layout.SheetCells;
import org.shiftlens.io.read.layout.StatedTotals;
import org.shiftlens.io.read.layout.days.DayCell;
import org.shiftlens.io.read.layout.days.DayText;
import org.shiftlens.table.Problem;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateOrder;
import org.shiftlens.time.Stamps;
import org.shiftlens.time.TimeText;

/** A sheet with one row a record below its header. Its rows pass through as they are read. */
final class PlainTable implements Shape {

  private final Sheet sheet;
  private final Shape.Top start;
  private final String[] header;
  private final List<String> names = new ArrayList<>();
  private final List<Head.Line> titles;
  private final List<Head.Line> body;
  private final int[] timeColumns;

  /** Up to the second time column, those with values: no row of data lacks them all. */
  private final int[] keyColumns;

  private final int width;
  private final boolean even;
  private final boolean shifted;
  private final boolean numbered;
  private final Sums sums;

  PlainTable(Sheet sheet, Shape.Top start, boolean ofContracts) {
    this.sheet = sheet;
    Head head = sheet.head();
    boolean separated = sheet.isSeparated();
    this.start = start;
    titles =
        head.above(start.firstDataRow()).stream()
            .filter(row -> row.number() != start.headerRow())
            .toList();
    body = head.below(start.firstDataRow() - 1);
    header = head.row(start.headerRow()).map(Head.Line::cells).orElse(new String[0]);
    boolean found =
        sheet.choices().headerRow() == null
            && sheet.choices().recipe() == null
            && header.length > 0;
    Optional<String[]> closed = found ? ShiftedHeader.closedUp(header, body) : Optional.empty();
    Optional<String[]> moved =
        found && closed.isEmpty() ? ShiftedHeader.moved(header, body) : Optional.empty();
    shifted = moved.isPresent();
    String[] placed = closed.or(() -> moved).orElse(header);
    int usual = Head.usualWidth(body);
    int widest = body.stream().mapToInt(row -> row.cells().length).max().orElse(0);
    // In a short file, rows that are all wider than the header are no proof of an unnamed column.
    int agreed =
        placed.length == 0
            ? usual
            : body.size() > 2 ? Math.max(placed.length, usual) : placed.length;
    width = separated ? agreed : Integer.MAX_VALUE;
    even = separated && usual == width;
    Optional<Head.Line> upperLine =
        head.row(start.headerRow() - 1)
            .filter(row -> row.filled() > 1 && row.count(CellKind::isValue) == 0);
    List<String> lower =
        IntStream.range(0, separated ? width : Math.max(placed.length, widest))
            .mapToObj(column -> column < placed.length ? placed[column] : "")
            .toList();
    List<String> joined =
        upperLine.isEmpty() ? lower : HeaderLines.joined(List.of(upperLine.get().cells()), lower);
    for (int column = 0; column < lower.size(); column++) {
      boolean blank =
          lower.get(column).isEmpty() && !Head.mostly(body, column, kind -> kind != CellKind.EMPTY);
      names.add(blank ? "" : joined.get(column).replaceAll("\\s*\\n\\s*", " "));
    }
    numbered =
        body.size() > 2
            && IntStream.range(0, 3)
                .allMatch(at -> body.get(at).cell(0).equals(Integer.toString(at + 1)))
            && !Phrase.of(names.get(0)).says(Term.PERSON);
    int[] moments = columnsOf(CellKind::isMoment);
    int[] values = columnsOf(CellKind::isValue);
    // Bare times such as 0730 come in pairs.
    timeColumns = moments.length > 0 || values.length < 2 ? moments : values;
    int lastKey = timeColumns.length == 0 ? -1 : timeColumns[Math.min(1, timeColumns.length - 1)];
    keyColumns = Arrays.stream(values).filter(column -> column <= lastKey).toArray();
    sums = new Sums(names, body, timeColumns, ofContracts);
  }

  @Override
  public Batches rows() {
    return sheet;
  }

  @Override
  public Shape.Top start() {
    return start;
  }

  @Override
  public List<String> names() {
    return names;
  }

  @Override
  public List<Imported.Question> questions() {
    Texts texts = Texts.of(PlainTable.class);
    if (shifted) {
      return List.of(
          new Imported.Question(
              Imported.Topic.LAYOUT,
              texts.get("layout.shifted", sheet.place().withRow(start.headerRow()).describe())));
    }
    return start.doubtfulRow() == 0
        ? List.of()
        : List.of(
            new Imported.Question(
                Imported.Topic.HEADER_ROW,
                texts.get(
                    "whichHeader",
                    sheet.place().describe(),
                    Integer.toString(start.doubtfulRow()))));
  }

  /** A list that is short enough to be seen whole is compared with the total below it. */
  @Override
  public List<Problem> notices() {
    Optional<Head.Line> sum =
        body.size() + titles.size() + 1 >= Head.ROWS
            ? Optional.empty()
            : body.stream().filter(row -> sums.isLabelled(row.cells())).findFirst();
    if (sum.isEmpty()) {
      return List.of();
    }
    SheetCells cells = SheetCells.topOf(sheet);
    ListHeader list = ListHeader.in(cells, start.headerRow() - 1);
    if (list == null || list.date() < 0) {
      return List.of();
    }
    List<DayCell> days =
        IntStream.range(list.endRow(), sum.get().number() - 1)
            .mapToObj(row -> list.dayIn(cells, row, text -> DayText.read(text, false)))
            .toList();
    boolean plain =
        days.stream()
            .allMatch(
                day ->
                    !(day instanceof DayCell.Code)
                        && day.times().stream()
                            .allMatch(time -> time.minutes() >= 0 && time.text().contains(":")));
    List<String> totals =
        Stream.of(sum.get().cells()).filter(text -> plain && CellKind.of(text).isValue()).toList();
    return StatedTotals.differing(
            days.stream().mapToDouble(DayCell::minutes).sum(),
            totals,
            sheet.place().withRow(sum.get().number()))
        .stream()
        .toList();
  }

  @Override
  public boolean mayHoldDateTimes(int column) {
    TimeText parser = new TimeText(DateOrder.DMY);
    List<String> cells =
        body.stream().map(row -> row.cell(column)).filter(cell -> !cell.isEmpty()).toList();
    int dateTimes = 0;
    for (String cell : cells) {
      if (!parser.mayRead(cell)) {
        continue;
      }
      boolean dateTime = Stamps.kind(parser.parse(cell)) == Stamps.Kind.DATE_TIME;
      dateTimes +=
          dateTime || (parser.hint() == TimeText.OrderHint.MONTH_FIRST && cell.contains(":"))
              ? 1
              : 0;
    }
    return 2 * dateTimes >= cells.size();
  }

  @Override
  public @Nullable Remark remarkOn(String[] cells) {
    if (!startsAllTimesWithDigits(cells)) {
      if (repeats(cells, header)) {
        return Remark.REPEATED_HEADER;
      }
      for (Head.Line title : titles) {
        if (repeats(cells, title.cells())) {
          return Remark.TITLE;
        }
      }
      if (sums.isSum(cells)) {
        return Remark.SUM;
      }
      if (isUnfilled(cells)) {
        return Remark.UNFILLED;
      }
    }
    for (int column = width; column < cells.length; column++) {
      if (!cells[column].isEmpty()) {
        return Remark.TOO_MANY_CELLS;
      }
    }
    return even && cells.length < width ? Remark.TOO_FEW_CELLS : null;
  }

  @Override
  public boolean isFooter(String[] cells, boolean apart) {
    List<CellKind> kinds = Arrays.stream(cells).map(CellKind::of).toList();
    if (keyColumns.length == 0
        || Arrays.stream(keyColumns).anyMatch(column -> kinds.get(column).isValue())) {
      return false;
    }
    int filled = cells.length - Collections.frequency(kinds, CellKind.EMPTY);
    boolean onlyFigures =
        !kinds.contains(CellKind.WORDS)
            && !kinds.contains(CellKind.DATE)
            && kinds.get(0) == CellKind.EMPTY;
    return onlyFigures
        || (apart && (filled <= 1 || (filled <= cells.length / 2 && !sums.leavesDatesOpen())));
  }

  private int[] columnsOf(Predicate<CellKind> test) {
    return IntStream.range(0, names.size())
        .filter(column -> Head.mostly(body, column, test))
        .toArray();
  }

  /** The quick test that nearly every row of data passes. */
  private boolean startsAllTimesWithDigits(String[] cells) {
    for (int column : timeColumns) {
      if (column >= cells.length || cells[column].isEmpty() || cells[column].charAt(0) > '9') {
        return false;
      }
    }
    return timeColumns.length > 0;
  }

  private static boolean repeats(String[] cells, String[] original) {
    for (int column = 0; column < Math.max(cells.length, original.length); column++) {
      String cell = column < cells.length ? cells[column] : "";
      if (!cell.equalsIgnoreCase(column < original.length ? original[column] : "")) {
        return false;
      }
    }
    return true;
  }

  /** A template's row has only its running number, and zeros. */
  private boolean isUnfilled(String[] cells) {
    return numbered
        && sums.lacksTimes(cells)
        && Stream.of(cells).skip(1).allMatch(cell -> cell.matches("(0[0.,:]*)?"));
  }
}
