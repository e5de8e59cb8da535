package org.shiftlens.guess;

import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.shiftlens.schedule.DueHours;
import org.shiftlens.schedule.FlexColumns;
import org.shiftlens.schedule.FlexRows;
import org.shiftlens.settings.Automatic;
import org.shiftlens.table.Cell;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.time.Millis;

/** Finds the columns of flexitime in a schedule, and those of contracts in a staff table. */
public final class FlexGuess {
  /** More hours than this are no day's. */
  private static final long LONGEST_DAY = 12 * Millis.HOUR;

  /** More hours than this are no week's. */
  private static final long LONGEST_WEEK = 60 * Millis.HOUR;

  private FlexGuess() {}

  /** The columns as a run uses them. */
  static FlexColumns of(FlexColumns chosen, Table table, List<ColumnRef> taken) {
    List<Profile> core =
        Profile.headed(table, taken, header -> header.says(Term.CORE)).stream()
            .filter(FlexGuess::mayHoldTimes)
            .toList();
    return new FlexColumns(
        Automatic.column(
            chosen.target(),
            table,
            () ->
                Profile.choose(
                    Profile.headed(table, taken, FlexGuess::isTarget),
                    List.of(
                        column -> holdsHours(column, 0, Millis.DAY),
                        column ->
                            column.is(Look.EMPTY)
                                || column.header().says(Term.HOURS)
                                || column.is(Look.TIME)))),
        Automatic.column(
            chosen.coreFrom(),
            table,
            () ->
                Profile.choose(
                    core, List.of(column -> saysSide(column, Term.START), FlexGuess::holdsRanges))),
        Automatic.column(
            chosen.coreTo(),
            table,
            () ->
                Profile.choose(
                    core, List.of(column -> saysSide(column, Term.END) && !holdsRanges(column)))));
  }

  /** Whether a schedule's column is about flexitime, and so no end of the frame. */
  static boolean isFlexitime(Profile column) {
    return column.header().says(Term.CORE) || isTarget(column.header());
  }

  /**
   * A column that says "week" is taken whatever it holds; "Hours" alone only if it holds a week's.
   */
  public static Optional<ColumnRef> weeklyHours(Table table, List<ColumnRef> taken) {
    return weeklyHours(Profile.headed(table, taken, FlexGuess::mayBeWeeklyHours));
  }

  public static Optional<ColumnRef> workingDays(Table table, List<ColumnRef> taken) {
    return workingDays(Profile.headed(table, taken, header -> header.says(Term.WORKING_DAYS)));
  }

  /**
   * Columns of a staff table that say how much people work, in a way that cannot be planned from.
   */
  public static List<ColumnRef> otherHours(Table table, List<ColumnRef> taken) {
    return Profile.headed(
            table,
            taken,
            header ->
                !isOfAccount(header)
                    && (header.says(Term.PART_TIME, Term.TARGET)
                        || (header.says(Term.WORKED, Term.DURATION)
                            && header.saysOnly(
                                Term.WORKED,
                                Term.LONGER_THAN_WEEK,
                                Term.WEEKLY,
                                Term.DAILY,
                                Term.PER_CONTRACT,
                                Term.FILLER))))
        .stream()
        .filter(column -> !column.is(Look.EMPTY))
        .map(Profile::ref)
        .toList();
  }

  /** Whether a table lists people with their contracts, and no times. */
  static boolean listsContracts(List<Profile> columns) {
    boolean weekly =
        weeklyHours(
                columns.stream()
                    .filter(
                        column ->
                            column.header().says(Term.WEEKLY, Term.TARGET)
                                && mayBeWeeklyHours(column.header()))
                    .toList())
            .isPresent();
    boolean days =
        workingDays(
                columns.stream()
                    .filter(
                        column ->
                            column.header().says(Term.WORKING_DAYS) && column.is(Look.DAY_NAMES))
                    .toList())
            .isPresent();
    boolean daysWorked =
        columns.stream().anyMatch(column -> column.header().is(Term.WORKED))
            && columns.stream()
                .anyMatch(column -> column.holdsDates() && column.header().is(Term.DATE));
    return (weekly || days)
        && !daysWorked
        && columns.stream()
            .anyMatch(column -> column.saysAny(Term.PERSON, Term.NAME, Term.NAME_PART, Term.NUMBER))
        && columns.stream()
            .noneMatch(
                column ->
                    column.is(Look.DATE_TIME)
                        || (column.is(Look.TIME, Look.FIGURES)
                            && (column.saysStart() || column.header().says(Term.MOMENT))
                            && !mayBeWeeklyHours(column.header())
                            && !isOfAccount(column.header()))
                        || (column.header().says(Term.KIND) && PersonalTables.namesLeave(column)));
  }

