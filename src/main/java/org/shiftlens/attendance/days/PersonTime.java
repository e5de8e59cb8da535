package org.shiftlens.attendance.days;

import org.shiftlens.attendance.options.Counting;
import org.shiftlens.attendance.people.Leave;
import org.shiftlens.attendance.people.Workforce;
import org.shiftlens.records.PairedLog;
import org.shiftlens.records.RowSpans;
import org.shiftlens.schedule.Occurrences;
import org.shiftlens.schedule.PlannedTime;
import org.shiftlens.table.RowGroups;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Millis;
import org.shiftlens.time.SpanList;
import org.shiftlens.time.Spans;
import org.shiftlens.time.Zone;

/** One person's plan, records and leave around some days, as spans. Made to be reused. */
public final class PersonTime {
  /** Hears of planned time that leave of a type covers. */
  @FunctionalInterface
  interface LeaveConsumer {
    void accept(int day, int type, long from, long to);
  }

  private final Workforce workforce;
  private final Counting counting;
  private final Zone zone;
  private final DateRange days;
  private final Occurrences cursor;
  private final PlannedTime plan = new PlannedTime();
  private final SpanList records = new SpanList();
  private final SpanList looseEnds = new SpanList();
  private final Spans worked = new Spans();
  private int person;

  public PersonTime(Workforce workforce, Counting counting, DateRange days) {
    this.workforce = workforce;
    this.counting = counting;
    this.zone = workforce.zone();
    this.days = days;
    this.cursor = new Occurrences(workforce.sheet().schedule());
  }

  public PersonTime load(int person) {
    this.person = person;
    loadRecords();
    long earliest = zone.startOf(days.firstDay());
    long latest = zone.startOf(days.lastDay());
    worked.clear();
    for (int i = 0; i < records.size(); i++) {
      worked.add(from(i), to(i));
    }
    if (!worked.isEmpty()) {
      earliest = Math.min(earliest, worked.from(0));
      latest = Math.max(latest, worked.to(worked.size() - 1));
    }
    plan.clear();
    workforce.addDue(person, zone.dayOf(earliest) - 1, zone.dayOf(latest) + 1, cursor, plan);
    return this;
  }

  public PlannedTime plan() {
    return plan;
  }

  /** As they were clocked, by start, each with its row of the input or -1. */
  public SpanList records() {
    return records;
  }

  /** A record's start as it counts: rounded. */
  public long from(int record) {
    return counting.round(records.from(record), true, zone);
  }

  public long to(int record) {
    return counting.round(records.to(record), false, zone);
  }

  /** The instants of bad records and lone punches, each with its row. */
  public SpanList looseEnds() {
    return looseEnds;
  }

  public Spans worked() {
    return worked;
  }

  /** The day of the occurrence that a span overlaps most, or else the one on which it starts. */
  public int dayOf(long from, long to) {
    int best = -1;
    long most = 0;
    for (int i = plan.firstEndingAfter(from); i < plan.size() && plan.from(i) < to; i++) {
      long shared = Math.min(to, plan.to(i)) - Math.max(from, plan.from(i));
      if (shared > most) {
        best = i;
        most = shared;
      }
    }
    return best < 0 ? zone.dayOf(from) : plan.day(best);
  }

  /** The day on which a record's time outside the plan counts. Rounding does not move it. */
  public int dayOfRecord(int record) {
    return dayOf(records.from(record), records.to(record));
  }

  public int dayOfLooseEnd(int index) {
    return workforce.dayOfLooseEnd(looseEnds.from(index), plan);
  }

  /** The planned time that is on leave. */
  public Spans onLeave() {
    return onLeave((day, type, from, to) -> {});
  }

  /** The same, telling of each piece once. */
  Spans onLeave(LeaveConsumer pieces) {
    Spans claimed = new Spans(0);
    for (Leave.Entry entry : workforce.leave().of(person)) {
      Spans covered = new Spans();
      for (int i = plan.firstEndingAfter(entry.from());
          i < plan.size() && plan.from(i) < entry.to();
          i++) {
        int day = plan.day(i);
        long from = Math.max(entry.from(), plan.ownFrom(i));
        long to = Math.min(entry.to(), plan.to(i));
        if (day >= entry.firstDay() && day <= entry.lastDay() && from < to) {
          covered.add(from, to);
          claimed.uncovered(from, to, (start, end) -> pieces.accept(day, entry.type(), start, end));
        }
      }
      claimed = covered.isEmpty() ? claimed : claimed.union(covered);
    }
    return claimed;
  }

  private void loadRecords() {
    long start = zone.startOf(days.firstDay());
    long end = zone.startOf(days.lastDay() + 1);
    RowSpans all = workforce.sheet().records();
    RowGroups byPerson = workforce.byPerson();
    records.clear();
    looseEnds.clear();
    for (int at = byPerson.start(person); at < byPerson.end(person); at++) {
      int row = byPerson.row(at);
      long from = all.from()[row];
      long to = all.to()[row];
      if (to > start && from < end && from < to) {
        records.add(from, to, row);
      } else if (to == Millis.NONE && from >= start && from < end) {
        looseEnds.add(from, from, row);
      }
    }
    for (PairedLog.Completed record : workforce.worked().suppliedFor(person)) {
      if (record.to() > start && record.from() < end && record.from() < record.to()) {
        records.add(record.from(), record.to(), record.row());
      }
    }
    records.sort();
  }
}
