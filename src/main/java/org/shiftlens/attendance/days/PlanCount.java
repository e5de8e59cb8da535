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

  // The day in hand: its plan, and the part of that which is not on leave.
  private final Spans planned = new Spans();
  private final Spans due = new Spans();
  private final SpanConsumer addDue = due::add;

  PlanCount(DayRows.Count request, Ledger ledger, PersonTime time) {
    this.ledger = ledger;
    this.time = time;
    this.leave = new LeaveCount(request.workforce().leave(), ledger, time);
    this.punctuality = new Punctuality(ledger, time, request.counting().grace().toMillis());
  }

  void run(int person, Map<Integer, Long> hoursAlone) {
    Spans onLeave = leave.load(person);
    punctuality.load();
    PlannedTime plan = time.plan();
    for (int i = 0; i < plan.size(); ) {
      int day = plan.day(i);
      planned.clear();
      due.clear();
      for (; i < plan.size() && plan.day(i) == day; i++) {
        planned.add(plan.ownFrom(i), plan.to(i));
        onLeave.uncovered(plan.ownFrom(i), plan.to(i), addDue);
      }
      if (ledger.holds(day)) {
        count(day, hoursAlone.isEmpty() ? 0 : hoursAlone.getOrDefault(day, 0L));
      }
    }
  }

  private void count(int day, long hoursAlone) {
    long gross = planned.length();
    long owed = due.length();
    ledger.take(
        Figure.PLANNED_BREAK, day, Math.max(0, ledger.get(Figure.PLANNED_BREAK, day) - gross));
    long unpaid = ledger.get(Figure.PLANNED_BREAK, day);
    ledger.add(Figure.PLANNED, day, gross - unpaid);
    long worked =
        owed == gross ? ledger.get(Figure.WITHIN, day) : Punctuality.shared(due, time.worked());
    ledger.add(Figure.MISSING, day, owed - worked);
    leave.open(day);
    if (unpaid > 0) {
      takeBreak(day, unpaid, 2 * owed < gross);
    }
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
      punctuality.check(day, planned, due, credited);
    } else if (ledger.get(Figure.MISSING, day) > 0) {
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
}
