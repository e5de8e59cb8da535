package org.shiftlens.guess;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.shiftlens.records.RecordColumns;
import org.shiftlens.records.RecordDetails;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.records.kinds.Approval;
import org.shiftlens.records.kinds.Meanings;
import org.shiftlens.records.kinds.TimeKind;
import org.shiftlens.settings.Automatic;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Refit;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.Column;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.table.values.TimeRole;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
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
    List<ColumnRef> pairs =
        paired
            ? Automatic.columns(
                details.furtherPairs(),
                table,
                () -> new InnerTimes(table, span, taken).furtherPairs())
            : List.of();
    taken.addAll(pairs);
    return columns.withDetails(
        details.withColumns(
            pairs,
            isLog
                ? List.of()
                : Automatic.columns(
                    details.breakTimes(),
                    table,
                    () -> paired ? new InnerTimes(table, span, taken).breakTimes() : List.of()),
            isLog ? null : Automatic.column(details.kind(), table, this::kind),
            Automatic.columns(details.status(), table, this::status),
            paired && span.date() != null
                ? Automatic.column(details.hours(), table, this::hours)
                : null));
  }

  /**
   * "Out type" says why a record ends, not what it is. Under a header that does not say so, only a
   * few values and whole words make a column of types.
   */
  private Optional<ColumnRef> kind() {
    Predicate<String> noWork =
        type ->
            columns.details().meanings().ofRecord(type) != TimeKind.WORK
                || Meanings.NONE.ofRecord(type) != TimeKind.WORK;
    return Profile.headed(
            table,
            taken,
            header ->
                header.says(Term.KIND, Term.STATUS, Term.ACTIVITY)
                    && header.says(Term.START) == header.says(Term.END))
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
                                column,
                                type ->
                                    (type.length() > LONGEST_CODE
                                            || marksOnlyDaysWithoutTimes(column))
                                        && noWork.test(type)))
                    .findFirst())
        .map(Profile::ref);
  }

  private boolean marksOnlyDaysWithoutTimes(Profile column) {
    ColumnRef from = columns.span().from();
    return from != null
        && table.hasAll(List.of(from))
        && IntStream.range(0, table.rowCount())
            .allMatch(
                row ->
                    table.cell(row, column.index()).isEmpty()
                        || table.column(from).cell(row).isEmpty());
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

  /**
   * Only where some row has hours and no start. Sums and balances run on over free days, and are
   * none.
   */
  private Optional<ColumnRef> hours() {
    Column starts = table.column(Objects.requireNonNull(columns.span().from()));
    return Profile.headed(table, taken, header -> header.is(Term.WORKED)).stream()
        .map(Profile::ref)
        .filter(
            ref -> {
              long[] from = TimeRole.TIME_OF_DAY.read(starts).stamps();
              long[] lengths = TimeRole.DURATION.read(table.column(ref)).stamps();
              return IntStream.range(0, from.length)
                  .anyMatch(
                      row ->
                          Stamps.isCode(from[row])
                              && !Stamps.isCode(lengths[row])
                              && Stamps.wall(lengths[row]) > 0);
            })
        .findFirst();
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

  private boolean anyValue(Profile column, Predicate<String> test) {
    return table.column(column.index()) instanceof CodedColumn coded
        && coded.values().stream().anyMatch(cell -> !cell.isEmpty() && test.test(cell.text()));
  }
}
