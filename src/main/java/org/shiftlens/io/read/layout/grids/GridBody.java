package org.shiftlens.io.read.layout.grids;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.shiftlens.io.read.Imported;
import org.shiftlens.io.read.SheetView;
import org.shiftlens.io.read.layout.CellKind;
import org.shiftlens.io.read.layout.Labels;
import org.shiftlens.io.read.layout.Sheet;
import org.shiftlens.io.read.layout.SheetCells;
import org.shiftlens.io.read.layout.StatedTotals;
import org.shiftlens.io.read.layout.Unfolded;
import org.shiftlens.io.read.layout.days.Dates;
import org.shiftlens.io.read.layout.days.DayCell;
import org.shiftlens.io.read.layout.days.DayPart;
import org.shiftlens.io.read.layout.days.DayParts;
import org.shiftlens.io.read.layout.days.DayText;
import org.shiftlens.table.Names;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.text.Word;

/**
 * Unpivots the rows below one line of days: a person's each, or several for their in, out and
 * break.
 */
final class GridBody {
  private enum Kind {
    HEADING,
    TITLE,
    DAYS,
    SUM,
    /** A sum that names the person of the rows below it. */
    SUBTOTAL,
    /** It has nothing below the days. */
    LABELS,
    /** Left to be read as a legend, or listed. */
    OTHER
  }

  private final Sheet source;
  private final SheetCells sheet;
  private final Unfolded table;
  private final GridFrame frame;
  private final DayLine line;
  private final GridRows rows;
  private final GridPeople people;
  private final GridDates dates;
  private final Subtotals subtotals;
  private final boolean barePairs;
  private final int firstRow;
  private final int endRow;
  private final double[] minutesOfDay;
  private final int[] headsOfDay;
  private int peopleAbove;

  GridBody(
      Sheet source,
      SheetCells sheet,
      GridFrame frame,
      GridDates dates,
      int firstRow,
      int endRow,
      int pointedPeople) {
    this.source = source;
    this.sheet = sheet;
    this.table = source.unfolded();
    this.frame = frame;
    this.line = frame.line();
    this.dates = dates;
    this.firstRow = firstRow;
    this.endRow = endRow;
    this.rows = new GridRows(sheet, frame, table, firstRow, endRow);
    this.people =
        new GridPeople(
            source, sheet, frame, rows, column -> column == dates.monthColumn(), pointedPeople);
    this.subtotals = new Subtotals(sheet, frame, table, rows.holdsFigures() ? endRow : firstRow);
    this.barePairs = rows.hasBarePairs();
    this.headsOfDay = new int[line.columns().length];
    this.minutesOfDay = new double[line.columns().length];
  }

  /** Gives the row after the last that it used. */
  int read(Labels above) {
    Labels labels = above;
    boolean inHeading = false;
    boolean summed = false;
    int done = firstRow;
    subtotals.askAboutGroups(firstRow);
    for (int row = firstRow, end; row < endRow; row = end) {
      end = row + 1;
      source.progress().report(0.5 + 0.5 * row / sheet.rows());
      Labels own = labelsIn(row);
      switch (own.isEmpty() ? kindOf(row, summed) : Kind.HEADING) {
        case HEADING -> {
          labels = inHeading && labels.lacks(own) ? labels.and(own) : own;
          inHeading = true;
          people.forget();
          sheet.markRest(row, SheetView.Role.TITLE);
        }
        case SUM -> {
          sheet.markRest(row, SheetView.Role.SUM);
          summed = true;
          done = end;
        }
        case TITLE -> sheet.markRest(row, SheetView.Role.TITLE);
        case SUBTOTAL -> {
          people.take(row);
          sheet.between(0, line.first()).markRest(row, SheetView.Role.USED);
          sheet.markRest(row, SheetView.Role.SUM);
        }
        case DAYS -> {
          end = rows.endOfPerson(row);
          add(row, end, labels);
          summed = false;
          inHeading = false;
          done = end;
        }
        case LABELS -> people.take(row);
        case OTHER -> {}
      }
    }
    return done;
  }

