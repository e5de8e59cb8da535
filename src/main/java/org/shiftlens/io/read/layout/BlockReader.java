package org.shiftlens.io.read.layout;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.Imported;
import org.shiftlens.io.read.SheetView;
import org.shiftlens.table.Names;
import org.shiftlens.table.Place;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.text.Word;
import org.shiftlens.time.DateOrder;

/**
 * Reads the lists of one region of a sheet, and lifts the person or day of each heading into a
 * column.
 */
final class BlockReader {
  private static final int MOST_NAME_CELLS = 3;
  private static final int MOST_TITLES = 14;

  private final Sheet source;
  private final SheetCells sheet;
  private final Unfolded table;
  private final DayCalendar calendar;
  private final boolean besideOthers;
  private final List<String> titles = new ArrayList<>();
  private final Map<Integer, String> dateOfRow = new HashMap<>();
  private final Map<String, Boolean> isDate = new HashMap<>();
  private final Map<String, Optional<Dates.Day>> dayOfText = new HashMap<>();
  private final Set<String> earlierDates = new HashSet<>();
  private final Set<String> blockDates = new HashSet<>();
  private @Nullable ListRows list;
  private List<String> headerLine = List.of();
  private int headerRow;
  private Labels labels;
  private Labels heading = Labels.NONE;
  private boolean hasRows;
  private boolean bareNames;
  private boolean inHeading;
  private boolean belowSum;
  private boolean otherTable;
  private String date;

  /** The day above the next rows, until they need its date. */
  private Dates.@Nullable Day undated;

  private double sinceSum;
  private double sinceHeading;

  /**
   * @param first the region to its left, whose headings hold until it has its own; or null
   */
  BlockReader(Sheet source, SheetCells sheet, boolean besideOthers, @Nullable BlockReader first) {
    this.source = source;
    this.sheet = sheet;
    this.table = source.unfolded();
    this.calendar = new DayCalendar(source);
    this.besideOthers = besideOthers;
    this.labels = first == null ? Labels.NONE : first.labels;
    this.date = Dates.isWhole(sheet.place().sheet()) ? sheet.place().sheet() : "";
    this.undated = date.isEmpty() ? partialDay(sheet.place().sheet()) : null;
    titles.addAll(first == null ? List.of() : first.titles);
  }

  void read() {
    for (int row = 0; row < sheet.rows(); row++) {
      source.progress().report(0.5 + 0.5 * row / sheet.rows());
      if (sheet.open(row).length > 0
          && (isDated(row)
              || isPlainlyNumbered(row)
              || !(readHeader(row) || readSum(row) || readHeading(row)))
          && list != null
          && !isOfOtherTable(row)) {
        readRow(list, row);
      }
    }
    if (list == null) {
      table.ask(Imported.Topic.LAYOUT, "layout.more", sheet.place().describe());
    }
  }

  /** The date that a line of no more gives, perhaps after a caption; or nothing. */
  static String dateIn(SheetCells sheet, int row) {
    boolean captioned =
        Phrase.of(sheet.firstIn(row)).says(Term.DATE)
            && Phrase.of(sheet.firstIn(row))
                .saysOnly(Term.DATE, Term.RECORD_LIST, Term.EMPLOYMENT, Term.SHIFT, Term.FILLER);
    String bare =
        sheet
            .line(row)
            .replaceFirst(captioned ? "^[\\p{L} .]+(: *| (?=\\d))" : "^\\p{L}+ ?: *", "");
    List<String> texts = sheet.texts(row, sheet.filled(row));
    return texts.size() <= 2 && Dates.isWhole(bare)
        ? bare
        : IntStream.range(1, texts.size())
            .filter(
                at ->
                    texts.get(at - 1).endsWith(":")
                        && Phrase.of(texts.get(at - 1)).is(Term.DATE)
                        && Dates.isWhole(texts.get(at)))
            .mapToObj(texts::get)
            .findFirst()
            .orElse("");
  }

  /** The day of a line such as "Monday 4 May", which titles must give its year or week; or null. */
  static Dates.@Nullable Day dayIn(SheetCells sheet, int row) {
    return sheet.filled(row).length <= 2 ? partialDay(sheet.line(row)) : null;
  }

