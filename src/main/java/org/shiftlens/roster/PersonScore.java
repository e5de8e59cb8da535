package org.shiftlens.roster;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.time.DayOfWeek;
import java.util.Arrays;
import java.util.List;
import org.shiftlens.attendance.days.Detail;
import org.shiftlens.attendance.days.Figure;
import org.shiftlens.attendance.days.PlanCheck;
import org.shiftlens.attendance.people.Leave;
import org.shiftlens.attendance.people.UsualDays;
import org.shiftlens.attendance.settings.Finding;
import org.shiftlens.records.kinds.TimeKind;
import org.shiftlens.time.Bisection;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Millis;
import org.shiftlens.time.SpanConsumer;
import org.shiftlens.time.SpanList;
import org.shiftlens.time.Spans;
import org.shiftlens.time.Zone;

/** One person's line of a roster, counted over the period and held to the rules. */
public final class PersonScore {
  private static final long LEAST_NIGHT = 2 * Millis.HOUR;

  private final RosterLine line;
  private final DateRange period;
  private final long[] tallies = new long[Tally.values().length];
  private final int[] planned;
  private final int[] worked;
  private final int[] contract;
  private final List<Detail.OfFinding> broken;

  /** The time at work, without leave and with breaks, tagged with the demand's groups. */
  private final SpanList work = new SpanList();

  private final IntArrayList dayOfWork = new IntArrayList();
  private long reach = Long.MIN_VALUE;

  PersonScore(Rosters rosters, int person, RosterLine line, PlanCheck check) {
    this.line = line;
    this.period = rosters.period();
    planned = new int[period.dayCount()];
    worked = new int[planned.length];
    contract = new int[planned.length];
    check.clear();
    long usual = -1;
    for (int day = rosters.days().firstDay(), last = rosters.days().lastDay(); day <= last; day++) {
      Duty duty = line.on(day);
      if (duty.isWork()) {
        addWork(rosters.zone(), duty, day, check);
      } else if (duty.isLeave()) {
        usual =
            usual >= 0
                ? usual
                : UsualDays.lengthAmong(line.lengths(rosters.zone())).orElse(rosters.usualDay());
        long length = duty.pieces().isEmpty() ? usual : duty.length();
        long earned = duty.kind().isLeave() ? Math.round(length * duty.share()) : 0;
        check.addLeave(day, duty.kind(), earned);
        if (holds(day)) {
          planned[day - period.firstDay()] = (int) (length - earned);
        }
      }
    }
    broken = check.run();
    for (int at = 0; at < planned.length; at++) {
      int day = period.firstDay() + at;
      worked[at] = (int) check.hours(Figure.WORKED, day);
      planned[at] += (int) (worked[at] + check.hours(Figure.LEAVE, day));
      // Leave on a day that the roster leaves empty earns nothing, so that day is not owed either.
      contract[at] =
          planned[at] == 0 && line.awayOn(day).isPresent()
              ? 0
              : (int) rosters.contract(person, day);
      count(Tally.PLANNED, planned[at]);
      count(Tally.LEAVE, check.hours(Figure.LEAVE, day));
      count(Tally.CONTRACT, contract[at]);
    }
    countCredits();
    countShifts(check.shifts());
    countWeekends(rosters.zone());
    count(Tally.RULES_BROKEN, broken.size());
    count(
        Tally.SHORT_RESTS,
        broken.stream().filter(found -> found.finding() == Finding.SHORT_DAILY_REST).count());
  }

  public RosterLine line() {
    return line;
  }

  public long get(Tally tally) {
    return tallies[tally.ordinal()];
  }

  /** Work and leave on some days of the period, without unpaid breaks. */
  public long planned(DateRange days) {
    return sum(planned, days);
  }

  public long contract(DateRange days) {
    return sum(contract, days);
  }

  /** Without leave and unpaid breaks. */
  public long worked(int day) {
    return holds(day) ? worked[day - period.firstDay()] : 0;
  }

  /** In order of their days. */
  public List<Detail.OfFinding> broken() {
    return broken;
  }

  public List<Detail.OfFinding> brokenOn(int day) {
    return broken.subList(
        Bisection.first(0, broken.size(), at -> broken.get(at).day() >= day),
        Bisection.first(0, broken.size(), at -> broken.get(at).day() > day));
  }

