package org.shiftlens.io.read.layout.grids;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.Imported;
import org.shiftlens.io.read.Recipe;
import org.shiftlens.io.read.SheetView;
import org.shiftlens.io.read.layout.DayCalendar;
import org.shiftlens.io.read.layout.Labels;
import org.shiftlens.io.read.layout.Sheet;
import org.shiftlens.io.read.layout.SheetCells;
import org.shiftlens.io.read.layout.Unfolded;
import org.shiftlens.io.read.layout.days.Dates;
import org.shiftlens.io.read.layout.days.DayText;
import org.shiftlens.io.read.layout.days.Start;
import org.shiftlens.io.read.layout.lists.Headings;
import org.shiftlens.table.CellRef;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Term;
import org.shiftlens.text.Texts;

/** Finds the grids of one sheet, seen with their days across, and the titles above each. */
final class GridReader {
  private final Sheet source;
  private SheetCells sheet;
  private final Unfolded table;
  private final boolean down;
  private final @Nullable Recipe recipe;
  private final DayCalendar calendar;
  private List<String> titles = new ArrayList<>();
  private Labels labels = Labels.NONE;

  GridReader(Sheet source, SheetCells sheet, boolean down) {
    this.source = source;
    this.sheet = sheet;
    this.table = source.unfolded();
    this.down = down;
    this.recipe = source.choices().recipe();
    this.calendar = new DayCalendar(source);
  }

  void read() {
    DayLine line = recipe == null ? next(0, null) : pointedAt(recipe);
    if (line == null) {
      table.ask(Imported.Topic.LAYOUT, "layout.more", sheet.place().describe());
    }
    if (down && line != null) {
      setTitlesApart(line);
    }
    List<String> before = List.of();
    DayLine previous = null;
    for (int done = 0; line != null; ) {
      DayLine following = down ? null : next(line.row() + 2, line);
      int endRow = following == null ? sheet.rows() : following.row();
      GridFrame frame = new GridFrame(sheet, line, endRow);
      Labels earlier = labels;
      labels = down ? labels : Labels.NONE;
      IntStream.range(done, down ? 0 : frame.firstRow()).forEach(row -> readTitle(sheet, row));
      labels = labels.isEmpty() ? earlier : labels;
      addMonths(frame);
      // The same days again, as above each person of a clock's report, are the same dates.
      boolean repeats =
          previous != null
              && previous.days().equals(line.days())
              && previous.dates().equals(line.dates())
              && (!line.hasOnlyWeekdays() || !labels.equals(earlier))
              && Start.allIn(titles, null).isEmpty()
              && titles.stream().noneMatch(Dates::namesMonth);
      before = repeats ? before : titles;
      if (repeats && !labels.isEmpty() && labels.equals(earlier)) {
        table.ask(
            Imported.Topic.LAYOUT,
            "layout.again",
            sheet.placeOf(line.row(), line.first()).describe());
      }
      frame.mark();
      done = readGrid(frame, new GridDates(sheet, frame, endRow, before, calendar), endRow);
      titles = new ArrayList<>();
      previous = line;
      line = following;
    }
  }

  /**
   * Where days run down, only the rows just above them name people. Columns before them may count
   * weeks.
   */
  private void setTitlesApart(DayLine line) {
    SheetCells upright = sheet.turned();
    IntPredicate names =
        row ->
            upright.filled(row).length > 1
                && upright.texts(row, upright.filled(row)).stream()
                    .noneMatch(text -> text.contains("="))
                && !upright.firstIn(row).endsWith(":");
    int top = line.first();
    while (top > 0 && !names.test(top - 1)) {
      top--;
    }
    while (top > 0 && names.test(top - 1)) {
      top--;
    }
    int first =
        recipe != null && recipe.people() != null ? Math.min(top, columnOf(recipe.people())) : top;
    IntStream.range(0, line.first())
        .filter(
            row ->
                row < first
                    || upright.filled(row).length == 1
                    || upright.firstIn(row).endsWith(":"))
        .forEach(row -> readTitle(upright, row));
    sheet = sheet.between(first, sheet.columns());
    IntStream.range(0, line.row())
        .filter(row -> Phrase.of(sheet.firstIn(row)).is(Term.COUNTER))
        .forEach(row -> sheet.markRest(row, SheetView.Role.TITLE));
  }

