package org.shiftlens.attendance.days;

import org.shiftlens.attendance.options.Finding;
import org.shiftlens.schedule.PlannedTime;
import org.shiftlens.time.SpanConsumer;
import org.shiftlens.time.Spans;

/** Counts what became of one person's planned time: leave, missing, late and left early. */
final class PlanCount {
  private final Ledger ledger;
  private final PersonTime time;
  private final long grace;
  private final SpanConsumer countDue = this::countDue;

  // The day in hand.
  private int day;
  private boolean present;
  private long beforeFirst;
  private long sinceLast;

  PlanCount(Ledger ledger, PersonTime time, long grace) {
    this.ledger = ledger;
    this.time = time;
    this.grace = grace;
  }

  void run() {
    Spans onLeave =
        time.onLeave(
            (leaveDay, type, from, to) ->
                time.worked()
                    .uncovered(
                        from, to, (start, end) -> ledger.addLeave(leaveDay, type, end - start)));
    PlannedTime plan = time.plan();
    for (int i = 0; i < plan.size(); ) {
      day = plan.day(i);
      present = false;
      sinceLast = 0;
      for (; i < plan.size() && plan.day(i) == day; i++) {
        ledger.add(Figure.PLANNED, day, plan.to(i) - plan.ownFrom(i));
        onLeave.uncovered(plan.ownFrom(i), plan.to(i), countDue);
      }
      if (present) {
        countPastGrace(Figure.LATE, Finding.LATE, beforeFirst);
        countPastGrace(Figure.LEFT_EARLY, Finding.LEFT_EARLY, sinceLast);
      }
    }
  }

  private void countDue(long from, long to) {
    Spans worked = time.worked();
    long open = from;
    for (int i = worked.firstEndingAfter(from); i < worked.size() && worked.from(i) < to; i++) {
      miss(worked.from(i) - open);
      ledger.set(Fact.GAP, day, present ? ledger.get(Fact.GAP, day) + sinceLast : 0);
      beforeFirst = present ? beforeFirst : sinceLast;
      present = true;
      sinceLast = 0;
      open = worked.to(i);
    }
    miss(to - open);
  }

  private void miss(long millis) {
    if (millis > 0) {
      ledger.add(Figure.MISSING, day, millis);
      sinceLast += millis;
    }
  }

  private void countPastGrace(Figure figure, Finding finding, long millis) {
    if (millis > grace) {
      ledger.add(figure, day, millis);
      ledger.find(finding, day);
    }
  }
}
