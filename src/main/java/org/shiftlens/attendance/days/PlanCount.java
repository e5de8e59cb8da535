package org.shiftlens.attendance.days;

import java.util.Map;
import org.shiftlens.attendance.settings.Finding;
import org.shiftlens.schedule.PlannedTime;
import org.shiftlens.time.SpanConsumer;
import org.shiftlens.time.Spans;

/**
 * Counts what became of one person's planned time. The ledger already has their work, their planned
 * breaks and their incomplete days.
 */
final class PlanCount {
  private final Ledger ledger;
  private final PersonTime time;
  private final LeaveCount leave;
  private final Punctuality punctuality;
  private final FlexDay flexDay;

  // The day in hand: its plan, and the part of that which is not on leave.
  private final Spans planned = new Spans();
  private final Spans due = new Spans();
  private final SpanConsumer addDue = due::add;

  PlanCount(DayRows.Count request, Ledger ledger, PersonTime time) {
    this.ledger = ledger;
    this.time = time;
    this.flexDay = new FlexDay(request);
    this.leave = new LeaveCount(request.workforce().leave(), ledger, time);
    this.punctuality = new Punctuality(ledger, time, request.counting().grace().toMillis());
  }

  void run(int person, Map<Integer, Long> hoursAlone) {
    Spans onLeave = leave.load(person);
    punctuality.load();
    PlannedTime plan = time.plan();
    for (int i = 0; i < plan.size(); ) {
      int day = plan.day(i);
      int first = i;
      planned.clear();
      due.clear();
      for (; i < plan.size() && plan.day(i) == day; i++) {
        planned.add(plan.ownFrom(i), plan.to(i));
        onLeave.uncovered(plan.ownFrom(i), plan.to(i), addDue);
      }
      if (ledger.holds(day)) {
        boolean flexible = plan.hasFlexitime(first, i);
        leave.open(day);
        if (flexible) {
          flexDay.load(time, first, i);
          planTarget(day);
        } else {
          planTimes(day);
        }
        settle(day, hoursAlone.isEmpty() ? 0 : hoursAlone.getOrDefault(day, 0L), flexible);
      }
    }
  }

  private void planTimes(int day) {
    long gross = planned.length();
    long owed = due.length();
    ledger.take(
        Figure.PLANNED_BREAK, day, Math.max(0, ledger.get(Figure.PLANNED_BREAK, day) - gross));
    long unpaid = ledger.get(Figure.PLANNED_BREAK, day);
    ledger.add(Figure.PLANNED, day, gross - unpaid);
    long worked =
        owed == gross ? ledger.get(Figure.WITHIN, day) : Punctuality.shared(due, time.worked());
    ledger.add(Figure.MISSING, day, owed - worked);
    if (unpaid > 0) {
      takeBreak(day, unpaid, 2 * owed < gross);
    }
  }

  /** Work in the frame fills the target first, and then leave does. */
  private void planTarget(int day) {
    long target = flexDay.target();
    ledger.add(
        Figure.PLANNED_BREAK, day, flexDay.plannedBreak() - ledger.get(Figure.PLANNED_BREAK, day));
    ledger.add(Figure.PLANNED, day, target);
    ledger.moveOutside(day, Math.max(0, ledger.get(Figure.WITHIN, day) - target));
    long open = target - ledger.get(Figure.WITHIN, day);
    ledger.add(Figure.MISSING, day, open - leave.fit(open, due.isEmpty()));
  }

  private void settle(int day, long hoursAlone, boolean flexible) {
    if (hoursAlone > 0) {
      long within = ledger.take(Figure.MISSING, day, hoursAlone);
      ledger.moveOutside(day, -(within + leave.take(hoursAlone - within)));
    }
    long credited = leave.grantCredits(day);
    leave.book(day);
    ledger.add(
        Figure.BALANCE,
        day,
        ledger.get(Figure.LEAVE, day)
            - ledger.get(Figure.FROM_ACCOUNT, day)
            - ledger.get(Figure.PLANNED, day));
    if (hoursAlone > 0 || ledger.has(Finding.INCOMPLETE, day)) {
      return;
    }
    if (ledger.get(Figure.WORKED, day) + ledger.get(Figure.BREAK, day) > 0) {
      if (flexible) {
        checkCore(day, credited);
      } else {
        punctuality.check(day, planned, due, due, ledger.get(Figure.PLANNED_BREAK, day), credited);
      }
    } else if (ledger.get(Figure.MISSING, day) > 0 && !(flexible && flexDay.isOptional())) {
      ledger.find(Finding.ABSENT, day);
    }
  }

  /** The planned break is time that was missed, or else it lies in the larger part of the day. */
  private void takeBreak(int day, long length, boolean mostlyLeave) {
    long open = length - ledger.take(Figure.MISSING, day, length);
    open -= mostlyLeave ? leave.take(open) : 0;
    open -= ledger.moveOutside(day, open);
    leave.take(open);
  }

  private void checkCore(int day, long credited) {
    Spans core = flexDay.core();
    Spans owed = core.intersection(due);
    if (!owed.isEmpty()) {
      punctuality.check(
          day,
          core,
          owed,
          due,
          flexDay.allowedBreak(ledger.get(Figure.WORKED, day), core),
          credited);
    }
  }
}