  private Kind kindOf(int row, boolean belowSum) {
    if (sheet.filled(row).length == 0 || rows.isLegend(row)) {
      return Kind.OTHER;
    } else if (rows.isSum(row, peopleAbove) || addsUp(row) || countsHeads(row)) {
      return Kind.SUM;
    } else if (rows.isAside(row) || rows.isNoteTo(row) || isText(row)) {
      return Kind.TITLE;
    } else if (rows.isStatistic(row) || (peopleAbove > 0 && rows.isFooter(row, belowSum))) {
      return Kind.OTHER;
    } else if (subtotals.heads(row)) {
      return Kind.SUBTOTAL;
    }
    return hasValues(row) && !leadsNextGrid(row) ? Kind.DAYS : Kind.LABELS;
  }

  /** A line that names a person, or a bare name above rows that are labelled only In and Out. */
  private Labels labelsIn(int row) {
    String first = sheet.firstIn(row);
    boolean bare =
        rows.partColumn() == 0
            && sheet.filled(row).length == 1
            && CellKind.of(first) == CellKind.WORDS
            && !first.contains(":")
            && !Phrase.of(first).saysOnly(Term.values())
            && DayPart.of(sheet.at(row + 1, 0)) != DayPart.NONE;
    boolean captioned = first.contains(":") || (rows.partColumn() >= 0 || line.first() == 0);
    return bare
        ? Labels.ofBare(first, sheet.ref(row, 0))
        : captioned ? Labels.in(sheet, row) : Labels.NONE;
  }

  /** A caption such as "Department:" with its value, or a sentence among labelled rows of times. */
  private boolean isText(int row) {
    return (sheet.firstIn(row).endsWith(":")
            || (rows.partColumn() >= 0
                && (sheet.firstIn(row).contains(": ") || sheet.firstIn(row).length() > 40)))
        && DayPart.of(sheet.firstIn(row)) == DayPart.NONE
        && sheet.filled(row).length <= 4
        && frame.valuesIn(row).stream().allMatch(text -> table.dayOf(text).times().isEmpty());
  }

  /** A row without a name whose numbers are those of the rows above, added up. */
  private boolean addsUp(int row) {
    return rows.holdsFigures()
        && peopleAbove > 0
        && !frame.valuesIn(row).isEmpty()
        && (peopleAbove > 2 || (rows.isNameless(row) && line.first() > 0))
        && IntStream.range(0, minutesOfDay.length)
            .allMatch(
                day -> {
                  String text = sheet.at(row, line.columns()[day]);
                  return minutesOfDay[day] == 0
                      ? table.dayOf(text) instanceof DayCell.Empty
                      : text.matches("[\\d.,:]+")
                          && !text.equals("0")
                          && StatedTotals.differing(minutesOfDay[day], List.of(text), sheet.place())
                              .isEmpty();
                });
  }

  /** A row whose numbers are how many of the people above have an entry. */
  private boolean countsHeads(int row) {
    return sheet.at(row, line.first()).length() < 5
        && IntStream.of(headsOfDay).distinct().limit(3).count() > 2
        && IntStream.range(0, headsOfDay.length)
            .allMatch(
                day ->
                    sheet.at(row, line.columns()[day]).equals(Integer.toString(headsOfDay[day]))
                        || (headsOfDay[day] == 0 && sheet.at(row, line.columns()[day]).isEmpty()));
  }

  /** Just above the next grid, a row that names a month or weekdays is its head. */
  private boolean leadsNextGrid(int row) {
    return endRow < sheet.rows()
        && row >= endRow - 2
        && (GridFrame.areInitials(frame.valuesIn(row))
            || frame.valuesIn(row).stream()
                .allMatch(
                    text ->
                        Dates.weekday(text) >= 0
                            || Dates.namesMonth(text)
                            || Phrase.of(text).says(Term.COUNTER)))
        && (frame.valuesIn(row).size() > 2 || Dates.namesMonth(sheet.line(row)));
  }

  private boolean hasValues(int row) {
    return IntStream.range(line.first(), line.end())
            .anyMatch(column -> !cellAt(row, column).isEmpty())
        || rows.partOf(row, row, row + 1).isTime();
  }

  /** A word or range that is merged over several days or people counts for each. */
  private String cellAt(int row, int column) {
    String own = sheet.at(row, column);
    return own.isEmpty() ? sheet.covering(row, column, firstRow, line.first()) : own;
  }

