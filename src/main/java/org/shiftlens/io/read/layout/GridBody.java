package org.shiftlens.io.read.layout;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.SheetView;
import org.shiftlens.table.Names;
import org.shiftlens.table.SuppliedHeader;
import org.shiftlens.table.Trail;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.text.Word;

/** The rows below one line of days: a person's each, or several for their in, out and break. */
final class GridBody {
  private final Sheet source;
  private final SheetCells sheet;
  private final Unfolded table;
  private final DayLine line;
  private final List<String> dates;
  private final List<Integer> headers;
  private final Part[] partOfColumn;
  private final int firstColumn;
  private final int endColumn;
  private final int pointedPeople;
  private final Map<Integer, String> person = new TreeMap<>();
  private final Map<String, Part> partOfLabel = new HashMap<>();
  private final Map<Integer, String> headerOfColumn = new HashMap<>();
  private final Set<String> codes = new HashSet<>();

  /** Where any cell has several times, a lone one is a punch; otherwise it is hours. */
  private boolean punched;

  GridBody(
      Sheet source,
      SheetCells sheet,
      DayLine line,
      List<@Nullable LocalDate> dates,
      List<Integer> headers,
      int partsRow,
      int pointedPeople) {
    this.source = source;
    this.sheet = sheet;
    this.table = source.unfolded();
    this.line = line;
    this.dates = dates.stream().map(date -> date == null ? "" : date.toString()).toList();
    this.headers = headers;
    this.firstColumn = line.columns()[0];
    this.endColumn = line.endOf(line.columns().length - 1);
    this.partOfColumn =
        IntStream.range(0, endColumn)
            .mapToObj(column -> partsRow < 0 ? Part.NONE : Part.of(sheet.at(partsRow, column)))
            .toArray(Part[]::new);
    this.pointedPeople = pointedPeople;
  }

  /** Gives the row after the last that it used. */
  int read(int firstRow, int endRow, Labels above) {
    survey(firstRow, endRow);
    Labels labels = above;
    int done = firstRow;
    for (int row = firstRow, end; row < endRow; row = end) {
      end = row + 1;
      source.progress().report(0.5 + 0.5 * row / sheet.rows());
      if (sheet.filled(row).length == 0) {
        continue;
      }
      Labels own = sheet.line(row).contains(":") ? Labels.in(sheet, row) : Labels.NONE;
      if (!own.isEmpty()) {
        labels = own;
        person.clear();
        sheet.markRest(row, SheetView.Role.TITLE);
      } else if (isLegend(row)) {
        while (end < endRow && Legend.mayBeCode(firstOf(end))) {
          end++;
        }
      } else if (IntStream.range(0, firstColumn).boxed().map(labelsOf(row)).anyMatch(Labels::isSum)
          || partOf(row) == Part.DERIVED) {
        sheet.markRest(row, SheetView.Role.SUM);
        done = end;
      } else if (hasValues(row) && !isTitle(row, endRow)) {
        while (end < endRow
            && partOf(row) != Part.NONE
            && partOf(end) != Part.NONE
            && continues(end, row)) {
          end++;
        }
        add(row, end, labels);
        done = end;
      } else {
        takePerson(row);
      }
    }
    return done;
  }

  private Function<Integer, String> labelsOf(int row) {
    return column -> sheet.at(row, column);
  }

  private void survey(int firstRow, int endRow) {
    for (int row = firstRow; row < endRow; row++) {
      for (int column = firstColumn; column < endColumn; column++) {
        DayCell cell = table.dayOf(sheet.at(row, column));
        punched |= cell.hasPairs();
        if (!cell.code().isEmpty()) {
          codes.add(cell.code());
        }
      }
    }
  }

  /** It starts with a code that the grid uses, or follows such a row's gap with a short label. */
  private boolean isLegend(int row) {
    String first = firstOf(row);
    if (first.contains("=")
        || Phrase.of(first).is(Term.LEGEND)
        || (Legend.mayBeCode(first) && codes.contains(first))) {
      return true;
    }
    return Legend.mayBeCode(first)
        && first.length() < 3
        && sheet.filled(row - 1).length == 0
        && Legend.mayBeCode(firstOf(row + 1))
        && isLegend(row + 1);
  }

