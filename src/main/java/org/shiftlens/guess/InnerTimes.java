package org.shiftlens.guess;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.table.Cell;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.table.values.TimeRole;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.time.Millis;
import org.shiftlens.time.StampParts;
import org.shiftlens.time.Stamps;

/** Finds the times that a row has beside its start and end: further pairs, and breaks. */
final class InnerTimes {
  private static final int ROWS_TRIED = 400;
  private static final long LONGEST_DAY = 15 * Millis.HOUR;

  private final Table table;
  private final ColumnRef firstStart;
  private final ColumnRef firstEnd;
  private final List<ColumnRef> taken;

  /** Takes a span whose start and end the table has. */
  InnerTimes(Table table, SpanColumns span, List<ColumnRef> taken) {
    this.table = table;
    this.firstStart = Objects.requireNonNull(span.from());
    this.firstEnd = Objects.requireNonNull(span.to());
    this.taken = taken;
  }

  /** Planned or rounded times lie over the record; a further pair lies beside it. */
  List<ColumnRef> furtherPairs() {
    List<ColumnRef> named = pairsOf(plainTimes(), (start, end) -> isMostly(start, end, false));
    return named.isEmpty() ? followingPairs() : named;
  }

  /**
   * Whatever their headers, times that follow the first pair and go on from its end stand in pairs.
   */
  private List<ColumnRef> followingPairs() {
    List<ColumnRef> pairs = new ArrayList<>();
    List<ColumnRef> before = List.of(firstStart, firstEnd);
    for (int index = firstEnd.indexIn(table) + 1;
        firstStart.indexIn(table) + 1 == firstEnd.indexIn(table);
        index += 2) {
      List<ColumnRef> next = unexplainedTimes(index, index + 2);
      if (next.size() < 2 || !ascend(Stream.concat(before.stream(), next.stream()).toList())) {
        break;
      }
      pairs.addAll(next);
      before = next;
    }
    return pairs;
  }

  /** Likewise, two times between the start and the end are those of a break. */
  private List<ColumnRef> enclosedPair() {
    List<ColumnRef> inner =
        unexplainedTimes(firstStart.indexIn(table) + 1, firstEnd.indexIn(table));
    return inner.size() == 2 && ascend(List.of(firstStart, inner.get(0), inner.get(1), firstEnd))
        ? inner
        : List.of();
  }

  private List<ColumnRef> unexplainedTimes(int first, int end) {
    return IntStream.range(first, Math.min(end, table.columnCount()))
        .filter(
            index ->
                !table
                    .header(index)
                    .says(
                        Term.DURATION,
                        Term.OTHER_TIME,
                        Term.DEVIATION,
                        Term.PAID,
                        Term.TARGET,
                        Term.CORE))
        .mapToObj(index -> Profile.of(table, index))
        .filter(column -> !taken.contains(column.ref()) && column.is(Look.TIME, Look.DATE_TIME))
        .map(Profile::ref)
        .toList();
  }

  /** In nearly every row that has them all, they follow each other within a working day. */
  private boolean ascend(List<ColumnRef> columns) {
    List<long[]> times = columns.stream().map(this::clocks).toList();
    int[] full =
        IntStream.range(0, table.rowCount())
            .filter(
                row ->
                    times.stream().allMatch(own -> own[row] >= 0)
                        && times.get(2)[row] + times.get(3)[row] > 0)
            .limit(ROWS_TRIED)
            .toArray();
    return full.length > 0
        && 10
                * IntStream.of(full)
                    .filter(
                        row ->
                            IntStream.range(1, times.size())
                                    .mapToLong(
                                        at -> after(times.get(at - 1)[row], times.get(at)[row]))
                                    .sum()
                                <= LONGEST_DAY)
                    .count()
            >= 9L * full.length;
  }

  /** Also an out and an in that lie between the day's in and out. */
  List<ColumnRef> breakTimes() {
    List<Profile> named =
        times(
            header ->
                header.says(Term.BREAK)
                    && header.says(Term.START, Term.END)
                    && !header.says(Term.PAID, Term.ASIDE, Term.OTHER_TIME));
    List<ColumnRef> breaks = new ArrayList<>();
    List<Profile> starts = named.stream().filter(Profile::saysStart).toList();
    List<Profile> ends = named.stream().filter(column -> !column.saysStart()).toList();
    for (int pair = 0; pair < Math.min(starts.size(), ends.size()); pair++) {
      Profile start = starts.get(pair);
      Profile end = ends.get(pair);
      // "Lunch out" is the start of a break, so the times must tell.
      breaks.addAll(
          runsForward(start, end)
              ? List.of(start.ref(), end.ref())
              : List.of(end.ref(), start.ref()));
    }
    List<ColumnRef> inner =
        pairsOf(plainTimes(), (in, out) -> out.index() < in.index() && isMostly(out, in, true));
    for (int at = 0; at < inner.size(); at += 2) {
      breaks.addAll(List.of(inner.get(at + 1), inner.get(at)));
    }
    return breaks.isEmpty() ? enclosedPair() : breaks;
  }

