package org.shiftlens.attendance.accounts;

import java.time.Duration;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.shiftlens.attendance.accounts.Difference.What;
import org.shiftlens.attendance.closed.ClosedAccount;
import org.shiftlens.attendance.closed.ClosedMonth;
import org.shiftlens.attendance.closed.MonthFacts;
import org.shiftlens.attendance.closed.PayLine;
import org.shiftlens.attendance.closed.Settlement;
import org.shiftlens.attendance.closed.Signature;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.days.Figure;
import org.shiftlens.time.DateRange;
import org.shiftlens.work.Chunks;
import org.shiftlens.work.Progress;

/** Where a run and the closed months disagree. The stored figures stand until the user acts. */
public final class Differences {
  /** A holder's month that can be booked. */
  private record Change(int holder, YearMonth month, MonthFacts accepted, MonthFacts now) {
    double of(ToDoubleFunction<MonthFacts> figure) {
      return figure.applyAsDouble(now) - figure.applyAsDouble(accepted);
    }
  }

  private record Found(List<Difference> differences, List<Change> changes) {}

  private final Accounts accounts;
  private final List<Difference> all;
  private final List<Change> changes;

  Differences(Accounts accounts, Progress progress) {
    this.accounts = accounts;
    List<ClosedMonth> closed = accounts.settings().closed();
    Map<YearMonth, DayRows> held =
        closed.isEmpty() ? Map.of() : recounted(accounts, progress.part(0, 0.5));
    Map<LocalDate, DayRows> cutDays = CutShifts.days(accounts, progress.part(0.5, 0.6));
    List<Found> found =
        Chunks.map(
            closed.isEmpty() ? 0 : accounts.holders().count(),
            progress.part(0.6, 1),
            holder -> compare(holder, held, cutDays));
    this.all = found.stream().flatMap(own -> own.differences().stream()).toList();
    this.changes = found.stream().flatMap(own -> own.changes().stream()).toList();
  }

  /** By holder and month. */
  public List<Difference> all() {
    return all;
  }

  /** Those that have any, in order. */
  public List<YearMonth> months() {
    return all.stream().map(Difference::month).distinct().sorted().toList();
  }

  /** The number of people for whom {@link #booked} books something. */
  public long bookablePeople() {
    return changes.stream().mapToInt(Change::holder).distinct().count();
  }

  /** The closed months with every difference that can be counted booked in the first open month. */
  public List<ClosedMonth> booked(Signature signature) {
    return accounts.settings().closed().stream()
        .map(
            month ->
                month.settledBy(
                    changes.stream()
                        .filter(change -> change.month().equals(month.month()))
                        .map(
                            change ->
                                new Settlement(
                                    accounts.holders().key(change.holder()),
                                    accounts.firstOpenMonth(),
                                    signature,
                                    Duration.ofMillis(Math.round(change.of(Differences::gain))),
                                    Days.exact(change.of(MonthFacts::vacation)),
                                    Days.exact(change.of(facts -> Recount.carried(facts.start()))),
                                    change.now()))
                        .toList()))
        .toList();
  }

  /**
   * The closed months whose records the run holds, each counted on at least the days that were
   * closed.
   */
  private static Map<YearMonth, DayRows> recounted(Accounts accounts, Progress progress) {
    DayRows days = accounts.days();
    Map<YearMonth, DayRows> held = new HashMap<>();
    RecordedDays recorded = new RecordedDays(days.workforce());
    DateRange core = days.workforce().corePeriod();
    for (ClosedMonth month :
        accounts.settings().closed().stream().filter(recorded::hold).toList()) {
      DateRange then = month.period();
      DateRange now = DateRange.of(month.month()).within(core).orElse(then);
      held.put(
          month.month(),
          core.holds(then)
              ? accounts.daysFor(month.month(), progress)
              : days.over(
                  DateRange.ofDays(
                      Math.min(then.firstDay(), now.firstDay()),
                      Math.max(then.lastDay(), now.lastDay())),
                  progress));
    }
    return held;
  }

  private Found compare(int holder, Map<YearMonth, DayRows> held, Map<LocalDate, DayRows> cutDays) {
    Recount recount = new Recount(accounts, holder, cutDays);
    List<Difference> differences = new ArrayList<>();
    List<Change> bookable = new ArrayList<>();
    for (History.Entry entry : accounts.history().of(holder)) {
      YearMonth month = entry.month().month();
      boolean whole = held.containsKey(month);
      MonthFacts accepted = entry.accepted();
      MonthFacts now = recount.facts(entry, held.get(month));
      int before = differences.size();
      for (What what : EnumSet.range(What.OPENING, What.SICKNESS)) {
        double was = valueOf(what, accepted, entry);
        double is = valueOf(what, now, entry);
        if (was != is) {
          differences.add(new Difference(holder, month, what, was, is));
        }
      }
      differences.addAll(ofPay(holder, month, accepted, now));
      long newLeave = recount.newLeave(entry);
      if (differences.size() > before || (whole && newLeave > 0)) {
        bookable.add(new Change(holder, month, accepted, now));
      }
      if (newLeave > 0) {
        What what = whole ? What.NEW_LEAVE : What.UNCOUNTED_LEAVE;
        differences.add(new Difference(holder, month, what, 0, (double) newLeave));
      }
    }
    return new Found(differences, bookable);
  }

  private static List<Difference> ofPay(
      int holder, YearMonth month, MonthFacts accepted, MonthFacts now) {
    return Stream.concat(accepted.pay().stream(), now.pay().stream())
        .filter(line -> !accepted.lacksPay())
        .map(PayLine::type)
        .distinct()
        .map(
            type ->
                new Difference(
                    holder,
                    month,
                    What.PAY,
                    (double) PayBook.hoursOf(type, accepted.pay()),
                    (double) PayBook.hoursOf(type, now.pay()),
                    type))
        .filter(difference -> difference.closed() != difference.now())
        .toList();
  }

  private static double valueOf(What what, MonthFacts facts, History.Entry entry) {
    ClosedAccount stored = entry.account();
    return switch (what) {
      case OPENING -> (double) Recount.opening(facts.start());
      case WORKED -> (double) facts.total(Figure.WORKED);
      case NIGHT -> (double) facts.total(Figure.NIGHT);
      case SUNDAY -> (double) facts.total(Figure.SUNDAY);
      case HOLIDAY -> (double) facts.total(Figure.HOLIDAY);
      case BALANCE -> (double) facts.total(Figure.BALANCE);
      case BOOKED -> (double) facts.booked();
      case OVER_CEILING -> (double) facts.overCeiling().toMillis();
      case CLOSING ->
          gain(facts)
              + (stored == null ? 0 : (double) stored.time().closing() - gain(stored.facts()));
      case CARRIED -> Recount.carried(facts.start());
      case VACATION -> facts.vacation();
      case SICKNESS -> facts.sickness().days();
      case NEW_LEAVE, UNCOUNTED_LEAVE, PAY -> 0;
    };
  }

  /** What the facts add to the time account. */
  private static double gain(MonthFacts facts) {
    return (double)
        (Recount.opening(facts.start())
            + facts.total(Figure.BALANCE)
            + facts.booked()
            - facts.overCeiling().toMillis());
  }
}