  /** Just above the next grid, a row without a single day's value is its title. */
  private boolean isTitle(int row, int endRow) {
    return endRow < sheet.rows()
        && row >= endRow - 2
        && (Dates.namesMonth(sheet.line(row))
            || IntStream.of(line.columns())
                .mapToObj(column -> Dates.day(sheet.at(row, column)))
                .allMatch(day -> day != null && day.number() < 0));
  }

  private String firstOf(int row) {
    int[] filled = sheet.filled(row);
    return filled.length == 0 ? "" : sheet.at(row, filled[0]);
  }

  private boolean hasValues(int row) {
    return IntStream.range(firstColumn, endColumn)
            .anyMatch(column -> !sheet.at(row, column).isEmpty())
        || partOf(row).isTime();
  }

  private Part partOf(int row) {
    return firstColumn == 0
        ? Part.NONE
        : partOfLabel.computeIfAbsent(
            sheet.at(row, firstColumn - 1),
            label ->
                Phrase.of(label)
                        .saysOnly(
                            Term.START,
                            Term.END,
                            Term.BREAK,
                            Term.DURATION,
                            Term.WORKED,
                            Term.TOTAL,
                            Term.IN,
                            Term.OUT,
                            Term.FILLER)
                    ? Part.of(label)
                    : Part.NONE);
  }

  private boolean continues(int row, int first) {
    return IntStream.range(0, firstColumn - 1)
        .allMatch(
            column ->
                sheet.at(row, column).isEmpty()
                    || sheet.at(row, column).equals(sheet.at(first, column)));
  }

  /** A cell that is empty goes on from the row above, until one to its left changes. */
  private void takePerson(int row) {
    boolean changed = false;
    for (int column = 0; column < firstColumn - (partOf(row) == Part.NONE ? 0 : 1); column++) {
      String text = sheet.at(row, column);
      if (changed || !text.isEmpty()) {
        changed |= !text.equals(person.get(column));
        person.put(column, text);
      }
    }
  }

  private void add(int first, int end, Labels labels) {
    takePerson(first);
    Map<Integer, String> values = new HashMap<>();
    List<Trail.Step> steps = new ArrayList<>(List.of(sheet.step(line.row(), true)));
    person.forEach(
        (column, text) -> {
          String header = headerOf(column);
          boolean names =
              column == pointedPeople
                  || (pointedPeople < 0
                      && header.isEmpty()
                      && CellKind.of(text) == CellKind.WORDS
                      && !values.containsKey(table.column(SuppliedHeader.NAME)));
          if (names
              || (!header.isEmpty()
                  && Part.of(header) == Part.NONE
                  && (pointedPeople < 0 || !Phrase.of(header).says(Term.PERSON, Term.NAME)))) {
            values.put(names ? table.column(SuppliedHeader.NAME) : table.column(header), text);
            steps.add(sheet.step(column, false));
          }
          IntStream.range(first, end)
              .forEach(
                  row ->
                      sheet.mark(
                          row,
                          column,
                          Part.of(header) == Part.NONE ? SheetView.Role.USED : SheetView.Role.SUM));
        });
    if (values.values().stream().allMatch(String::isEmpty)) {
      table.put(labels.isEmpty() ? Labels.of(sheet.place()) : labels, values);
      labels.cells().forEach(cell -> steps.add(Trail.Step.at(cell)));
    }
    String[] cells = Unfolded.cells(values);
    String who =
        person.entrySet().stream()
                .filter(
                    each -> !Phrase.of(headerOf(each.getKey())).says(Term.REMARK, Term.DURATION))
                .map(Map.Entry::getValue)
                .collect(Collectors.joining(" "))
            + labels.number()
            + labels.name();
    Trail trail = new Trail(sheet.place(), steps);
    long minutes = 0;
    for (int day = 0; day < dates.size(); day++) {
      minutes += dates.get(day).isEmpty() ? 0 : addDay(first, end, day, cells, trail);
    }
    IntStream.range(first, end)
        .forEach(row -> sheet.mark(row, firstColumn - 1, SheetView.Role.USED));
    table.note(who, dates.get(0), sheet.place());
    checkTotals(first, end, minutes);
  }

