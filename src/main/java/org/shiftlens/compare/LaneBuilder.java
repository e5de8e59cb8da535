package org.shiftlens.compare;

import it.unimi.dsi.fastutil.ints.IntArrayList;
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
import org.shiftlens.time.Millis;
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

  // The lane's records. Fetched in one go, they wait for memory far less.
  private int[] ownRows = {};
  private long[] ownFrom = {};
  private long[] ownTo = {};
  private int[] ownGroups = {};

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
    fetch(byLane.rowsOf(lane));
    plannedGroupDays.clear();
    groups.clear();
    parts = new Flexitime.Builder();

    planPeriod(ownGroups.length == 0 ? ownGroup : ownGroups[0]);
    Spans due = flexible ? parts.required() : planned.union();
    for (int at = 0; at < ownRows.length; at++) {
      addRecord(ownRows[at], ownFrom[at], ownTo[at], ownGroups[at]);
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

  private void fetch(int[] rows) {
    long[] from = records.from();
    long[] to = records.to();
    int[] groupOfRow = sheet.groups();
    ownRows = rows;
    ownFrom = new long[rows.length];
    ownTo = new long[rows.length];
    ownGroups = new int[rows.length];
    for (int at = 0; at < rows.length; at++) {
      ownFrom[at] = from[rows[at]];
      ownTo[at] = to[rows[at]];
      ownGroups[at] = groupOfRow[rows[at]];
    }
  }

  private void planPeriod(int firstGroup) {
    IntArrayList followed = IntArrayList.of(firstGroup);
    long followedUntil = Long.MIN_VALUE;
    int at = 0;
    for (int day = period.firstDay(), last = period.lastDay(); day <= last; day++) {
      long midnight = sheet.zone().startOf(day + 1);
      for (; at < ownRows.length && ownFrom[at] < midnight; at++) {
        if (ownFrom[at] >= followedUntil) {
          followed.clear();
          followedUntil =
              day > period.firstDay()
                  ? midnight
                  : sheet.zone().startOf(sheet.zone().dayOf(ownFrom[at]) + 1);
        }
        followed.add(ownGroups[at]);
      }
      for (int each = 0; each < followed.size(); each++) {
        int group = followed.getInt(each);
        if (plannedGroupDays.add(key(group, day))) {
          groups.add(group);
          showPlan(group, day);
        }
      }
    }
  }

  private void addRecord(int record, long from, long to, int group) {
    if (to == Millis.NONE) {
      bad.add(from, from, record);
      return;
    }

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
    for (int each = 0; each < unplannedDays.size(); each++) {
      showPlan(group, unplannedDays.getInt(each));
    }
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