  static Dates.@Nullable Day partialDay(String text) {
    Dates.Day day = Dates.day(text);
    return day != null && (day.weekday() >= 0 || day.month() >= 0) && text.length() > 3
        ? day
        : null;
  }

  /** A name without a caption, perhaps beside its number. */
  static Labels bareName(SheetCells sheet, int row) {
    int[] filled = sheet.filled(row);
    Labels found = Labels.NONE;
    for (int at = 0; filled.length <= MOST_NAME_CELLS && at < filled.length; at++) {
      String text = sheet.at(row, filled[at]);
      boolean number = text.matches("\\d{1,9}");
      if (!number
          && (CellKind.of(text) != CellKind.WORDS
              || text.contains(":")
              || text.length() > 40
              || Phrase.of(text).saysOnly(Term.values())
              || Labels.isSum(text)
              || Dates.day(text) != null
              || (Dates.namesMonth(text) && text.matches(".*\\d.*"))
              || Word.DAY_OFF.matches(Names.fold(text)))) {
        return Labels.NONE;
      }
      found =
          found.name().isEmpty() || number
              ? found.and(Labels.ofBare(text, sheet.ref(row, filled[at])))
              : found;
    }
    return found.name().isEmpty() ? Labels.NONE : found;
  }

  /** Below the sum and a gap, a line of other headers opens a table of something else. */
  private boolean isOfOtherTable(int row) {
    otherTable =
        !isDated(row)
            && (otherTable
                || (belowSum
                    && sheet.filled(row - 1).length == 0
                    && ListHeader.holdsOnlyWords(sheet, row)));
    return otherTable;
  }

  private boolean isDated(int row) {
    int column = list == null ? -1 : list.header().date();
    return column >= 0
        && isDate.computeIfAbsent(sheet.at(row, column), Dates::isWhole)
        && Labels.in(sheet.between(0, column), row).isEmpty()
        && !sheet.at(row, column - 1).endsWith(":");
  }

  private boolean readHeader(int row) {
    List<String> line = lineAt(row);
    boolean again =
        list != null
            && line.equals(headerLine)
            && list.header().date() >= 0
            && (list.header().isTimed() || list.header().day() >= 0);
    ListHeader header =
        list != null && again
            ? list.header().movedDown(row - headerRow)
            : ListHeader.in(sheet, row);
    if (header == null
        || (list != null && list.namesPeople() && header.people().length == 0 && header.date() < 0)
        || !Labels.in(sheet, row).isEmpty()
        || (list != null
            && !line.equals(headerLine)
            && header.date() < 0
            && list.header().date() >= 0)) {
      return false;
    }
    otherTable = false;
    inHeading = false;
    headerLine = line;
    headerRow = row;
    if (header.people().length == 0) {
      table.addColumnsOf(labels);
    }
    list = new ListRows(sheet, table, header);
    IntStream.range(row, header.endRow())
        .forEach(each -> sheet.markRest(each, SheetView.Role.USED));
    earlierDates.addAll(blockDates);
    return true;
  }

  private boolean readHeading(int row) {
    boolean nameless = list == null || !list.namesPeople();
    Labels own =
        !nameless ? Labels.NONE : list == null ? Labels.inTitle(sheet, row) : Labels.in(sheet, row);
    if (own.isEmpty()
        && nameless
        && (bareNames || (!hasRows && heading.isEmpty()))
        && leadsList(row)) {
      own = bareName(sheet, row);
      bareNames |= !own.isEmpty();
    }
    String day = list == null || list.header().date() < 0 ? dateIn(sheet, row) : "";
    Dates.Day partial =
        day.isEmpty() && (list == null || list.header().date() < 0) ? dayIn(sheet, row) : null;
    boolean period =
        sheet.filled(row).length <= 6
            && !isNumbered(row)
            && (Dates.namesMonth(sheet.line(row))
                || Dates.holdsDate(sheet.line(row))
                || Weeks.isNamedIn(sheet.line(row)))
            && (list == null || !list.holdsWork(row) || sheet.firstIn(row).endsWith(":"));
    if (own.isEmpty()
        && day.isEmpty()
        && partial == null
        && !period
        && list != null
        && !(inHeading && lineAt(row + 1).equals(headerLine))) {
      return false;
    }
    inHeading = true;
    if (!own.isEmpty()) {
      heading = heading.lacks(own) ? heading.and(own) : own;
      labels = heading;
      earlierDates.clear();
      blockDates.clear();
      sinceHeading = 0;
      sinceSum = 0;
    }
    if (list != null) {
      list.forget();
    }
    date = day.isEmpty() ? date : day;
    undated = day.isEmpty() && partial == null ? undated : partial;
    if (own.isEmpty()) {
      table.legend().readOpenCells(sheet, row);
    }
    if (partial == null || partial.month() >= 0) {
      addTitle(own.without(sheet.line(row)));
    }
    sheet.markRest(row, SheetView.Role.TITLE);
    return true;
  }

