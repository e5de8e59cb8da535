package org.shiftlens.attendance.days;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import org.shiftlens.attendance.people.Leave;
import org.shiftlens.attendance.people.Workforce;
import org.shiftlens.attendance.settings.Counting;
import org.shiftlens.records.RowSpans;
import org.shiftlens.records.punches.PairedLog;
import org.shiftlens.schedule.Flex;
import org.shiftlens.schedule.Occurrences;
import org.shiftlens.schedule.PlannedTime;
import org.shiftlens.table.rows.RowGroups;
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

  /** Hears of work, with the day on which it counts. */
  @FunctionalInterface
  public interface WorkConsumer {
    void accept(long from, long to, int day);
  }

  /** Work that resumes this soon goes on with its shift, even past midnight. */
  public static final long LONGEST_BREAK = Shifts.SAME_SHIFT;

  private static final Spans NO_TIME = new Spans(0);
  private static final long LONGEST_NIGHT = 16 * Millis.HOUR;

  private final Workforce workforce;
  private final Counting counting;
  private final Zone zone;
  private final DateRange days;
  private final Occurrences cursor;
  private final PlannedTime plan = new PlannedTime();
  private final SpanList records = new SpanList();
  private final SpanList looseEnds = new SpanList();
  private final IntArrayList recordDays = new IntArrayList();
  private final IntSet untimedDays = new IntOpenHashSet();
  private final Spans present = new Spans();
  private final Spans worked = new Spans();
  private final NetWork work;
  private final PlannedShifts plannedShifts;
  private boolean shiftsLoaded;
  private int person;

  PersonTime(DayRows.Count request, DateRange days) {
    this.workforce = request.workforce();
    this.counting = request.counting();
    this.zone = workforce.zone();
    this.days = days;
    this.cursor = new Occurrences(workforce.sheet().schedule());
    this.work = new NetWork(request);
    this.plannedShifts = new PlannedShifts(request);
  }

  public PersonTime load(int person) {
    this.person = person;
    loadRecords();
    long earliest = zone.startOf(days.firstDay());
    long latest = zone.startOf(days.lastDay());
    present.clear();
    for (int i = 0; i < records.size(); i++) {
      present.add(from(i), to(i));
    }
    if (!present.isEmpty()) {
      earliest = Math.min(earliest, present.from(0));
      latest = Math.max(latest, present.to(present.size() - 1));
    }
    plan.clear();
    workforce.addDue(person, zone.dayOf(earliest) - 1, zone.dayOf(latest) + 1, cursor, plan);
    untimedDays.clear();
    for (int i = 0; plan.hasFlexitime() && i < plan.size(); i++) {
      if (!plan.hasTimes(i)) {
        untimedDays.add(plan.day(i));
      }
    }
    shiftsLoaded = false;
    recordDays.clear();
    for (int i = 0; i < records.size(); i++) {
      recordDays.add(dayOf(records.from(i), records.to(i)));
    }
    if (!untimedDays.isEmpty()) {
      joinNights();
    }
    work.load(this, person);
    if (work.hasBreaks()) {
      fill(worked, work.pieces());
    }
    return this;
  }

  public PlannedTime plan() {
    return plan;
  }

  /** Adds when the person has to be there for an occurrence: all of it, or its core time. */
  public void addCore(int occurrence, SpanList cores) {
    Flex flex = plan.flex(occurrence);
    if (flex == null) {
      cores.add(plan.from(occurrence), plan.to(occurrence), 0);
    } else {
      cores.add(flex.coreFrom(), flex.coreTo(), 0);
    }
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

  /** The time that the records cover, with any breaks in them. */
  public Spans present() {
    return present;
  }

  /** That time without unpaid breaks. */
  public Spans worked() {
    return work.hasBreaks() ? worked : present;
  }

  /** The same in pieces, each with the day of its record. */
  public SpanList workedPieces() {
    return work.pieces();
  }

  /** Gives the work that counts, in order of time. A piece may be empty. */
  public void countedWork(WorkConsumer pieces) {
    cutAtPlan(
        pieces,
        !counting.limitsWork()
            ? pieces
            : (from, to, day) ->
                plannedShifts()
                    .counted(from, to, day, (start, end) -> pieces.accept(start, end, day)));
  }

  /**
   * Gives all work in order of time, as it lies within the plan or outside it. A piece may be
   * empty.
   */
  void cutAtPlan(WorkConsumer within, WorkConsumer outside) {
    SpanList pieces = workedPieces();
    for (int piece = 0; piece < pieces.size(); piece++) {
      int recordDay = pieces.tag(piece);
      WorkConsumer unplanned = isUntimed(recordDay) ? within : outside;
      long open = pieces.from(piece);
      long to = pieces.to(piece);
      for (int i = plan.firstEndingAfter(open); i < plan.size() && plan.from(i) < to; i++) {
        long start = Math.max(open, plan.from(i));
        long end = Math.min(to, plan.to(i));
        if (start < end && plan.hasTimes(i)) {
          unplanned.accept(open, start, recordDay);
          within.accept(start, end, plan.day(i));
          open = end;
        }
      }
      unplanned.accept(open, to, recordDay);
    }
  }

  NetWork work() {
    return work;
  }

  /** Worked out when first asked for, since only breaks and limits need them. */
  PlannedShifts plannedShifts() {
    if (!shiftsLoaded) {
      plannedShifts.load(this);
      shiftsLoaded = true;
    }
    return plannedShifts;
  }

  boolean isMidnight(long instant) {
    return zone.startOf(zone.dayOf(instant)) == instant;
  }

  /** Makes a set hold just the time of some spans that are in order. */
  static void fill(Spans set, SpanList spans) {
    set.clear();
    for (int i = 0; i < spans.size(); i++) {
      set.add(spans.from(i), spans.to(i));
    }
  }

  /** The day of the occurrence that a span overlaps most, or else the one on which it starts. */
  public int dayOf(long from, long to) {
    int best = -1;
    long most = 0;
    for (int i = plan.firstEndingAfter(from); i < plan.size() && plan.from(i) < to; i++) {
      long shared = Math.min(to, plan.to(i)) - Math.max(from, plan.from(i));
      if (shared > most && plan.hasTimes(i)) {
        best = i;
        most = shared;
      }
    }
    return best < 0 ? zone.dayOf(from) : plan.day(best);
  }

  /** The same for a span that may be just the instant of a bad record or lone punch. */
  public int dayOfSpanOrLooseEnd(long from, long to) {
    return from == to ? workforce.dayOfLooseEnd(from, plan) : dayOf(from, to);
  }

  /** The day on which a record's time outside the plan counts. Rounding does not move it. */
  public int dayOfRecord(int record) {
    return recordDays.getInt(record);
  }

  public int dayOfLooseEnd(int index) {
    return workforce.dayOfLooseEnd(looseEnds.from(index), plan);
  }

  /** The planned time that is on leave. A credit has no place in it. */
  public Spans onLeave() {
    return onLeave((day, type, from, to) -> {});
  }

  /** The same, telling of each piece once, in the order in which the entries win. */
  Spans onLeave(LeaveConsumer pieces) {
    Leave leave = workforce.leave();
    Spans claimed = NO_TIME;
    for (Leave.Entry entry : leave.of(person)) {
      if (entry.credit() == null && leave.typeOf(entry).earns()) {
        Spans earlier = claimed;
        Spans covered = new Spans();
        plannedIn(
            entry,
            (day, type, from, to) -> {
              covered.add(from, to);
              earlier.uncovered(from, to, (start, end) -> pieces.accept(day, type, start, end));
            });
        claimed = covered.isEmpty() ? claimed : claimed.union(covered);
      }
    }
    return claimed;
  }

  /** Tells of the planned time that an entry without a credit covers. */
  void plannedIn(Leave.Entry entry, LeaveConsumer pieces) {
    for (int i = plan.firstEndingAfter(entry.from());
        i < plan.size() && plan.from(i) < entry.to();
        i++) {
      int day = plan.day(i);
      long from = Math.max(entry.from(), plan.ownFrom(i));
      long to = Math.min(entry.to(), plan.to(i));
      if (day >= entry.firstDay() && day <= entry.lastDay() && from < to) {
        pieces.accept(day, entry.type(), from, to);
      }
    }
  }

  /**
   * Whether weekly hours plan the day without any times, so that all its work lies within the plan.
   */
  public boolean isUntimed(int day) {
    return !untimedDays.isEmpty() && untimedDays.contains(day);
  }

  /** With no times to go by, work that resumes after a break past midnight stays with its night. */
  private void joinNights() {
    long start = 0;
    for (int i = 0; i < records.size(); i++) {
      int last = i == 0 ? Integer.MIN_VALUE : recordDays.getInt(i - 1);
      int day = recordDays.getInt(i);
      if (day == last + 1
          && (isUntimed(last) || isUntimed(day))
          && plan.within(records.from(i), records.to(i)) == 0
          && Shifts.goesOn(last, day, records.from(i) - records.to(i - 1))
          && records.to(i) - start <= LONGEST_NIGHT) {
        recordDays.set(i, last);
      } else if (day != last) {
        start = records.from(i);
      }
    }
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
