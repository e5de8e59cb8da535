package org.shiftlens.io.read.layout.lists;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.shiftlens.io.read.layout.CellKind;
import org.shiftlens.io.read.layout.Head;
import org.shiftlens.io.read.layout.Labels;
import org.shiftlens.io.read.layout.StatedTotals;
import org.shiftlens.io.read.layout.days.Dates;
import org.shiftlens.table.Names;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.text.Word;

/**
 * Tells the rows that add others up. Among times of day, every record has one. Among mere dates, a
 * row may leave them open, as in a list of staff: there a sum without a label needs proof in the
 * top of its table.
 */
final class Sums {
  private static final Pattern AFTER_LABEL = Pattern.compile("[ :(]");

  private static final Pattern COUNTED = Pattern.compile(".+ \\((\\d{1,9})\\)");
  private static final int MORE_THAN_A_DAY = 25 * 60;

  private final List<Head.Line> body;
  private final int[] timeColumns;

  private final boolean leavesDatesOpen;

  /** The columns in which more hours than a day has make a sum. */
  private final int[] summed;

  /** Whether "Ada (12)" stands above her twelve rows. */
  private final boolean countsGroups;

  Sums(List<String> names, List<Head.Line> body, int[] timeColumns, boolean ofContracts) {
    this.body = body;
    this.timeColumns = timeColumns;
    List<Phrase> headers = names.stream().map(Phrase::of).toList();
    boolean clocked =
        !ofContracts
            && IntStream.of(timeColumns)
                .limit(2)
                .anyMatch(
                    column -> !holdsHours(headers.get(column)) && Head.hasTimesOfDay(body, column));
    leavesDatesOpen = ofContracts || (!clocked && headers.stream().anyMatch(Sums::isOfContract));
    int[] untimed =
        IntStream.range(0, leavesDatesOpen ? 0 : body.size())
            .filter(at -> lacksTimes(body.get(at).cells()))
            .toArray();
    summed =
        IntStream.range(0, names.size())
            .filter(column -> holdsHours(headers.get(column)))
            .filter(column -> clocked || IntStream.of(untimed).anyMatch(at -> addsUp(at, column)))
            .toArray();
    countsGroups =
        (clocked || IntStream.of(untimed).anyMatch(this::countsRowsBelow))
            && body.stream()
                .noneMatch(
                    row -> COUNTED.matcher(row.cell(0)).matches() && !lacksDates(row.cells()));
  }

  /**
   * Whether the table is one of contracts or plans, whose rows need no day of hiring or validity.
   */
  boolean leavesDatesOpen() {
    return leavesDatesOpen;
  }

  boolean isSum(String[] cells) {
    return isLabelled(cells)
        || hasLabelForDate(cells)
        || (lacksTimes(cells)
            && ((countsGroups && COUNTED.matcher(cells[0]).matches())
                || IntStream.of(summed)
                    .anyMatch(column -> column < cells.length && exceedsADay(cells[column]))));
  }

  /** A row with a date is a record, even that of a team called "Total". */
  boolean isLabelled(String[] cells) {
    int first = 0;
    while (cells[first].isEmpty()) {
      first++;
    }
    return timeColumns.length > 0
        && opensWithLabel(Names.fold(cells[first]))
        && lacksDates(cells)
        && Arrays.stream(timeColumns)
            .limit(2)
            .anyMatch(column -> column >= cells.length || !CellKind.of(cells[column]).isValue());
  }

  boolean lacksTimes(String[] cells) {
    for (int at = 0; at < Math.min(2, timeColumns.length); at++) {
      if (timeColumns[at] < cells.length && !cells[timeColumns[at]].isEmpty()) {
        return false;
      }
    }
    return timeColumns.length > 0;
  }

  private static boolean opensWithLabel(String text) {
    return Word.SUM.matches(text)
        || AFTER_LABEL
            .matcher(text)
            .results()
            .anyMatch(end -> Word.SUM.matches(text.substring(0, end.start())));
  }

  private boolean hasLabelForDate(String[] cells) {
    return timeColumns.length > 0
        && timeColumns[0] < cells.length
        && Labels.isSum(cells[timeColumns[0]])
        && lacksDates(cells);
  }

  /** Whether a header is one that only a list of contracts or plans has. */
  static boolean isOfContract(Phrase header) {
    return header.says(Term.VALIDITY, Term.JOINING, Term.LEAVING, Term.ENTITLEMENT)
        || (header.says(Term.WEEKLY, Term.LONGER_THAN_WEEK) && header.says(Term.DURATION));
  }

  private boolean countsRowsBelow(int at) {
    Matcher counted = COUNTED.matcher(body.get(at).cell(0));
    return counted.matches() && Integer.parseInt(counted.group(1)) == timedBeside(at, 1).size();
  }

  private boolean addsUp(int at, int column) {
    return exceedsADay(body.get(at).cell(column))
        && (addsUp(body.get(at), timedBeside(at, -1), column)
            || addsUp(body.get(at), timedBeside(at, 1), column));
  }

  /** The rows on one side, up to the next that has no times. */
  private List<Head.Line> timedBeside(int at, int step) {
    return IntStream.iterate(
            at + step, next -> next >= 0 && next < body.size(), next -> next + step)
        .mapToObj(body::get)
        .takeWhile(row -> !lacksTimes(row.cells()))
        .toList();
  }

  /** A row that names somebody else is that person's, whatever its figure happens to equal. */
  private static boolean addsUp(Head.Line sum, List<Head.Line> rows, int column) {
    double[] minutes =
        rows.stream()
            .mapToDouble(row -> StatedTotals.minutesIn(row.cell(column)))
            .filter(each -> each > 0)
            .toArray();
    double gap = DoubleStream.of(minutes).sum() - StatedTotals.minutesIn(sum.cell(column));
    // Each row may be rounded by half a minute.
    return Math.abs(gap) <= minutes.length / 2.0
        && DoubleStream.of(minutes).allMatch(each -> each < MORE_THAN_A_DAY)
        && IntStream.range(0, sum.kinds().size())
            .filter(other -> sum.kind(other) == CellKind.WORDS)
            .allMatch(
                other ->
                    Phrase.of(sum.cell(other)).says(Term.COUNTER)
                        || Dates.namesMonth(sum.cell(other))
                        || rows.stream()
                            .allMatch(row -> sum.cell(other).startsWith(row.cell(other))));
  }

  private static boolean holdsHours(Phrase header) {
    return header.says(Term.DURATION) && !header.says(Term.SMALL_UNIT);
  }

  private static boolean exceedsADay(String cell) {
    return StatedTotals.minutesIn(cell) >= MORE_THAN_A_DAY;
  }

  private static boolean lacksDates(String[] cells) {
    return Arrays.stream(cells).noneMatch(cell -> CellKind.of(cell) == CellKind.DATE);
  }
}
