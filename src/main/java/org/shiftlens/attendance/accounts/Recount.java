package org.shiftlens.attendance.accounts;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.closed.ClosedAccount;
import org.shiftlens.attendance.closed.MonthFacts;
import org.shiftlens.attendance.closed.PayLine;
import org.shiftlens.attendance.closed.UnfinishedShift;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.days.Figure;
import org.shiftlens.attendance.pay.PersonPay;
import org.shiftlens.attendance.settings.Booking;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Millis;
import org.shiftlens.time.SpanList;

/** What a run says of one holder's closed months. */
final class Recount {
  private static final List<Figure> OF_WORK =
      List.of(Figure.WORKED, Figure.NOT_COUNTED, Figure.NIGHT, Figure.SUNDAY, Figure.HOLIDAY);

  private final Accounts accounts;
  private final int holder;
  private final OwnDays own;
  private final Map<LocalDate, DayRows> cutDays;

  /** Takes {@link CutShifts#days}. */
  Recount(Accounts accounts, int holder, Map<LocalDate, DayRows> cutDays) {
    this.cutDays = cutDays;
    this.accounts = accounts;
    this.holder = holder;
    this.own = accounts.daysOf(holder);
  }

  /**
   * @param recounted null if the run lacks the month's records, and so can only add to what is
   *     stored
   */
  MonthFacts facts(History.Entry entry, @Nullable DayRows recounted) {
    boolean whole = recounted != null;
    YearMonth month = entry.month().month();
    MonthFacts now =
        recounted == null
            ? withAdditions(withFinishedShift(entry), month, own)
            : accounts.factsOf(holder, own, recounted, month);
    MonthFacts.Outset start = start(entry, whole);
    ClosedAccount stored = entry.account();
    if (stored == null) {
      return now;
    }
    MonthFacts first = stored.facts();
    return now.with(
        start,
        TimeAccount.under(
                whole ? accounts.settings().ceiling() : entry.month().ceiling(),
                stored.opening().toMillis() + opening(start) - opening(first.start()),
                now.total(Figure.BALANCE),
                stored.booked().toMillis() + now.booked() - first.booked())
            .overCeiling());
  }

  /** The number of planned days with leave of a kind that the accepted facts lack on that day. */
  long newLeave(History.Entry entry) {
    List<MonthFacts.Absence> known = entry.accepted().leave();
    Set<LocalDate> found = new HashSet<>();
    for (MonthFacts.Absence absence : own.leave(DateRange.of(entry.month().month()))) {
      if (!known.contains(absence)) {
        own.within(new DateRange(absence.first(), absence.last()))
            .map(day -> LocalDate.ofEpochDay(day.day()))
            .filter(day -> known.stream().noneMatch(old -> old.holds(absence.kind(), day)))
            .forEach(found::add);
      }
    }
    return found.size();
  }

  static long opening(MonthFacts.@Nullable Outset start) {
    return start == null ? 0 : start.opening().toMillis();
  }

  static double carried(MonthFacts.@Nullable Outset start) {
    return start == null ? 0 : start.carried();
  }

  /**
   * A staff table may be kept up to date with the accounts. So beside later records, one that
   * repeats a closed month's result changes nothing, and neither does the vacation carried into a
   * later year.
   */
  private MonthFacts.@Nullable Outset start(History.Entry entry, boolean whole) {
    MonthFacts.Outset accepted = entry.accepted().start();
    if (accepted == null) {
      return null;
    }
    YearMonth month = entry.month().month();
    List<ClosedAccount> stored =
        accounts.history().of(holder).stream()
            .map(History.Entry::account)
            .filter(Objects::nonNull)
            .toList();
    long opening =
        accounts
            .staff()
            .opening(holder, month)
            .filter(
                stated ->
                    whole
                        || stored.stream()
                            .noneMatch(
                                each -> Math.abs(each.time().closing() - stated) < Millis.MINUTE))
            .orElse(opening(accepted));
    double carried =
        accounts
            .staff()
            .carried(holder, month)
            .filter(stated -> accounts.lastMonth().getYear() == month.getYear())
            .orElse(accepted.carried());
    return new MonthFacts.Outset(Duration.ofMillis(opening), carried);
  }

