package org.shiftlens.io.read.layout;

import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.Imported;
import org.shiftlens.io.read.SheetView;
import org.shiftlens.table.CellRef;
import org.shiftlens.table.Names;
import org.shiftlens.table.Trail;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.time.DateOrder;

/**
 * Reads the lists of one sheet, lifting labels into columns and filling down what rows leave out.
 */
final class BlockReader {
  private final Sheet source;
  private final SheetCells sheet;
  private final Unfolded table;
  private final List<String> titles = new ArrayList<>();

  /** What stood last in the columns that are filled down. */
  private final Map<Integer, String> above = new HashMap<>();

  private List<ListHeader> lists = List.of();
  private int headerRow = -1;
  private Labels labels = Labels.NONE;
  private boolean inHeading = true;
  private String dateLabel;
  private @Nullable LocalDate lastDate;
  private long blockMinutes;

  BlockReader(Sheet source, SheetCells sheet) {
    this.source = source;
    this.sheet = sheet;
    this.table = source.unfolded();
    this.dateLabel = isDate(sheet.place().sheet()) ? sheet.place().sheet() : "";
  }

  void read() {
    for (int row = 0; row < sheet.rows(); row++) {
      source.progress().report(0.5 + 0.5 * row / sheet.rows());
      if (sheet.filled(row).length == 0) {
        continue;
      }
      List<ListHeader> headed =
          headerRow >= 0 && sheet.line(row).equals(sheet.line(headerRow))
              ? lists
              : hasDigits(row) && headerRow >= 0 ? List.of() : ListHeader.in(sheet, row);
      if (!headed.isEmpty()) {
        lists = headed;
        headerRow = row;
        above.clear();
        sheet.markRest(row, SheetView.Role.USED);
      } else if (!readHeading(row) && !readSum(row)) {
        for (ListHeader list : lists) {
          readRow(row, list);
        }
      }
    }
  }

  /** The date that a line of no more gives, perhaps after a caption; or nothing. */
  static String dateIn(SheetCells sheet, int row) {
    String line = sheet.line(row).replaceFirst("^\\p{L}+: *", "").replace("  ", " ");
    return sheet.filled(row).length <= 2 && isDate(line) ? line : "";
  }

  private boolean readHeading(int row) {
    boolean nameless = lists.isEmpty() || lists.get(0).people().length == 0;
    int[] filled = sheet.filled(row);
    Labels own = nameless ? Labels.in(sheet, row) : Labels.NONE;
    String first = sheet.at(row, filled[0]);
    if (own.isEmpty()
        && nameless
        && filled.length == 1
        && CellKind.of(first) == CellKind.WORDS
        && leadsList(row)
        && !Phrase.of(first).says(Term.values())
        && !Dates.namesMonth(first)
        && !Labels.isSum(first)) {
      own = new Labels("", first, List.of(sheet.ref(row, filled[0])));
    }
    String date = lists.isEmpty() || lists.get(0).date() < 0 ? dateIn(sheet, row) : "";
    boolean month =
        filled.length <= 2
            && !isDate(first)
            && Dates.day(first) == null
            && Dates.namesMonth(sheet.line(row))
            && !Labels.isSum(first);
    if (own.isEmpty() && date.isEmpty() && !month && !lists.isEmpty()) {
      return false;
    }
    if (!own.isEmpty()) {
      labels =
          inHeading && !labels.isEmpty() && (labels.name().isEmpty() || own.name().isEmpty())
              ? labels.and(own)
              : own;
      above.clear();
    }
    dateLabel = date.isEmpty() ? dateLabel : date;
    titles.add(0, sheet.line(row));
    inHeading = true;
    lastDate = null;
    blockMinutes = 0;
    sheet.markRest(row, SheetView.Role.TITLE);
    return true;
  }

  /** A bare name stands above rows of the list, or above a header that recurs. */
  private boolean leadsList(int row) {
    if (headerRow >= 0) {
      return sheet.line(row + 1).equals(sheet.line(headerRow))
          || isDate(sheet.at(row + 1, Math.max(0, lists.get(0).date())));
    }
    return !ListHeader.in(sheet, row + 1).isEmpty()
        && IntStream.range(row + 2, sheet.rows())
            .anyMatch(later -> sheet.line(later).equals(sheet.line(row + 1)));
  }

  private boolean readSum(int row) {
    int[] filled = sheet.filled(row);
    if (IntStream.of(filled).noneMatch(column -> Labels.isSum(sheet.at(row, column)))
        || IntStream.of(filled).anyMatch(column -> isDate(sheet.at(row, column)))) {
      return false;
    }
    if (blockMinutes > 0 && lists.size() == 1) {
      table.compare(
          blockMinutes,
          IntStream.of(filled)
              .mapToObj(column -> sheet.at(row, column))
              .filter(text -> CellKind.of(text).isValue())
              .toList(),
          sheet.placeOf(row, filled[0]));
    }
    blockMinutes = 0;
    sheet.markRest(row, SheetView.Role.SUM);
    return true;
  }