  /** Those whose headers say in or out and no more, or the same as the first pair's. */
  private List<Profile> plainTimes() {
    List<Phrase> first =
        Stream.of(firstStart, firstEnd).map(ref -> table.header(ref.indexIn(table))).toList();
    return times(
        header ->
            header.says(Term.START, Term.END)
                && !header.says(Term.BREAK, Term.KIND)
                && (first.contains(header)
                    || header.saysOnly(
                        Term.START,
                        Term.END,
                        Term.IN,
                        Term.OUT,
                        Term.HALF,
                        Term.DURATION,
                        Term.DIRECTION,
                        Term.GROUP,
                        Term.ORDINAL,
                        Term.FILLER)));
  }

  private List<Profile> times(Predicate<Phrase> header) {
    return Profile.headed(table, taken, header).stream()
        .filter(
            column ->
                column.saysAny(Term.START, Term.END)
                    && (column.is(Look.TIME, Look.DATE_TIME)
                        || SpanGuess.mayBeTime(column)
                        || isMostlyDashes(column)))
        .toList();
  }

  private static boolean isMostlyDashes(Profile column) {
    return column.sample().stream()
            .allMatch(
                cell ->
                    cell instanceof Cell.Moment
                        || cell.text().chars().noneMatch(Character::isLetterOrDigit))
        && !column.holdsDates();
  }

  /** The first start with the first end, and so on. */
  private static List<ColumnRef> pairsOf(List<Profile> times, BiPredicate<Profile, Profile> fits) {
    List<Profile> starts = times.stream().filter(Profile::saysStart).toList();
    List<Profile> ends = times.stream().filter(column -> !column.saysStart()).toList();
    return IntStream.range(0, Math.min(starts.size(), ends.size()))
        .filter(pair -> fits.test(starts.get(pair), ends.get(pair)))
        .boxed()
        .flatMap(pair -> Stream.of(starts.get(pair).ref(), ends.get(pair).ref()))
        .toList();
  }

  /**
   * Whether, where a row has both, the middle of a pair mostly lies within the first pair or not.
   */
  private boolean isMostly(Profile start, Profile end, boolean within) {

    long[] from = clocks(firstStart);
    long[] to = clocks(firstEnd);
    long[] starts = clocks(start.ref());
    long[] ends = clocks(end.ref());
    int votes = 0;
    for (int row = 0; row < from.length; row++) {
      if (from[row] >= 0
          && to[row] >= 0
          && starts[row] >= 0
          && ends[row] >= 0
          && starts[row] != ends[row]) {
        boolean startsInside = after(from[row], starts[row]) < after(from[row], to[row]);
        boolean coversStart = after(starts[row], from[row]) < after(starts[row], ends[row]);
        // On a 12-hour clock, an afternoon that ends "before" it starts seems to cover the morning.
        boolean onDial =
            Math.max(starts[row], to[row]) < 13 * Millis.HOUR && starts[row] >= to[row];
        votes += (startsInside || (coversStart && !onDial)) == within ? 1 : -1;
      }
    }
    // Where no row tells, a further pair has its columns in the order of the first.
    boolean sameOrder =
        (start.index() < end.index()) == (firstStart.indexIn(table) < firstEnd.indexIn(table));
    return votes > 0 || (votes == 0 && !within && sameOrder);
  }

  private boolean runsForward(Profile start, Profile end) {
    long[] starts = clocks(start.ref());
    long[] ends = clocks(end.ref());
    long halfDay = Millis.DAY / 2;
    return IntStream.range(0, starts.length)
            .filter(row -> starts[row] >= 0 && ends[row] >= 0)
            .map(row -> after(starts[row], ends[row]) % halfDay < halfDay / 2 ? 1 : -1)
            .sum()
        >= 0;
  }

  /** Times of day; negative where there is none. */
  private long[] clocks(ColumnRef column) {
    return LongStream.of(TimeRole.TIME_OF_DAY.read(table.column(column)).stamps())
        .map(stamp -> Stamps.isCode(stamp) ? -1 : StampParts.clock(stamp))
        .toArray();
  }

  private static long after(long clock, long later) {
    return Math.floorMod(later - clock, Millis.DAY);
  }
}
