package org.shiftlens.attendance.days;

import org.shiftlens.attendance.settings.Finding;
import org.shiftlens.time.SpanConsumer;
import org.shiftlens.time.Spans;

/** Finds who came late, left early or was away in between, by the times that they clocked. */
final class Punctuality {
  private final Ledger ledger;
  private final PersonTime time;
  private final long grace;
  private final Spans stated = new Spans();
  private final Spans deducted = new Spans();

  /** The part of the person's presence that the day in hand can meet. */
  private final Spans present = new Spans();

  private final SpanConsumer addPresent = present::add;
  private int position;

  Punctuality(Ledger ledger, PersonTime time, long grace) {
    this.ledger = ledger;
    this.time = time;
    this.grace = grace;
  }

  /** Prepares for the person whose time is loaded. */
  void load() {
    position = 0;
    PersonTime.fill(stated, time.work().statedBreaks());
    PersonTime.fill(deducted, time.work().deductedBreaks());
  }

  /**
   * Checks a day on which the person worked.
   *
   * @param planned when they must be there: of flexitime, the core time
   * @param due the part of that which is not on leave
   * @param frame the time, not on leave, in which being there counts as having come
   * @param pause how much of the due time may be a break
   * @param credited leave that has no place in the day, and so may be any of the time missed
   */
  void check(int day, Spans planned, Spans due, Spans frame, long pause, long credited) {
    if (frame.isEmpty()) {
      return;
    }
    present.clear();
    position =
        time.present().coveredNext(position, frame.from(0), frame.to(frame.size() - 1), addPresent);
    long first = Long.MAX_VALUE;
    long last = Long.MIN_VALUE;
    for (int part = 0; part < frame.size(); part++) {
      for (int i = present.firstEndingAfter(frame.from(part));
          i < present.size() && present.from(i) < frame.to(part);
          i++) {
        first = Math.min(first, Math.max(frame.from(part), present.from(i)));
        last = Math.min(frame.to(part), present.to(i));
      }
    }
    if (first > last) {
      return;
    }
    long late = due.lengthWithin(Long.MIN_VALUE, first);
    long early = due.lengthWithin(last, Long.MAX_VALUE);
    long gap =
        time.work().hasBreaks()
            ? missedBetween(day, planned, due, first, last)
            : due.length() - late - early - shared(due, present);
    long allowed = pause;
    // Whoever has the morning off comes after lunch, and whoever has the afternoon off goes before.
    if (allowed > 0
        && 3 * (planned.lengthWithin(Long.MIN_VALUE, first) - late) >= planned.length()) {
      long excused = Math.min(allowed, late);
      late -= excused;
      allowed -= excused;
    }
    if (allowed > 0
        && 3 * (planned.lengthWithin(last, Long.MAX_VALUE) - early) >= planned.length()) {
      long excused = Math.min(allowed, early);
      early -= excused;
      allowed -= excused;
    }
    if (credited == 0) {
      countPastGrace(Figure.LATE, Finding.LATE, day, late);
      countPastGrace(Figure.LEFT_EARLY, Finding.LEFT_EARLY, day, early);
    }
    if (gap - allowed - credited > grace) {
      ledger.set(Fact.GAP, day, gap - allowed - credited);
      ledger.find(Finding.GAP, day);
    }
  }

  /** The time that two sets share; the first is the short one. */
  static long shared(Spans few, Spans many) {
    return shared(few, many, Long.MIN_VALUE, Long.MAX_VALUE);
  }

  /** A deducted break was not taken, and a stated one can only be too long if the plan has one. */
  private long missedBetween(int day, Spans planned, Spans due, long first, long last) {
    boolean plansBreak =
        ledger.get(Figure.PLANNED_BREAK, day) > 0
            || time.plannedShifts()
                    .gaps()
                    .lengthWithin(planned.from(0), planned.to(planned.size() - 1))
                > 0;
    return due.lengthWithin(first, last)
        - shared(due, time.worked())
        - shared(due, deducted)
        - (plansBreak ? 0 : shared(due, stated, first, last));
  }

  private static long shared(Spans few, Spans many, long from, long to) {
    long length = 0;
    for (int i = 0; i < few.size(); i++) {
      length += many.lengthWithin(Math.max(from, few.from(i)), Math.min(to, few.to(i)));
    }
    return length;
  }

  private void countPastGrace(Figure figure, Finding finding, int day, long millis) {
    if (millis > grace) {
      ledger.add(figure, day, millis);
      ledger.find(finding, day);
    }
  }
}