  /** Only the latest of those that may date a day are kept. */
  private void addTitle(String title) {
    if (Dates.namesMonth(title)
        || Dates.holdsDate(title)
        || Weeks.isNamedIn(title)
        || Start.yearIn(List.of(title)).isPresent()) {
      titles.remove(title);
      titles.add(0, title);
      titles.subList(Math.min(titles.size(), MOST_TITLES), titles.size()).clear();
    }
  }

  /** A bare name stands above rows of the list, or above a header that recurs. */
  private boolean leadsList(int row) {
    int next =
        IntStream.range(row + 1, sheet.rows())
            .filter(later -> sheet.filled(later).length > 0)
            .findFirst()
            .orElse(row);
    if (list != null) {
      return ListHeader.in(sheet, next) != null || isDated(next) || isNumbered(next);
    }
    String header = sheet.line(next);
    return ListHeader.in(sheet, next) != null
        && (besideOthers
            || IntStream.range(next + 1, sheet.rows())
                .anyMatch(
                    later ->
                        sheet.line(later).equals(header)
                            && !sheet.line(later - 1).equals(sheet.line(row))));
  }

  /** A total may be that of the rows since the last one, or of the whole block. */
  private boolean readSum(int row) {
    int[] filled = sheet.filled(row);
    List<String> texts = sheet.texts(row, filled);
    ListRows list = this.list;
    if (list == null
        || isNumbered(row)
        || texts.stream()
            .noneMatch(
                text ->
                    Labels.isSum(text)
                        || (labelsBalance(text)
                            && !list.header().dayIn(sheet, row, table::dayOf).spansTime()))) {
      return false;
    }
    List<String> totals = texts.stream().filter(text -> CellKind.of(text).isValue()).toList();
    if (sinceSum > 0
        && texts.stream().anyMatch(Labels::isSum)
        && StatedTotals.differing(sinceSum, totals, sheet.place()).isPresent()) {
      StatedTotals.differing(sinceHeading, totals, sheet.placeOf(row, filled[0]))
          .ifPresent(table::notice);
    }
    sinceSum = 0;
    belowSum = true;
    sheet.markRest(row, SheetView.Role.SUM);
    return true;
  }

  private static boolean labelsBalance(String text) {
    Phrase words = Phrase.of(text);
    return words.says(Term.BALANCE_LINE) && words.saysOnly(Term.values());
  }

  private boolean isNumbered(int row) {
    return list != null && dayAt(list.header(), row) != null;
  }

  /** A number beside words may also be a person's. */
  private boolean isPlainlyNumbered(int row) {
    return isNumbered(row)
        && sheet.texts(row, sheet.filled(row)).stream()
            .allMatch(text -> Character.isDigit(text.charAt(0)) || dayOf(text).isPresent());
  }

