package org.shiftlens.compare;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntIterator;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.List;
import java.util.Map;
import org.shiftlens.records.RowSpans;
import org.shiftlens.records.Timesheet;
import org.shiftlens.schedule.Occurrences;
import org.shiftlens.table.rows.RowGroups;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.SpanList;
import org.shiftlens.time.Spans;
import org.shiftlens.timeline.Bars;
import org.shiftlens.timeline.Flexitime;
import org.shiftlens.timeline.Lane;
import org.shiftlens.timeline.Shade;

/**
 * Works out one lane after another.
 *
 * <p>On each day a lane follows the schedules of its records of that day. On a day without records
 * it keeps those of its latest day with some, or before any, of its first.
 */
final class LaneBuilder {
  private final Timesheet sheet;
  private final RowSpans records;
  private final DateRange period;
  private final RowGroups byLane;
  private final Occurrences occurrences;

  private final SpanList planned = new SpanList();

  private final SpanList worked = new SpanList();
  private final SpanList overlap = new SpanList();
  private final SpanList bad = new SpanList();
  private final LongSet plannedGroupDays = new LongOpenHashSet();
  private final IntList unplannedDays = new IntArrayList();
  private final IntSet groups = new IntLinkedOpenHashSet();
  private final boolean flexible;
  private Flexitime.Builder parts = new Flexitime.Builder();

  /** Takes each lane's records in the order of their starts. */
  LaneBuilder(Timesheet sheet, DateRange period, RowGroups byLane) {
    this.sheet = sheet;
    this.records = sheet.records();
    this.period = period;
    this.byLane = byLane;
    this.flexible = sheet.schedule().rows().flex().any();
    this.occurrences = new Occurrences(sheet.schedule());
  }

  /** The lane follows {@code ownGroup} if it has no records to tell. */
  Lane build(int lane, String name, int ownGroup) {
    List.of(planned, worked, overlap, bad).forEach(SpanList::clear);
    plannedGroupDays.clear();
    groups.clear();
    parts = new Flexitime.Builder();

    planPeriod(
        lane, byLane.size(lane) == 0 ? ownGroup : sheet.groups()[byLane.row(byLane.start(lane))]);
    Spans due = flexible ? parts.required() : planned.union();
    for (int at = byLane.start(lane); at < byLane.end(lane); at++) {
      addRecord(byLane.row(at));
    }
    Spans present = worked.union();
    Spans within = overlap.union();
    Map<Shade, Spans> shades =
        Map.of(
            Shade.OVERLAP,
            within,
            Shade.MISSING,
            due.minus(present),
            Shade.OUTSIDE,
            present.minus(within));
    return new Lane(
        name,
        Lane.detailOf(name, groups, sheet.identifiers()),
        Bars.of(planned),
        Bars.of(worked),
        shades,
        Bars.of(bad),
        parts.build());
  }

  private void planPeriod(int lane, int firstGroup) {
    IntSet followed = new IntLinkedOpenHashSet(new int[] {firstGroup});
    int followedDay = Integer.MIN_VALUE;
    int at = byLane.start(lane);
    for (int day = period.firstDay(); day <= period.lastDay(); day++) {
      long midnight = sheet.zone().startOf(day + 1);
      for (; at < byLane.end(lane) && records.from()[byLane.row(at)] < midnight; at++) {
        int recordDay = sheet.zone().dayOf(records.from()[byLane.row(at)]);
        if (recordDay != followedDay) {
          followed.clear();
          followedDay = recordDay;
        }
        followed.add(sheet.groups()[byLane.row(at)]);
      }
      for (IntIterator each = followed.iterator(); each.hasNext(); ) {
        int group = each.nextInt();
        groups.add(group);
        plannedGroupDays.add(key(group, day));
        showPlan(group, day);
      }
    }
  }

  private void addRecord(int record) {
    long from = records.from()[record];
    if (!records.isGood(record)) {
      bad.add(from, from, record);
      return;
    }
    long to = records.to()[record];
    int group = sheet.groups()[record];
    worked.add(from, to, record);
    occurrences.overlapping(group, from, to);
    unplannedDays.clear();
    for (int i = 0; i < occurrences.size(); i++) {
      overlap.add(Math.max(from, occurrences.from(i)), Math.min(to, occurrences.to(i)), record);
      if (plannedGroupDays.add(key(group, occurrences.day(i)))) {

        unplannedDays.add(occurrences.day(i));
      }
    }
    // A record outside the period still shows the plan that it overlaps.
    unplannedDays.forEach((int day) -> showPlan(group, day));
  }

  private void showPlan(int group, int day) {
    occurrences.ofDay(group, day);
    for (int i = 0; i < occurrences.size(); i++) {
      planned.add(occurrences.from(i), occurrences.to(i), occurrences.row(i));
      if (flexible) {
        parts.addBar(occurrences.from(i), occurrences.to(i), occurrences.flex(i));
      }
    }
  }

  private static long key(int group, int day) {
    return ((long) group << Integer.SIZE) + day;
  }
}
