package org.shiftlens.guess;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.records.kinds.Approval;
import org.shiftlens.records.kinds.Meanings;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.SuppliedHeader;
import org.shiftlens.table.Table;
import org.shiftlens.table.values.Quantity;
import org.shiftlens.table.values.TimeRole;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.time.StampParts;
import org.shiftlens.time.Stamps;

/** Finds the columns of a leave table. */
public final class LeaveGuess {
  private final Table table;
  private final List<Profile> columns;

  /** Looks among the columns that are not taken. */
  public LeaveGuess(Table table, List<ColumnRef> taken) {
    this.table = table;
    this.columns = Profile.headed(table, taken, header -> true);
  }

  /**
   * The start, and its date where that has a column of its own. Among many dates, none without a
   * header that says so.
   */
  public SpanColumns start() {
    List<Profile> own =
        columns.stream()
            .filter(column -> !column.header().says(Term.REQUEST, Term.RETURN, Term.REJECTED))
            .toList();
    List<Profile> dates =
        own.stream()
            .filter(
                column ->
                    column.mayHoldDates()
                        && (!column.is(Look.EMPTY)
                            || (table.rowCount() == 0 && column.saysAny(Term.START, Term.DATE))))
            .toList();
    if (dates.size() > 2 && dates.stream().noneMatch(Profile::saysStart)) {
      return SpanColumns.NONE;
    }
    Optional<Profile> day =
        Profile.best(dates, List.of(Profile::saysStart, column -> !column.saysEnd()));
    Optional<Profile> clock =
        own.stream().filter(column -> column.saysStart() && isClock(column)).findFirst();
    return clock.isPresent()
        ? new SpanColumns(clock.get().ref(), null, Profile.refOf(day), null, null)
        : SpanColumns.of(Profile.refOf(day), null);
  }

  /**
   * The last day, else the day of return, else the only other date, if that is never the earlier.
   */
  public Optional<ColumnRef> lastDay(ColumnRef first) {
    List<Profile> dates =
        columns.stream()
            .filter(
                column ->
                    column.mayHoldDates()
                        && !column.header().says(Term.REQUEST, Term.REJECTED, Term.STOCK))
            .toList();
    List<Profile> filled = dates.stream().filter(column -> !column.is(Look.EMPTY)).toList();
    return Profile.choose(
        dates,
        List.of(
            column -> column.saysEnd() && !column.is(Look.EMPTY),
            column -> column.header().says(Term.RETURN),
            Profile::saysEnd,
            column ->
                filled.equals(List.of(column))
                    && column.index() > first.indexIn(table)
                    && isNeverBefore(column, first)));
  }

  public Optional<ColumnRef> endTime() {
    return Profile.first(columns, column -> column.saysEnd() && isClock(column));
  }

  public Optional<ColumnRef> type() {
    List<Profile> texts =
        columns.stream()
            .filter(
                column ->
                    column.is(Look.TEXT, Look.DAY_NAMES)
                        && !column.header().says(Term.STATUS, Term.HALF))
            .toList();
    return Profile.choose(
        texts,
        List.of(
            column -> column.header().says(Term.KIND) && PersonalTables.namesLeave(column),
            PersonalTables::namesLeave,
            column -> column.header().says(Term.KIND)));
  }

  /** In a roster: a column of types or shifts in which some row names leave. */
  public Optional<ColumnRef> typeAmongShifts() {
    return Profile.first(
        columns,
        column ->
            column.header().says(Term.KIND, Term.STATUS, Term.GROUP)
                && table.column(column.index()) instanceof CodedColumn coded
                && (column.ref().name().equals(SuppliedHeader.TYPE.text())
                    || coded.values().stream()
                        .anyMatch(
                            cell ->
                                cell.text().length() > 2
                                    && Meanings.NONE.ofRecord(cell.text()).isLeave())));
  }

  /**
   * Those headed as a status, as approved or as cancelled, and any in which a request is refused.
   */
  public List<ColumnRef> status() {
    List<Profile> plain =
        columns.stream().filter(column -> isStatus(column) || holdsStatuses(column)).toList();
    Stream<Profile> signed =
        columns.stream()
            .filter(
                column ->
                    plain.isEmpty()
                        && column.header().says(Term.APPROVED)
                        && column.header().says(Term.BY, Term.DATE));
    return Stream.concat(plain.stream(), signed).map(Profile::ref).toList();
  }

  /** Numbers of days or hours, and marks of half days. */
  public List<ColumnRef> amount() {
    return columns.stream()
        .filter(
            column ->
                !column.header().says(Term.STOCK)
                    && !column.is(Look.DATE, Look.DATE_TIME, Look.SERIAL, Look.EMPTY))
        .filter(
            column ->
                (column.header().says(Term.HALF) && !column.is(Look.TIME))
                    || (column.header().says(Term.DAYS, Term.HOURS, Term.MINUTES, Term.AMOUNT)
                        && !column.saysAny(Term.START, Term.END)
                        && !column.is(Look.DAY_NAMES))
                    || (column.header().says(Term.WHOLE) && column.holdsFlags())
                    || (column.is(Look.TEXT)
                        && column.sample().stream().allMatch(LeaveGuess::isPartOfDay)))
        .map(Profile::ref)
        .toList();
  }

  /** The column that says, row by row, whether an amount is days or hours. */
  public Optional<ColumnRef> unit() {
    return Profile.first(
        columns, column -> column.header().says(Term.UNIT) && column.is(Look.TEXT));
  }

  private static boolean isStatus(Profile column) {
    Phrase header = column.header();
    if (header.says(Term.REJECTED)) {
      return column.holdsFlags() || column.mayHoldDates();
    }
    boolean counts =
        !column.holdsFlags()
            && !header.says(Term.STATUS)
            && column.sample().stream().allMatch(cell -> Quantity.of(cell).isPresent());
    return !counts
        && !column.mayHoldDates()
        && !header.says(Term.BY)
        && (header.says(Term.STATUS)
            || (header.says(Term.APPROVED)
                && header.saysOnly(Term.APPROVED, Term.PERSON, Term.FILLER)
                && !header.says(Term.DAYS, Term.HOURS)));
  }

  private boolean holdsStatuses(Profile column) {
    return column.is(Look.TEXT)
        && (column.sample().stream().allMatch(cell -> Approval.ofText(cell.text()).isPresent())
            || table.column(column.index()).coded().values().stream()
                .anyMatch(
                    cell -> Approval.ofText(cell.text()).equals(Optional.of(Approval.REJECTED))));
  }

  private static boolean isPartOfDay(Cell cell) {
    Phrase words = Phrase.of(cell.text());
    return (!words.words().isEmpty() && words.saysOnly(Term.HALF)) || words.is(Term.WHOLE);
  }

  private static boolean isClock(Profile column) {
    return column.is(Look.TIME)
        || (column.is(Look.FIGURES)
            && SpanGuess.mayBeTime(column)
            && !column.header().says(Term.HALF, Term.DAYS));
  }

  private boolean isNeverBefore(Profile column, ColumnRef first) {
    long[] starts = TimeRole.DATE.read(table.column(first)).stamps();
    long[] ends = TimeRole.DATE.read(table.column(column.index())).stamps();
    return IntStream.range(0, starts.length)
        .noneMatch(
            row ->
                !Stamps.isCode(starts[row])
                    && !Stamps.isCode(ends[row])
                    && StampParts.day(ends[row]) < StampParts.day(starts[row]));
  }
}