  /** Gives the day's minutes, or far below zero if a code hides them. */
  private int addDay(int first, int end, int day, String[] cells, Trail trail) {
    List<Integer> times = new ArrayList<>();
    DayCell other = DayCell.EMPTY;
    DayCell hours = DayCell.EMPTY;
    String unpaid = "";
    boolean paired =
        line.endOf(day) - line.columns()[day] == 2
            && partOfColumn[firstColumn] == Part.NONE
            && !punched;
    for (int row = first; row < end; row++) {
      for (int column = line.columns()[day]; column < line.endOf(day); column++) {
        String text = sheet.at(row, column);
        if (text.isEmpty()) {
          continue;
        }
        Part part =
            paired
                ? Part.START
                : partOfColumn[column] != Part.NONE ? partOfColumn[column] : partOf(row);
        DayCell cell = table.dayOf(text);
        DayCell clock =
            part.isTime() && cell.times().isEmpty() && Character.isDigit(text.charAt(0))
                ? table.dayOf(text + "-" + text)
                : cell;
        if (part == Part.BREAK) {
          unpaid = text;
        } else if (part == Part.HOURS && cell.minutes() > 0) {
          hours = new DayCell(List.of(), cell.minutes(), "", false, "");
        } else if (part.isTime() && !clock.times().isEmpty()) {
          times.addAll(clock.equals(cell) ? cell.times() : clock.times().subList(0, 1));
        } else if (part != Part.DERIVED && !cell.equals(DayCell.EMPTY)) {
          if (!other.equals(DayCell.EMPTY) && !other.equals(cell)) {
            continue;
          }
          other =
              cell.times().size() == 1 && !punched
                  ? new DayCell(List.of(), cell.minutes(), "", false, "")
                  : cell;
        }
        sheet.mark(row, column, part == Part.DERIVED ? SheetView.Role.SUM : SheetView.Role.USED);
      }
    }
    DayCell cell =
        times.isEmpty()
            ? other.equals(DayCell.EMPTY) ? hours : other
            : new DayCell(inOrder(times), 0, "", false, other.code());
    table.add(
        cells,
        dates.get(day),
        cell,
        cell.times().isEmpty() ? "" : unpaid,
        trail,
        sheet.ref(first, line.columns()[day]));
    return cell.code().isEmpty()
        ? cell.length() - (cell.hasPairs() ? table.breakMinutes(unpaid) : 0)
        : Integer.MIN_VALUE;
  }

  /** A break's times may follow the day's in and out, between which they lie. */
  private static List<Integer> inOrder(List<Integer> times) {
    boolean within =
        times.size() > 2
            && times.stream().skip(2).allMatch(time -> times.get(0) < time && time < times.get(1));
    return within ? times.stream().sorted().toList() : times;
  }

  /** Figures beside the days are sums. The one that is headed as the hours should be ours. */
  private void checkTotals(int first, int end, long minutes) {
    for (int row = first; row < end; row++) {
      for (int column : sheet.filled(row)) {
        String header = column >= firstColumn && sheet.isOpen(row, column) ? headerOf(column) : "";
        if (!header.isEmpty()
            && CellKind.of(sheet.at(row, column)).isValue()
            && !table.dayOf(sheet.at(row, column)).hasPairs()
            && Dates.day(header) == null) {
          sheet.mark(row, column, SheetView.Role.SUM);
          if (minutes > 0
              && end == first + 1
              && column >= endColumn
              && (Word.SUM.matches(Names.fold(header)) || Part.of(header) == Part.HOURS)) {
            table.compare(minutes, List.of(sheet.at(row, column)), sheet.placeOf(row, column));
          }
        }
      }
    }
  }

  /** A title or a month in the corner heads nothing. */
  private String headerOf(int column) {
    return headerOfColumn.computeIfAbsent(column, this::findHeader);
  }

  private String findHeader(int column) {
    return headers.stream()
        .map(row -> sheet.at(row, column).replace('\n', ' '))
        .filter(
            text ->
                !text.isEmpty()
                    && (column >= firstColumn
                        || (!Dates.namesMonth(text)
                            && !Phrase.of(text).says(Term.DATE, Term.ROTATION))))
        .reduce((upper, lower) -> lower)
        .orElse("");
  }
}