  /** The accepted facts, with the shift that the month's log cut off if this run has its end. */
  private MonthFacts withFinishedShift(History.Entry entry) {
    MonthFacts accepted = entry.accepted();
    ClosedAccount stored = entry.account();
    if (stored == null || stored.unfinished().isEmpty()) {
      return accepted;
    }
    UnfinishedShift shift = stored.unfinished().get(0);
    DateRange day = new DateRange(shift.day(), shift.day());
    Instant lastPunch = shift.punches().get(shift.punches().size() - 1).time();
    boolean booked = accepted.workedUntil() != null && accepted.workedUntil().isAfter(lastPunch);
    boolean countedAnyway =
        shift.day().isAfter(accepted.countedUntil()) && accounts.period().holds(day);
    DayRows counted = cutDays.get(shift.day());
    if (booked || countedAnyway || counted == null) {
      return accepted;
    }
    YearMonth month = entry.month().month();
    OwnDays then = new OwnDays(counted, holder, month, month);
    MonthFacts now = withAdditions(accepted, month, then);
    return now.workedUntil() == null || !now.workedUntil().isAfter(lastPunch)
        ? accepted
        : now.withFurtherPlan(CutShifts.due(then, shift.day()) - shift.due().toMillis());
  }

  /** Bookings replace those of their date. Work counts if it came after all that was known. */
  private MonthFacts withAdditions(MonthFacts accepted, YearMonth month, OwnDays own) {
    List<Booking> stated = accounts.bookings().of(holder, month);
    List<Booking> bookings = new ArrayList<>(accepted.bookings());
    bookings.removeIf(old -> stated.stream().anyMatch(each -> each.date().equals(old.date())));
    bookings.addAll(stated);
    bookings.sort(Comparator.comparing(Booking::date));
    Map<Figure, Duration> totals = new HashMap<>(accepted.totals());
    DateRange whole = DateRange.of(month);
    SpanList work = own.work(whole);
    long known =
        accepted.workedUntil() == null ? Long.MIN_VALUE : accepted.workedUntil().toEpochMilli();
    DayRows days = own.counted();
    DateRange core = days.workforce().corePeriod();
    LocalDate countedUntil = accepted.countedUntil();
    for (int row : own.rows(whole).toArray()) {
      int day = days.day(row);
      if (day > accepted.countedUntil().toEpochDay()
          && day >= core.firstDay()
          && day <= core.lastDay()) {
        Figure.ALL.forEach(figure -> add(totals, figure, days.get(figure, row)));
        countedUntil = LocalDate.ofEpochDay(day);
      } else {
        double share = lateShare(work, day, known);
        OF_WORK.forEach(
            figure -> add(totals, figure, Math.round(share * (double) days.get(figure, row))));
        add(
            totals,
            Figure.BALANCE,
            Math.round(
                share
                    * (double) (days.get(Figure.WORKED, row) - days.get(Figure.NOT_COUNTED, row))));
      }
    }
    Instant workedUntil =
        work.size() == 0
            ? accepted.workedUntil()
            : Instant.ofEpochMilli(Math.max(known, work.to(work.size() - 1)));
    return new MonthFacts(
        totals,
        bookings,
        accepted.overCeiling(),
        accepted.start(),
        accepted.vacation(),
        accepted.sickness(),
        accepted.leave(),
        countedUntil,
        workedUntil,
        accepted.lacksPay() ? List.of() : payWithAdditions(accepted, month, known, days),
        accepted.lastWeek());
  }

  private List<PayLine> payWithAdditions(
      MonthFacts accepted, YearMonth month, long known, DayRows counted) {
    List<PayLine> lines = new ArrayList<>(accepted.pay());
    DateRange whole = DateRange.of(month);
    PersonPay pay =
        whole
            .within(counted.period())
            .flatMap(any -> accounts.pay().recount(holder, counted))
            .orElse(null);
    if (pay != null) {
      lines.addAll(pay.linesAfter(known, whole));
      new DateRange(accepted.countedUntil().plusDays(1), whole.last())
          .within(accounts.period())
          .ifPresent(
              uncounted -> {
                lines.addAll(pay.lines(uncounted));
                pay.linesAfter(known, uncounted).forEach(line -> lines.add(line.negated()));
              });
    }
    return accounts.pay().withPayouts(PayLine.sum(lines.stream()), holder, month);
  }

  /**
   * How much of a day's work lies after an instant, as the rest of a night does that the next
   * month's file brings.
   */
  private static double lateShare(SpanList work, int day, long known) {
    long all = 0;
    long late = 0;
    for (int at = 0; at < work.size(); at++) {
      if (work.tag(at) == day) {
        all += work.to(at) - work.from(at);
        late += work.to(at) > known ? work.to(at) - Math.max(known, work.from(at)) : 0;
      }
    }
    return all == 0 ? 0 : (double) late / (double) all;
  }

  private static void add(Map<Figure, Duration> totals, Figure figure, long millis) {
    if (millis != 0) {
      totals.merge(figure, Duration.ofMillis(millis), Duration::plus);
    }
  }
}