  private void add(int first, int end, Labels labels) {
    people.take(first);
    GridPeople.Person person = people.of(first, end, labels);
    List<String> days = dates.of(first);
    DayPart[] parts =
        IntStream.range(first, end)
            .mapToObj(row -> rows.partOf(row, first, end))
            .toArray(DayPart[]::new);
    boolean away = person.isAway();
    double minutes = 0;
    for (int day = 0; day < days.size(); day++) {
      if (!days.get(day).isEmpty()) {
        DayCell cell = dayOf(first, parts, day);
        if (!(away && cell instanceof DayCell.Empty)) {
          table.add(
              person.cells(),
              days.get(day),
              cell,
              person.trail(),
              sheet.ref(first, line.columns()[day]));
        }
        minutesOfDay[day] += cell.minutes();
        headsOfDay[day] += cell instanceof DayCell.Empty ? 0 : 1;
        minutes +=
            cell instanceof DayCell.Code code && !Word.DAY_OFF.matches(Names.fold(code.code()))
                ? Double.NaN
                : cell.minutes();
      }
    }
    table.meet(person.who(), days.get(0), sheet.place());
    peopleAbove++;
    for (int row = first; row < end; row++) {
      sheet.mark(row, rows.partColumn(), SheetView.Role.USED);
      sheet.mark(row, dates.monthColumn(), SheetView.Role.USED);
      checkTotals(
          row,
          parts[row - first] == DayPart.DERIVED || parts[row - first] == DayPart.BREAK
              ? Double.NaN
              : minutes);
    }
  }

  private DayCell dayOf(int first, DayPart[] parts, int day) {
    int from = line.columns()[day];
    int to = line.endOf(day);
    if (parts.length == 1 && parts[0] == DayPart.NONE && to == from + 1) {
      sheet.mark(first, from, SheetView.Role.USED);
      return lone(table.dayOf(cellAt(first, from)));
    }
    DayParts found = new DayParts(table::dayOf);
    for (int row = first; row < first + parts.length; row++) {
      for (int column = from; column < to; column++) {
        DayPart part =
            barePairs
                ? column == from ? DayPart.START : DayPart.END
                : frame.partOfColumn(column) != DayPart.NONE
                    ? frame.partOfColumn(column)
                    : parts[row - first];
        String text = row == first && column == from ? cellAt(row, column) : sheet.at(row, column);
        // Beside a range or a code, a number is its hours.
        boolean derived =
            part == DayPart.DERIVED
                || (part == DayPart.NONE
                    && column > from
                    && !rows.holdsFigures()
                    && table.dayOf(text) instanceof DayCell.Hours
                    && !sheet.at(row, from).isEmpty());
        if (found.add(derived ? DayPart.DERIVED : part, text)) {
          sheet.mark(row, column, derived ? SheetView.Role.SUM : SheetView.Role.USED);
        } else {
          table.ask(
              Imported.Topic.LAYOUT, "layout.twoValues", sheet.placeOf(row, column).describe());
        }
      }
    }
    return lone(found.day());
  }

  private DayCell lone(DayCell day) {
    return rows.isPunched() ? day : DayText.asHours(day);
  }

  /** Figures beside the days are sums. One that is headed as the hours should be ours. */
  private void checkTotals(int row, double minutes) {
    table.legends().readOpenCells(sheet.between(line.end(), sheet.columns()), row);
    List<String> totals = new ArrayList<>();
    int first = -1;
    for (int column : sheet.open(row)) {
      String header = column >= line.first() ? frame.headerOf(column) : "";
      String text = sheet.at(row, column);
      boolean beyond = !header.isEmpty() && Dates.day(header) == null && !Dates.isWhole(header);
      if (beyond && CellKind.of(text).isValue() && !table.dayOf(text).hasPair()) {
        sheet.mark(row, column, SheetView.Role.SUM);
        if (column >= line.end()
            && Phrase.of(header).saysOnly(Term.TOTAL, Term.WORKED, Term.HOURS, Term.MONTH)
            && Phrase.of(header).says(Term.TOTAL, Term.WORKED)) {
          totals.add(text);
          first = first < 0 ? column : first;
        }
      } else if (!header.isEmpty() && !beyond && !(table.dayOf(text) instanceof DayCell.Empty)) {
        table.ask(Imported.Topic.LAYOUT, "layout.noSuchDay", sheet.placeOf(row, column).describe());
      }
    }
    if (first >= 0 && !Double.isNaN(minutes)) {
      StatedTotals.differing(minutes, totals, sheet.placeOf(row, first)).ifPresent(table::notice);
    }
  }
}