  private static Optional<ColumnRef> weeklyHours(List<Profile> columns) {
    return Profile.choose(
        columns,
        List.of(
            column ->
                column.header().says(Term.WEEKLY)
                    && column.holdsAnyDigit()
                    && !column.is(Look.DATE),
            column -> holdsHours(column, LONGEST_DAY, LONGEST_WEEK)));
  }

  private static Optional<ColumnRef> workingDays(List<Profile> columns) {
    List<Profile> filled =
        columns.stream()
            .filter(
                column ->
                    !column.is(Look.EMPTY)
                        && !isOfAccount(column.header())
                        && !column.header().says(Term.LONGER_THAN_WEEK, Term.HOURS))
            .toList();
    return Profile.choose(
        filled,
        List.of(
            column -> column.is(Look.DAY_NAMES, Look.TEXT),
            column ->
                column.sample().stream()
                    .allMatch(cell -> !(cell instanceof Cell.Numeric days) || days.value() <= 7)));
  }

  private static boolean isTarget(Phrase header) {
    return header.says(Term.TARGET)
        && !header.says(Term.WEEKLY, Term.LONGER_THAN_WEEK, Term.CORE, Term.END)
        && !(header.says(Term.START) && !header.says(Term.HOURS, Term.MINUTES))
        && !(header.says(Term.BREAK) && !header.says(Term.ASIDE));
  }

  private static boolean mayBeWeeklyHours(Phrase header) {
    boolean ofWeek =
        header.says(Term.WEEKLY)
            && (header.says(Term.HOURS, Term.DURATION, Term.TARGET, Term.EMPLOYMENT)
                || !header.says(Term.ROTATION));
    return (ofWeek || header.says(Term.TARGET) || header.is(Term.WORKED))
        && header.saysOnly(
            Term.WEEKLY,
            Term.TARGET,
            Term.HOURS,
            Term.MINUTES,
            Term.WORKED,
            Term.EMPLOYMENT,
            Term.FILLER,
            Term.PER_CONTRACT,
            Term.START,
            Term.MOMENT)
        && !header.says(Term.DAYS, Term.DAILY);
  }

  private static boolean isOfAccount(Phrase header) {
    return header.says(Term.STOCK, Term.VACATION, Term.SICKNESS, Term.ACCOUNT)
        || (header.says(Term.REMARK) && !header.says(Term.PART_TIME));
  }

  /**
   * Whether most cells are hours, and the longest of them lie above {@code least} and up to {@code
   * most}.
   */
  private static boolean holdsHours(Profile column, long least, long most) {
    long[] hours =
        column.sample().stream()
            .mapToLong(cell -> DueHours.of(cell, column.header()))
            .filter(length -> length != Millis.NONE)
            .toArray();
    return 2 * LongStream.of(hours).filter(length -> length >= 0 && length <= most).count()
            > hours.length
        && LongStream.of(hours).anyMatch(length -> length > least);
  }

  private static boolean saysSide(Profile column, Term side) {
    return column.header().says(side)
        && !column.header().says(side == Term.START ? Term.END : Term.START);
  }

  private static boolean mayHoldTimes(Profile column) {
    return column.is(Look.EMPTY) || column.holdsAnyDigit();
  }

  private static boolean holdsRanges(Profile column) {
    return column.is(Look.TEXT)
        && column.sample().stream().anyMatch(cell -> FlexRows.isRange(cell.text()));
  }
}
