package org.shiftlens.guess;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;

/** Finds the columns of a staff table with which accounts start, and those of a bookings table. */
public final class AccountGuess {
  private AccountGuess() {}

  /** A bare "Balance" will do, but not one of vacation or of a period's end. */
  public static Optional<ColumnRef> openingBalance(Table staff) {
    return firstHeaded(
        staff,
        List.of(
            AccountGuess::isOpening,
            header ->
                header.says(Term.TIME_BALANCE)
                    && header.saysOnly(Term.TIME_BALANCE, Term.HOURS, Term.IN, Term.FILLER)));
  }

  public static Optional<ColumnRef> vacationDays(Table staff) {
    return firstHeaded(
        staff,
        List.of(
            header -> isEntitlement(header) && header.says(Term.ENTITLEMENT),
            AccountGuess::isEntitlement));
  }

  /** "Resturlaub" will do, but what names the year before comes first. */
  public static Optional<ColumnRef> vacationCarried(Table staff) {
    return firstHeaded(
        staff,
        List.of(header -> isCarried(header) && header.says(Term.CARRIED), AccountGuess::isCarried));
  }

  public static Optional<ColumnRef> bookingDate(Table table, List<ColumnRef> taken) {
    return Profile.choose(
        Profile.headed(table, taken, any -> true),
        List.of(
            column -> column.header().is(Term.DATE) && column.mayHoldDates(),
            column -> column.holdsDates() && !column.header().says(Term.REQUEST),
            column -> column.says(Term.DATE),
            column -> column.is(Look.DATE, Look.DATE_TIME)));
  }

  /** Only a header tells, since any other number would pass for hours too. */
  public static Optional<ColumnRef> bookedHours(Table table, List<ColumnRef> taken) {
    List<Profile> columns =
        Profile.headed(table, taken, header -> !header.says(Term.MINUTES, Term.DAYS, Term.NUMBER))
            .stream()
            .filter(column -> !column.is(Look.DATE, Look.DATE_TIME) && !column.says(Term.DATE))
            .toList();
    return Profile.choose(
        columns,
        List.of(
            column -> column.header().says(Term.HOURS),
            column -> column.header().says(Term.AMOUNT, Term.DURATION),
            column ->
                column.header().says(Term.BOOKING_LIST)
                    && column.sample().stream().allMatch(Profile::hasDigit)));
  }

  public static Optional<ColumnRef> bookingNote(Table table, List<ColumnRef> taken) {
    return Profile.choose(
        Profile.headed(table, taken, header -> header.says(Term.REMARK, Term.KIND)),
        List.of(
            column -> !column.header().says(Term.KIND, Term.STATUS, Term.AMOUNT),
            column -> column.is(Look.TEXT)));
  }

  /** Whether a header is one that only a list of people has. */
  static boolean startsAnAccount(Phrase header) {
    return isOpening(header)
        || isCarried(header)
        || (isEntitlement(header) && header.says(Term.ENTITLEMENT));
  }

  /**
   * Hours by person and date are bookings if many have a sign. Without one they may be work, even
   * in a file named "bookings".
   */
  static Optional<SlotGuess> asBookings(List<Profile> columns, boolean named) {
    List<Profile> amounts =
        columns.stream()
            .filter(
                column ->
                    !column.says(Term.DATE)
                        && column
                            .header()
                            .says(Term.HOURS, Term.AMOUNT, Term.DURATION, Term.BOOKING_LIST))
            .filter(column -> column.sample().stream().allMatch(Profile::hasDigit))
            .toList();
    if (amounts.size() != 1
        || columns.stream()
            .anyMatch(
                column ->
                    column.saysStart()
                        || column.saysEnd()
                        || column.is(Look.DATE_TIME)
                        || (column.is(Look.TIME) && !amounts.contains(column)))) {
      return Optional.empty();
    }
    Profile hours = amounts.get(0);
    long signs = hours.sample().stream().filter(cell -> cell.text().matches("[-+−–].*")).count();
    boolean signed = signs > 0 && (named || 4 * signs >= hours.sample().size());
    return Optional.of(new SlotGuess(Slot.BOOKINGS, signed))
        .filter(guess -> signed || (named && hours.header().says(Term.HOURS, Term.AMOUNT)));
  }

  private static boolean isOpening(Phrase header) {
    return !header.says(
            Term.VACATION,
            Term.ENTITLEMENT,
            Term.REST_OF_VACATION,
            Term.DAYS,
            Term.END,
            Term.MINUTES)
        && (header.says(Term.OPENING_BALANCE)
            || (header.says(Term.TIME_BALANCE)
                && header.says(Term.START, Term.CARRIED)
                && !header.says(Term.DATE)
                && header.saysOnly(
                    Term.TIME_BALANCE, Term.START, Term.CARRIED, Term.HOURS, Term.FILLER)
                && !header.says(Term.KIND))
            || (header.says(Term.CARRIED) && header.says(Term.HOURS)));
  }

  static boolean isEntitlement(Phrase header) {
    return header.says(Term.VACATION, Term.ENTITLEMENT)
        && !header.says(Term.CARRIED, Term.REST_OF_VACATION, Term.HOURS, Term.PAID_LEAVE)
        && header.saysOnly(
            Term.VACATION, Term.ENTITLEMENT, Term.DAYS, Term.YEARLY, Term.TOTAL, Term.FILLER);
  }

  private static boolean isCarried(Phrase header) {
    return !header.says(Term.HOURS, Term.DATE)
        && (header.says(Term.REST_OF_VACATION)
            || (header.says(Term.CARRIED)
                && header.says(Term.VACATION, Term.DAYS, Term.LEAVE_LIST)));
  }

  private static Optional<ColumnRef> firstHeaded(Table table, List<Predicate<Phrase>> tests) {
    return tests.stream()
        .flatMap(test -> Profile.headed(table, List.of(), test).stream())
        .findFirst()
        .map(Profile::ref);
  }
}
