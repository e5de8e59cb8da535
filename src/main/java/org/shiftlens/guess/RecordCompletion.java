package org.shiftlens.guess;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.shiftlens.records.Approval;
import org.shiftlens.records.Meanings;
import org.shiftlens.records.RecordColumns;
import org.shiftlens.records.RecordDetails;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.records.TimeKind;
import org.shiftlens.settings.Automatic;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Refit;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.table.TimeRole;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.time.Millis;
import org.shiftlens.time.StampParts;
import org.shiftlens.time.Stamps;

/** Finds the input's {@link Automatic} columns. */
final class RecordCompletion {
  private static final int MOST_TYPES = 30;
  private static final int LONGEST_CODE = 3;

  private final Table table;
  private final RecordColumns columns;
  private final List<ColumnRef> taken = new ArrayList<>();

  private RecordCompletion(Table table, RecordColumns columns) {
    this.table = table;
    this.columns = columns;
    taken.addAll(columns.person());
    taken.addAll(Automatic.namedIn(columns.usedSpan()));
    taken.addAll(columns.details().furtherPairs());
    taken.addAll(columns.details().breakTimes());
  }

  /** The columns as a run uses them. */
  static RecordColumns of(RecordColumns chosen, Inputs inputs) {
    Table table = inputs.find(Slot.INPUT);
    return table == null
        ? chosen
        : new RecordCompletion(table, withDates(chosen, table)).complete();
  }

  /** A start that holds only times needs a date, whether or not one is named. */
  private static RecordColumns withDates(RecordColumns chosen, Table table) {
    SpanColumns span = chosen.usedSpan();
    if (span.from() == null || span.date() != null || !Automatic.fits(span, table)) {
      return chosen;
    }
    Profile from = Profile.of(table, span.from().indexIn(table));
    if (!from.is(Look.TIME, Look.FIGURES)) {
      return chosen;
    }
    Optional<Profile> to =
        Optional.ofNullable(span.to()).map(ref -> Profile.of(table, ref.indexIn(table)));
    List<Profile> others =
        Profile.headed(table, Automatic.namedIn(chosen), header -> !header.says(Term.OTHER_TIME));
    return chosen.withSpan(Refit.filled(chosen.span(), new SpanGuess(others).datesOf(from, to)));
  }

  private RecordColumns complete() {
    RecordDetails details = columns.details();
    SpanColumns span = columns.usedSpan();
    boolean isLog = columns.punches() != null;
    boolean paired =
        span.from() != null && span.to() != null && table.hasAll(List.of(span.from(), span.to()));
    return columns.withDetails(
        details.withColumns(
            paired
                ? Automatic.columns(details.furtherPairs(), table, this::furtherPairs)
                : List.of(),
            isLog
                ? List.of()
                : Automatic.columns(
                    details.breakTimes(), table, () -> paired ? breakTimes() : List.of()),
            isLog ? null : Automatic.column(details.kind(), table, this::kind),
            Automatic.columns(details.status(), table, this::status)));
  }

  /** Planned or rounded times lie over the record; a further pair lies beside it. */
  private List<ColumnRef> furtherPairs() {
    return pairsOf(plainTimes(), (start, end) -> isMostly(start, end, false));
  }

  /** Also an out and an in that lie between the day's in and out. */
  private List<ColumnRef> breakTimes() {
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
    return breaks;
  }

  /**
   * Under a header that does not say so, only a few values and whole words make a column of types.
   */
  private Optional<ColumnRef> kind() {
    Predicate<String> noWork =
        type ->
            columns.details().meanings().ofRecord(type) != TimeKind.WORK
                || Meanings.NONE.ofRecord(type) != TimeKind.WORK;
    return Profile.headed(
            table, taken, header -> header.says(Term.KIND, Term.STATUS, Term.ACTIVITY))
        .stream()
        .filter(column -> anyValue(column, noWork))
        .findFirst()
        .or(
            () ->
                Profile.headed(table, taken, RecordCompletion::saysNothing).stream()
                    .filter(
                        column ->
                            column.is(Look.TEXT)
                                && table.column(column.index()) instanceof CodedColumn coded
                                && coded.values().size() <= MOST_TYPES)
                    .filter(
                        column ->
                            anyValue(
                                column, type -> type.length() > LONGEST_CODE && noWork.test(type)))
                    .findFirst())
        .map(Profile::ref);
  }

  private static boolean saysNothing(Phrase header) {
    return !header.says(
        Term.REMARK,
        Term.GROUP,
        Term.NAME,
        Term.NAME_PART,
        Term.PERSON,
        Term.BREAK,
        Term.HOLIDAY,
        Term.START,
        Term.END);
  }

  private List<ColumnRef> status() {
    return Profile.headed(
            table,
            taken,
            header -> header.says(Term.STATUS, Term.KIND, Term.APPROVED, Term.REJECTED))
        .stream()
        .filter(
            column ->
                (column.header().says(Term.REJECTED)
                        && (column.holdsFlags() || column.mayHoldDates()))
                    || anyValue(column, status -> Approval.ofText(status).isPresent()))
        .map(Profile::ref)
        .toList();
  }

  /** Those whose headers say in or out and no more, or the same as the first pair's. */
  private List<Profile> plainTimes() {
    List<Phrase> first =
        Stream.of(columns.span().from(), columns.span().to())
            .map(ref -> Phrase.of(table.name(Objects.requireNonNull(ref).indexIn(table))))
            .toList();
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
    long[] from = clocks(Objects.requireNonNull(columns.span().from()));
    long[] to = clocks(Objects.requireNonNull(columns.span().to()));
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
    return within ? votes > 0 : votes >= 0 && start.index() < end.index();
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

  private boolean anyValue(Profile column, Predicate<String> test) {
    return table.column(column.index()) instanceof CodedColumn coded
        && coded.values().stream().anyMatch(cell -> !cell.isEmpty() && test.test(cell.text()));
  }
}
