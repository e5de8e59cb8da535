package org.shiftlens.scheduleedit;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.shiftlens.analysis.Outcome;
import org.shiftlens.analysis.Total;
import org.shiftlens.analysis.Totals;
import org.shiftlens.compare.Comparison;
import org.shiftlens.records.Timesheet;
import org.shiftlens.schedule.ScheduleColumns;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Table;
import org.shiftlens.table.rows.Identifiers;
import org.shiftlens.time.Spans;
import org.shiftlens.timeline.Bars;
import org.shiftlens.timeline.Lane;
import org.shiftlens.timeline.Shade;
import org.shiftlens.timeline.Timeline;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/**
 * A comparison's totals, and each group's share of them.
 *
 * <p>The shares are cut from the comparison's own lanes, so somebody who changes group is missing
 * in each only while they follow its schedule.
 */
public record GroupTotals(Totals all, Map<Group, Totals> ofGroup) {
  private static final List<Shade> SHADES = List.of(Shade.OVERLAP, Shade.MISSING, Shade.OUTSIDE);

  /** Runs the comparison. */
  public static GroupTotals ofToday(Comparison comparison, Inputs inputs, Progress progress) {
    Outcome outcome = comparison.run(inputs, new Memo(), progress.part(0, 0.4));
    return of(comparison, outcome, progress.part(0.4, 1));
  }

  /** Runs the comparison with the proposed table in the place of today's. */
  public static GroupTotals ofProposed(Comparison todays, Inputs inputs, Progress progress) {
    Table proposed = inputs.get(Slot.PROPOSED);
    ScheduleSettings schedule = todays.schedule();
    ScheduleColumns columns =
        WeekColumns.ofProposed(schedule.columns(), inputs.get(Slot.INTERVALS), proposed);
    Map<Slot, Table> tables = new EnumMap<>(inputs.tables());
    tables.put(Slot.INTERVALS, proposed);
    return ofToday(
        new Comparison(todays.records(), schedule.withColumns(columns), todays.options()),
        new Inputs(tables, inputs.zone()),
        progress);
  }

  /** Takes the outcome of that comparison. */
  public static GroupTotals of(Comparison comparison, Outcome outcome, Progress progress) {
    Totals all = outcome.totals(progress.part(0, 0.7));
    Timeline timeline = outcome.timeline(Progress.NONE).orElse(null);
    if (timeline == null) {
      return new GroupTotals(all, Map.of());
    }
    Identifiers identifiers =
        Identifiers.match(
            List.of(
                new Identifiers.Side(timeline.lower().source(), comparison.records().identifiers()),
                new Identifiers.Side(
                    timeline.upper().source(), comparison.schedule().columns().identifiers())));
    long[][] sums = new long[identifiers.count()][SHADES.size()];
    int done = 0;
    for (Lane lane : timeline.lanes()) {
      progress.report(0.7 + 0.3 * done++ / timeline.lanes().size());
      Map<Integer, Spans> worked = byGroup(lane.lower(), identifiers.groups(Timesheet.RECORDS));
      Map<Integer, Spans> planned = byGroup(lane.upper(), identifiers.groups(Timesheet.SCHEDULE));
      for (int index = 0; index < SHADES.size(); index++) {
        Shade shade = SHADES.get(index);
        for (Map.Entry<Integer, Spans> time :
            (shade == Shade.MISSING ? planned : worked).entrySet()) {
          Spans share = time.getValue().intersection(lane.shade(shade));
          if (shade == Shade.OVERLAP && worked.size() > 1) {
            share = share.intersection(planned.getOrDefault(time.getKey(), new Spans()));
          }
          sums[time.getKey()][index] += share.length();
        }
      }
    }
    Map<Group, Totals> ofGroup = new HashMap<>();
    for (int group = 0; group < sums.length; group++) {
      int side =
          identifiers.firstRow(Timesheet.SCHEDULE, group) >= 0
              ? Timesheet.SCHEDULE
              : Timesheet.RECORDS;
      int row = identifiers.firstRow(side, group);
      if (row >= 0) {
        ofGroup.put(Group.of(identifiers.side(side), row), totalsOf(sums[group]));
      }
    }
    return new GroupTotals(all, ofGroup);
  }

  /** All zero for a group that has neither records nor intervals. */
  public Totals shareOf(Group group) {
    return ofGroup.getOrDefault(group, totalsOf(new long[SHADES.size()]));
  }

  private static Totals totalsOf(long[] sums) {
    return new Totals(
        IntStream.range(0, sums.length)
            .mapToObj(index -> Total.ofHours(SHADES.get(index), sums[index]))
            .toList(),
        "");
  }

  private static Map<Integer, Spans> byGroup(Bars bars, int[] groupOfRow) {
    Int2ObjectOpenHashMap<Spans> time = new Int2ObjectOpenHashMap<>();
    for (int bar = 0; bar < bars.spans().size(); bar++) {
      time.computeIfAbsent(groupOfRow[bars.rows()[bar]], (int group) -> new Spans())
          .add(bars.spans().from(bar), bars.spans().to(bar));
    }
    return time;
  }
}
