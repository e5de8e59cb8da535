package org.shiftlens.join;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.shiftlens.records.RecordDays;
import org.shiftlens.records.RowSpans;
import org.shiftlens.table.rows.Identifiers;
import org.shiftlens.table.rows.RowGroups;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Millis;
import org.shiftlens.time.SpanIndex;
import org.shiftlens.time.Zone;
import org.shiftlens.timeline.Bars;
import org.shiftlens.timeline.Lane;
import org.shiftlens.work.Chunks;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Memory;
import org.shiftlens.work.Progress;

/**
 * One lane for each identifier: its targets above, its join rows below. Those with targets come
 * first, as the target table lists them.
 *
 * @param days those of the targets, or without any, of the join rows
 */
record JoinLanes(List<Lane> lanes, int[] laneOfGroup, DateRange days) {
  private static final Texts TEXTS = Texts.of(JoinLanes.class);
  private static final long BYTES_PER_BAR = 32;
  private static final long BYTES_PER_LANE = 512;

  /** An end further off than this, such as 31 December 9999, stands for "open". */
  private static final int LONGEST_TAIL_DAYS = 366;

  /** The step that builds them; empty if no row is good. */
  record Build(JoinTables tables) implements Memo.Step<Optional<JoinLanes>> {
    @Override
    public Optional<JoinLanes> compute(Progress progress) {
      return daysOf(tables.targets(), tables.zone())
          .or(() -> daysOf(tables.joined(), tables.zone()))
          .map(days -> of(tables, days, progress));
    }
  }

  private static Optional<DateRange> daysOf(RowSpans spans, Zone zone) {
    return RecordDays.of(spans, zone)
        .map(RecordDays::main)
        .map(
            starts -> {
              long limit = zone.startOf(starts.lastDay() + LONGEST_TAIL_DAYS);
              long end =
                  Arrays.stream(spans.to())
                      .filter(to -> to < limit)
                      .reduce(zone.startOf(starts.lastDay()), Math::max);
              return DateRange.ofDays(starts.firstDay(), zone.dayOf(end));
            });
  }

  private static JoinLanes of(JoinTables tables, DateRange days, Progress progress) {
    Identifiers identifiers = tables.identifiers();
    int[] groups =
        IntStream.range(0, identifiers.count())
            .filter(
                group ->
                    identifiers.firstRow(JoinTables.TARGET, group) >= 0
                        || identifiers.firstRow(JoinTables.JOIN, group) >= 0)
            .toArray();
    long bars = (long) tables.targets().count() + tables.joined().count();
    if (!Memory.hasRoomFor(bars * BYTES_PER_BAR + groups.length * BYTES_PER_LANE)) {
      throw new Refusal(TEXTS.get("tooManyBars", bars, groups.length));
    }
    int[] laneOfGroup = new int[identifiers.count()];
    for (int lane = 0; lane < groups.length; lane++) {
      laneOfGroup[groups[lane]] = lane;
    }
    RowGroups upper =
        byStart(tables.targets(), tables::groupOfTarget, identifiers, progress.part(0, 0.3));
    RowGroups lower =
        byStart(tables.joined(), tables::groupOfJoinRow, identifiers, progress.part(0.3, 0.6));
    String unnamed =
        TEXTS.get(
            identifiers.side(JoinTables.TARGET).columns().isEmpty() ? "lane.all" : "lane.empty");
    List<Lane> lanes =
        Chunks.map(
            groups.length,
            progress.part(0.6, 1),
            lane ->
                new Lane(
                    identifiers.label(groups[lane], unnamed),
                    "",
                    bars(tables.targets(), upper, groups[lane], true),
                    bars(tables.joined(), lower, groups[lane], true),
                    Map.of(),
                    bars(tables.joined(), lower, groups[lane], false)));
    return new JoinLanes(List.copyOf(lanes), laneOfGroup, days);
  }

  private static RowGroups byStart(
      RowSpans spans, IntUnaryOperator groupOfRow, Identifiers identifiers, Progress progress) {
    return RowGroups.sorted(
        row -> spans.from()[row] == Millis.NONE ? -1 : groupOfRow.applyAsInt(row),
        identifiers.count(),
        spans.from(),
        progress);
  }

  /** The group's good rows, or its bad ones as instants. */
  private static Bars bars(RowSpans spans, RowGroups groups, int group, boolean good) {
    int[] rows =
        Arrays.stream(groups.rowsOf(group)).filter(row -> spans.isGood(row) == good).toArray();
    if (rows.length == 0) {
      return Bars.NONE;
    }
    long[] from = Arrays.stream(rows).mapToLong(row -> spans.from()[row]).toArray();
    long[] to = good ? Arrays.stream(rows).mapToLong(row -> spans.to()[row]).toArray() : from;
    return new Bars(new SpanIndex(from, to), rows);
  }
}
