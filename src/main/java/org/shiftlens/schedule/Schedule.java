package org.shiftlens.schedule;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.HashMap;
import java.util.Map;
import org.shiftlens.table.RowGroups;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Zone;

/** What each group plans on each day. Ask it through {@link Occurrences}. */
public final class Schedule {
  private static final int KINDS = DayNames.HOLIDAY + 1;

  private final ScheduleRows rows;
  private final Holidays holidays;
  private final Zone zone;
  private final DayPlan[] plans;

  /** Takes the group of each schedule row; a group may have no rows. */
  public Schedule(
      ScheduleRows rows,
      int[] groupOfRow,
      int groupCount,
      Holidays holidays,
      ScheduleSettings settings,
      Zone zone) {
    this.rows = rows;
    this.holidays = holidays;
    this.zone = zone;
    this.plans = new DayPlan[groupCount * KINDS];
    RowGroups groups = RowGroups.of(rows.count(), row -> groupOfRow[row], groupCount);
    Map<IntList, DayPlan> planOfRows = new HashMap<>();
    for (int group = 0; group < groupCount; group++) {
      for (int kind = 0; kind < KINDS; kind++) {
        IntList valid = new IntArrayList();
        for (int at = groups.start(group); at < groups.end(group); at++) {
          if ((rows.days()[groups.row(at)] & (1 << kind)) != 0) {
            valid.add(groups.row(at));
          }
        }
        plans[group * KINDS + kind] =
            planOfRows.computeIfAbsent(valid, same -> DayPlan.of(rows, same, settings));
      }
    }
  }

  public ScheduleRows rows() {
    return rows;
  }

  public Holidays holidays() {
    return holidays;
  }

  public Zone zone() {
    return zone;
  }

  DayPlan plan(int group, int day) {
    return plans[group * KINDS + (holidays.contains(day) ? DayNames.HOLIDAY : Millis.weekday(day))];
  }
}