  private int readGrid(GridFrame frame, GridDates dates, int endRow) {
    if (Stream.concat(
            titles.stream(),
            IntStream.of(sheet.filled(frame.line().row())).mapToObj(frame::headerOf))
        .anyMatch(text -> text.length() > 2 && Phrase.of(text).says(Term.HOURS))) {
      table.statesHours();
    }
    if (recipe == null && ShiftRows.fill(sheet, frame, endRow)) {
      return ShiftRows.read(sheet, frame, dates, endRow, table);
    }
    CellRef people = recipe == null ? null : recipe.people();
    CellRef values = recipe == null ? null : recipe.values();
    int firstRow = Math.max(frame.endRow(), values == null ? 0 : rowOf(values));
    return new GridBody(
            source, sheet, frame, dates, firstRow, endRow, people == null ? -1 : columnOf(people))
        .read(labels);
  }

  /** The month that stands over the first day counts before all other titles. */
  private void addMonths(GridFrame frame) {
    titles.add(0, frame.corner());
    IntStream.of(frame.firstRow() - 2, frame.firstRow() - 1)
        .mapToObj(row -> sheet.between(frame.line().first(), sheet.columns()).firstIn(row))
        .filter(text -> Dates.month(text) >= 0 || Dates.isWhole(text))
        .forEach(text -> titles.add(0, text));
    // Where days run down, their months may stand in a column beside them.
    IntStream.of(frame.firstRow() - 1)
        .filter(row -> down && Dates.month(sheet.at(row, frame.line().first())) >= 0)
        .forEach(row -> sheet.markRest(row, SheetView.Role.TITLE));
  }

  private DayLine pointedAt(Recipe pointed) {
    CellRef first = Objects.requireNonNull(pointed.days());
    DayLine line =
        DayLine.in(sheet, rowOf(first), columnOf(first), true, source.choices().dateOrder());
    if (line == null || line.first() != columnOf(first)) {
      throw new Refusal(
          Texts.of(GridReader.class)
              .get("layout.noDay", sheet.placeOf(rowOf(first), columnOf(first)).describe()));
    }
    return line;
  }

  private @Nullable DayLine next(int fromRow, @Nullable DayLine before) {
    for (int row = fromRow; row < sheet.rows(); row++) {
      DayLine line =
          before != null && !mayRepeat(row, before)
              ? null
              : DayLine.in(
                  sheet,
                  row,
                  before == null ? 0 : before.first(),
                  false,
                  source.choices().dateOrder());
      if (line == null
          || (line.hasOnlyWeekdays()
              && DayLine.in(sheet, row + 1, line.first(), false, null) != null)
          || countsWeeks(line)) {
        continue;
      }
      if (before != null
          ? line.hasOnlyWeekdays() == before.hasOnlyWeekdays()
          : down || Grids.heads(sheet, line)) {
        return line;
      }
    }
    return null;
  }

  /** Numbers just above far more days are those of their weeks or months. */
  private boolean countsWeeks(DayLine line) {
    return line.dates().isEmpty()
        && !line.hasOnlyWeekdays()
        && IntStream.of(1, 2)
            .mapToObj(next -> DayLine.in(sheet, line.row() + next, 0, false, null))
            .anyMatch(days -> days != null && days.columns().length > 2 * line.columns().length);
  }

  /** A later line of days is like the first: hours of 7, 8 and 9 beside a name are none. */
  private boolean mayRepeat(int row, DayLine before) {
    String first = sheet.between(before.first(), before.end()).firstIn(row);
    if (first.length() > 2 || (!first.isEmpty() && !Character.isDigit(first.charAt(0)))) {
      return first.indexOf(':') < 0
          && (Dates.isWhole(first) || Dates.isNumbered(first) || Dates.weekday(first) >= 0);
    }
    return before.dates().isEmpty()
        && Dates.isNumbered(first)
        && IntStream.range(0, before.first())
            .allMatch(
                column -> {
                  String label = sheet.at(row, column);
                  String model = sheet.at(before.row(), column);
                  return label.replaceAll("\\d", "").equalsIgnoreCase(model.replaceAll("\\d", ""))
                      || (Dates.namesMonth(label) && Dates.namesMonth(model));
                });
  }

  /** What may be somebody's work stays open, and is asked about. */
  private void readTitle(SheetCells upright, int row) {
    table.legends().readOpenCells(upright, row);
    Labels own = Headings.labelsIn(upright, row);
    labels = labels.and(own);
    if (upright.texts(row, upright.open(row)).stream()
            .filter(text -> DayText.read(text, false).hasPair())
            .count()
        < 2) {
      titles.add(0, own.without(upright.line(row)));
      upright.markRest(row, SheetView.Role.TITLE);
    }
  }

  private int rowOf(CellRef cell) {
    return (down ? cell.column() : cell.row()) - 1;
  }

  private int columnOf(CellRef cell) {
    return (down ? cell.row() : cell.column()) - 1;
  }
}