  /** Gives, whole, each stretch of their work for the group that shares time with a span. */
  public void workWithin(int group, long from, long to, SpanConsumer stretches) {
    for (int i = Bisection.first(0, work.size(), at -> work.to(at) > from);
        i < work.size() && work.from(i) < to;
        i++) {
      if (work.tag(i) == group) {
        stretches.accept(work.from(i), work.to(i));
      }
    }
  }

  /** It must not be changed. */
  SpanList work() {
    return work;
  }

  Spans workOn(int day) {
    Spans spans = new Spans();
    for (int i = Bisection.first(0, work.size(), at -> dayOfWork.getInt(at) >= day);
        i < work.size() && dayOfWork.getInt(i) == day;
        i++) {
      spans.add(work.from(i), work.to(i));
    }
    return spans;
  }

  /** A shift of which leave takes half or more loses its break to the leave. */
  private void addWork(Zone zone, Duty duty, int day, PlanCheck check) {
    for (Duty.Piece piece : duty.pieces()) {
      long from = Math.max(reach, zone.toInstant(day * Millis.DAY + piece.from()));
      long to = zone.toInstant(day * Millis.DAY + piece.to());
      if (from >= to) {
        continue;
      }
      reach = to;
      Spans due = new Spans(1);
      due.add(from, to);
      long unpaid = Math.min(piece.unpaid(), to - from);
      TimeKind kind = TimeKind.PAID;
      for (RosterLine.Away away : line.leave()) {
        Leave.Entry entry = away.entry();
        if (day >= entry.firstDay()
            && day <= entry.lastDay()
            && entry.from() < to
            && entry.to() > from
            && (entry.credit() == null || entry.credit().of(duty.length()) >= duty.length())) {
          Spans covered = new Spans(1);
          covered.add(entry.from(), entry.to());
          due = due.minus(covered);
          kind = away.type().kind();
        }
      }
      long open = 2 * due.length() > to - from ? unpaid : 0;
      check.addLeave(day, kind, Math.max(0, to - from - due.length() - (unpaid - open)));
      for (int i = 0; i < due.size(); i++) {
        long own = Math.min(open, due.to(i) - due.from(i));
        open -= own;
        check.addWork(due.from(i), due.to(i), day, own);
        if (holds(day)) {
          work.add(due.from(i), due.to(i), piece.group());
          dayOfWork.add(day);
        }
      }
    }
  }

  /** Leave of some hours has no place in its day, so the shift stays as it is. */
  private void countCredits() {
    for (RosterLine.Away away : line.leave()) {
      Leave.Credit credit = away.entry().credit();
      if (credit != null) {
        count(Tally.LEAVE, credit.of(worked(away.entry().firstDay())));
      }
    }
  }

  private void countShifts(List<PlanCheck.Shift> shifts) {
    count(Tally.SHIFTS, shifts.size());
    int last = Integer.MIN_VALUE;
    int run = 0;
    for (PlanCheck.Shift shift : shifts) {
      if (shift.night() > LEAST_NIGHT) {
        count(Tally.NIGHTS, 1);
        run = shift.day() == last + 1 ? run + 1 : 1;
        last = shift.day();
        count(Tally.NIGHTS_IN_A_ROW, Math.max(0, run - get(Tally.NIGHTS_IN_A_ROW)));
      }
    }
  }

  private void countWeekends(Zone zone) {
    int counted = Integer.MIN_VALUE;
    for (int i = 0; i < work.size(); i++) {
      for (int day = zone.dayOf(work.from(i)); day <= zone.dayOf(work.to(i) - 1); day++) {
        int monday = day - Millis.weekday(day);
        if (Millis.weekday(day) >= DayOfWeek.SATURDAY.ordinal() && monday > counted) {
          counted = monday;
          count(Tally.WEEKENDS, 1);
        }
      }
    }
  }

  private void count(Tally tally, long more) {
    tallies[tally.ordinal()] += more;
  }

  private boolean holds(int day) {
    return period.holds(day);
  }

  private long sum(int[] ofDay, DateRange days) {
    return Arrays.stream(
            ofDay, days.firstDay() - period.firstDay(), days.lastDay() - period.firstDay() + 1)
        .asLongStream()
        .sum();
  }
}