  /** A row with neither a day nor a time, such as a signature's, stays open and is listed. */
  private void readRow(ListRows rows, int row) {
    ListHeader header = rows.header();
    String own = sheet.at(row, header.date());
    boolean dated = isDated(row) || isNumbered(row);
    if (!dated && own.isEmpty() && rows.takeName(row)) {
      return;
    }
    if (!dated && (!rows.holdsWork(row) || rows.isRemark(row))) {
      return;
    }
    if (header.date() < 0 && undated != null) {
      date = calendar.datesOf(List.of(undated), titles, sheet.placeOf(row, 0)).get(0);
      undated = null;
    }
    date = own.isEmpty() ? date : isDated(row) || !dated ? own : numbered(header, row);
    if (date.isEmpty() && dated) {
      return;
    }
    Labels who = rows.namesPeople() ? Labels.NONE : labels.isEmpty() ? source.owner() : labels;
    double minutes = rows.add(row, date, who).minutes();
    if (!rows.namesPeople()
        && minutes > 0
        && earlierDates.contains(date)
        && blockDates.size() > 1) {
      table.ask(
          Imported.Topic.LAYOUT, "layout.again", sheet.placeOf(row, header.date()).describe());
    }
    blockDates.add(date);
    sinceSum += minutes;
    sinceHeading += minutes;
    heading = Labels.NONE;
    hasRows = true;
    belowSum = false;
    inHeading = false;
  }

  /**
   * The numbers down to the next heading are dated together, since only all of them show where a
   * month turns.
   */
  private String numbered(ListHeader header, int first) {
    if (!dateOfRow.containsKey(first)) {
      int[] rows =
          IntStream.range(first, sheet.rows())
              .takeWhile(
                  row ->
                      dayAt(header, row) != null
                          || (Labels.in(sheet, row).isEmpty()
                              && ListHeader.in(sheet, row) == null
                              && (Labels.isSum(sheet.firstIn(row))
                                  || !Dates.namesMonth(sheet.line(row)))))
              .filter(row -> dayAt(header, row) != null)
              .toArray();
      List<Dates.Day> days =
          Stream.of(DateOrder.values())
              .map(
                  order ->
                      IntStream.of(rows)
                          .mapToObj(
                              row ->
                                  withWeekday(
                                      sheet.at(row, header.date()).contains("/")
                                          ? Dates.day(sheet.at(row, header.date()), order)
                                          : dayAt(header, row),
                                      header,
                                      row))
                          .filter(Objects::nonNull)
                          .toList())
              .filter(read -> read.size() == rows.length)
              .map(Dates::settled)
              .min(
                  Comparator.comparing(
                      read -> read.stream().map(Dates.Day::month).distinct().count()))
              .orElse(List.of());
      boolean several = header.people().length > 0 && !days.isEmpty() && !days.get(0).isWeekday();
      Place where = sheet.placeOf(first, header.date());
      // With many people, the numbers start again for each.
      List<String> dates =
          several
              ? days.stream()
                  .map(day -> calendar.datesOf(List.of(day), titles, where).get(0))
                  .toList()
              : days.isEmpty()
                  ? sheet.turned().texts(header.date(), rows)
                  : calendar.datesOf(days, titles, where);
      IntStream.range(0, rows.length).forEach(at -> dateOfRow.put(rows[at], dates.get(at)));
    }
    return Objects.requireNonNull(dateOfRow.get(first));
  }

  private Dates.@Nullable Day dayAt(ListHeader header, int row) {
    return dayOf(sheet.at(row, header.date())).orElse(null);
  }

  private Optional<Dates.Day> dayOf(String cell) {
    return dayOfText.computeIfAbsent(
        cell,
        text ->
            Optional.ofNullable(Dates.day(text))
                .or(() -> Optional.ofNullable(Dates.day(text, DateOrder.MDY))));
  }

  private Dates.@Nullable Day withWeekday(Dates.@Nullable Day day, ListHeader header, int row) {
    int beside =
        IntStream.of(-1, 1)
            .mapToObj(side -> dayOf(sheet.at(row, header.date() + side)))
            .flatMap(Optional::stream)
            .filter(Dates.Day::isWeekday)
            .mapToInt(Dates.Day::weekday)
            .max()
            .orElse(-1);
    return day == null || day.weekday() >= 0 ? day : day.on(beside);
  }

  private List<String> lineAt(int row) {
    return IntStream.range(0, sheet.columns()).mapToObj(column -> sheet.at(row, column)).toList();
  }
}
