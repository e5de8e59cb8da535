package org.shiftlens.compare;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import org.shiftlens.records.RowSpans;
import org.shiftlens.records.Timesheet;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.rows.Identifiers;
import org.shiftlens.table.rows.RowGroups;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Millis;
import org.shiftlens.timeline.Lane;
import org.shiftlens.timeline.Shade;
import org.shiftlens.work.Chunks;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Memory;
import org.shiftlens.work.Progress;

/**
 * The comparison lane by lane, whichever result is chosen.
 *
 * <p>There is a lane for each value of the lane columns, and one for each schedule without records.
 *
 * @param laneOfRecord an index into {@code lanes}
 */
record CompareLanes(List<Lane> lanes, int[] laneOfRecord, int[] laneOfGroup) {
  private static final Texts TEXTS = Texts.of(CompareLanes.class);
  private static final int BYTES_PER_LANE_DAY = 64;

  /** The step that builds them. */
  record Build(Timesheet sheet, List<ColumnRef> columns, DateRange period)
      implements Memo.Step<CompareLanes> {
    @Override
    public CompareLanes compute(Progress progress) {
      return of(sheet, columns, period, progress);
    }
  }

  long total(Shade shade) {
    return lanes.stream().mapToLong(lane -> lane.shade(shade).length()).sum();
  }

  private static CompareLanes of(
      Timesheet sheet, List<ColumnRef> columns, DateRange period, Progress progress) {
    RowSpans records = sheet.records();
    Identifiers values = Identifiers.of(records.table(), columns);
    Identifiers groups = sheet.identifiers();

    String unnamed = TEXTS.get(columns.isEmpty() ? "lane.all" : "lane.empty");
    List<String> names = new ArrayList<>();
    IntList firstGroups = new IntArrayList();
    int[] laneOfValue = new int[values.count()];
    for (int value : values.groupsOn(0).toArray()) {
      laneOfValue[value] = names.size();
      names.add(values.label(value, unnamed));
      firstGroups.add(sheet.groups()[values.firstRow(0, value)]);
    }
    int[] laneOfRecord = Identifiers.translated(values.groups(0), laneOfValue);
    int[] laneOfGroup = new int[groups.count()];
    for (int group = 0; group < groups.count(); group++) {
      int record = groups.firstRow(Timesheet.RECORDS, group);
      laneOfGroup[group] = record >= 0 ? laneOfRecord[record] : names.size();
      if (record < 0 && groups.firstRow(Timesheet.SCHEDULE, group) >= 0) {
        names.add(groups.label(group, unnamed));
        firstGroups.add(group);
      }
    }
    if (!Memory.hasRoomFor((long) names.size() * period.dayCount() * BYTES_PER_LANE_DAY)) {
      throw new Refusal(TEXTS.get("tooManyLanes", names.size(), period.dayCount()));
    }

    RowGroups byLane =
        RowGroups.sorted(
            row -> records.from()[row] == Millis.NONE ? -1 : laneOfRecord[row],
            names.size(),
            records.from(),
            progress.part(0, 0.2));
    Lane[] lanes = new Lane[names.size()];
    Chunks.ofGroups(lanes.length)
        .run(
            progress.part(0.2, 1),
            (chunk, first, end) -> {
              LaneBuilder builder = new LaneBuilder(sheet, period, byLane);
              for (int lane = first; lane < end; lane++) {

                lanes[lane] = builder.build(lane, names.get(lane), firstGroups.getInt(lane));
              }
            });
    return new CompareLanes(List.of(lanes), laneOfRecord, laneOfGroup);
  }
}
