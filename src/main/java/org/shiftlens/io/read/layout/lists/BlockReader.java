package org.shiftlens.io.read.layout.lists;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.Imported;
import org.shiftlens.io.read.SheetView;
import org.shiftlens.io.read.layout.CellKind;
import org.shiftlens.io.read.layout.DayCalendar;
import org.shiftlens.io.read.layout.Labels;
import org.shiftlens.io.read.layout.Sheet;
import org.shiftlens.io.read.layout.SheetCells;
import org.shiftlens.io.read.layout.StatedTotals;
import org.shiftlens.io.read.layout.Unfolded;
import org.shiftlens.io.read.layout.days.Dates;
import org.shiftlens.io.read.layout.days.NumberedWeeks;
import org.shiftlens.io.read.layout.days.Start;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;

/**
 * Reads the lists of one region of a sheet, and lifts the person or day of each heading into a
 * column.
 */
final class BlockReader {

  private static final int MOST_TITLES = 14;

  private final Sheet source;
  private final SheetCells sheet;
  private final Unfolded table;
  private final DayCalendar calendar;
  private final boolean besideOthers;
  private final List<String> titles = new ArrayList<>();
  private final NumberedDays numbered;
  private final Map<String, Boolean> isDate = new HashMap<>();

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
    this.numbered = new NumberedDays(sheet, calendar);
    this.besideOthers = besideOthers;
    this.labels = first == null ? Labels.NONE : first.labels;
    this.date = Dates.isWhole(sheet.place().sheet()) ? sheet.place().sheet() : "";
    this.undated = date.isEmpty() ? Headings.partialDay(sheet.place().sheet()) : null;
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
        !nameless
            ? Labels.NONE
            : list == null ? Headings.labelsIn(sheet, row) : Labels.in(sheet, row);
    if (own.isEmpty()
        && nameless
        && (bareNames || (!hasRows && heading.isEmpty()))
        && leadsList(row)) {
      own = Headings.bareName(sheet, row);
      bareNames |= !own.isEmpty();
    }
    String day = list == null || list.header().date() < 0 ? Headings.dateIn(sheet, row) : "";
    Dates.Day partial =
        day.isEmpty() && (list == null || list.header().date() < 0)
            ? Headings.dayIn(sheet, row)
            : null;
    boolean period =
        sheet.filled(row).length <= 6
            && !isNumbered(row)
            && (Dates.namesMonth(sheet.line(row))
                || Dates.holdsDate(sheet.line(row))
                || NumberedWeeks.isNamedIn(sheet.line(row)))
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
      table.legends().readOpenCells(sheet, row);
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
        || NumberedWeeks.isNamedIn(title)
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
    return list != null && numbered.dayAt(list.header(), row) != null;
  }

  /** A number beside words may also be a person's. */
  private boolean isPlainlyNumbered(int row) {
    return isNumbered(row)
        && sheet.texts(row, sheet.filled(row)).stream()
            .allMatch(
                text -> Character.isDigit(text.charAt(0)) || numbered.dayOf(text).isPresent());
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
    date =
        own.isEmpty() ? date : isDated(row) || !dated ? own : numbered.dateOf(header, row, titles);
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

  private List<String> lineAt(int row) {
    return IntStream.range(0, sheet.columns()).mapToObj(column -> sheet.at(row, column)).toList();
  }
}