  /** A row with neither a day nor a time, such as a signature's, stays open and is listed. */
  private void readRow(int row, ListHeader list) {
    String ownDate = list.date() < 0 ? "" : sheet.at(row, list.date());
    boolean timed =
        IntStream.range(list.first(), list.end())
            .anyMatch(
                column ->
                    column != list.date()
                        && (CellKind.of(sheet.at(row, column)).isMoment()
                            || (column == list.day()
                                && table.dayOf(sheet.at(row, column)).hasPairs())));
    boolean named =
        list.date() < 0
            && IntStream.of(list.people()).anyMatch(column -> !sheet.at(row, column).isEmpty())
            && sheet.filled(row).length > 1;
    if (!timed && !named && !isDate(ownDate) && !Dates.isNumbered(ownDate)) {
      return;
    }
    boolean goesOn =
        IntStream.of(list.people()).allMatch(column -> sheet.at(row, column).isEmpty());
    String date =
        list.date() < 0
            ? dateLabel
            : ownDate.isEmpty()
                ? above.getOrDefault(list.date(), "")
                : dated(ownDate, row, list.date());
    above.put(list.date(), date);
    Map<Integer, String> values = new HashMap<>();
    Map<String, Integer> seen = new HashMap<>();
    for (int column = list.first(); column < list.end(); column++) {
      String name = list.names().get(column - list.first());
      String text = sheet.at(row, column);
      if (list.words()
          .get(column - list.first())
          .says(Term.PERSON, Term.NAME, Term.NAME_PART, Term.NUMBER, Term.GROUP)) {
        text = goesOn && text.isEmpty() ? above.getOrDefault(column, "") : text;
        above.put(column, text);
      }
      if (column != list.date() && column != list.day() && !name.isEmpty()) {
        int count = seen.merge(Names.fold(name), 1, Integer::sum);
        values.put(table.column(count == 1 ? name : name + " " + count), text);
      }
      if (!name.isEmpty() || Dates.day(text) != null) {
        sheet.mark(row, column, SheetView.Role.USED);
      }
    }
    Labels who =
        list.people().length > 0
            ? Labels.NONE
            : labels.isEmpty() ? Labels.of(sheet.place()) : labels;
    table.put(who, values);
    DayCell day = list.day() < 0 ? null : table.dayOf(sheet.at(row, list.day()));
    int own = list.day() >= 0 ? list.day() + 1 : lists.size() > 1 ? list.first() + 1 : 0;
    table.add(
        Unfolded.cells(values),
        date,
        day,
        "",
        new Trail(sheet.place(), who.cells().stream().map(Trail.Step::at).toList()),
        new CellRef(row + 1, own));
    table.note(
        who.number()
            + who.name()
            + IntStream.of(list.people())
                .mapToObj(column -> above.getOrDefault(column, ""))
                .collect(Collectors.joining(" ")),
        date.isEmpty() ? sheet.line(row) : date,
        sheet.place());
    int minutes = day != null ? day.length() : minutesIn(row, list);
    table.countWork(day != null ? 0 : minutes);
    blockMinutes += minutes;
    inHeading = false;
  }

  /** Roughly, for the summary and to compare totals: the times in their order, less the break. */
  private int minutesIn(int row, ListHeader list) {
    List<Part> parts = list.parts().toList();
    Function<Predicate<Part>, List<String>> cells =
        test ->
            IntStream.range(0, parts.size())
                .filter(at -> test.test(parts.get(at)))
                .mapToObj(at -> sheet.at(row, list.first() + at))
                .toList();
    DayCell times = table.dayOf(String.join(" ", cells.apply(Part::isTime)).strip());
    if (!times.hasPairs()) {
      return cells.apply(part -> part == Part.HOURS).stream()
          .mapToInt(text -> table.dayOf(text).minutes())
          .findFirst()
          .orElse(0);
    }
    return times.length()
        - cells.apply(part -> part == Part.BREAK).stream().mapToInt(table::breakMinutes).sum();
  }

  /**
   * A day's number lies in the month of the heading, or in the next once the numbers start again.
   */
  private String dated(String text, int row, int column) {
    Dates.Day day = isDate(text) ? null : Dates.day(text);
    if (day == null || day.number() < 0) {
      return text;
    }
    YearMonth month =
        lastDate != null
            ? YearMonth.from(lastDate)
                .plusMonths(
                    day.number() + 20 < lastDate.getDayOfMonth()
                            && lists.get(0).people().length == 0
                        ? 1
                        : 0)
            : source.start(titles).map(Dates.Start::month).orElse(null);
    if (month == null) {
      table.ask(Imported.Topic.MONTH, "layout.noMonth", sheet.placeOf(row, column).describe());
      return text;
    }
    month = day.month() < 0 ? month : month.withMonth(day.month() + 1);
    if (!month.isValidDay(day.number())) {
      return "";
    }
    lastDate = month.atDay(day.number());
    return lastDate.toString();
  }

  private boolean hasDigits(int row) {
    return sheet.line(row).chars().anyMatch(Character::isDigit);
  }

  private static boolean isDate(String text) {
    return Dates.whole(text, DateOrder.DMY) != null || Dates.whole(text, DateOrder.MDY) != null;
  }
}
