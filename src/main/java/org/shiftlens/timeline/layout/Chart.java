package org.shiftlens.timeline.layout;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Zone;
import org.shiftlens.timeline.Bars;
import org.shiftlens.timeline.Lane;
import org.shiftlens.timeline.Shade;
import org.shiftlens.timeline.Timeline;
import org.shiftlens.timeline.Track;
import org.shiftlens.work.Chunks;
import org.shiftlens.work.Progress;

/**
 * A timeline made ready to draw, so that no frame has to look at every bar.
 *
 * @param byName the lanes in natural order
 * @param first the earliest instant of the period or of any bar
 * @param last the latest such instant
 */
public record Chart(
    Timeline timeline,
    List<LaneLayout> lanes,
    int[] byName,
    long first,
    long last,
    boolean hasBadRecords) {
  private static final int SAMPLE = 30;

  public static Chart of(Timeline timeline, Progress progress) {
    Shade gapShade = gapShadeOf(timeline);
    boolean even = timeline.upper().kind() == Track.Kind.TARGET;
    LaneLayout[] lanes = new LaneLayout[timeline.lanes().size()];
    String[] keys = new String[lanes.length];
    Chunks.each(
        lanes.length,
        progress,
        lane -> {
          lanes[lane] = LaneLayout.of(timeline.lanes().get(lane), gapShade, even);
          keys[lane] = LaneNames.sortKey(lanes[lane].lane().name());
        });
    int[] byName = IntStream.range(0, lanes.length).toArray();
    IntArrays.mergeSort(byName, (a, b) -> keys[a].compareTo(keys[b]));
    long first = timeline.zone().startOf(timeline.days().firstDay());
    long last = timeline.zone().startOf(timeline.days().lastDay() + 1);
    boolean hasBadRecords = false;
    for (LaneLayout layout : lanes) {
      Lane lane = layout.lane();
      hasBadRecords |= lane.badRecords().spans().size() > 0;
      for (Bars bars : List.of(lane.upper(), lane.lower(), lane.badRecords())) {
        if (bars.spans().size() > 0) {
          first = Math.min(first, bars.spans().from(0));
          last = Math.max(last, bars.spans().to(bars.spans().size() - 1));
        }
      }
    }
    return new Chart(timeline, Arrays.asList(lanes), byName, first, last, hasBadRecords);
  }

  @SuppressWarnings("ReferenceEquality") // An analysis keeps its lanes while only its rows change.
  public boolean hasLanesOf(Timeline other) {
    return other.lanes() == timeline.lanes();
  }

  private static @Nullable Shade gapShadeOf(Timeline timeline) {
    return Stream.of(Shade.MISSING, Shade.LATE, Shade.REMOVED)
        .filter(timeline.shades()::contains)
        .findFirst()
        .orElse(null);
  }

  /** Whether a shade is time without a bar, and so is drawn between the bars. */
  public static boolean liesBetweenBars(Shade shade) {
    return shade == Shade.MISSING || shade == Shade.LEAVE || shade == Shade.REMOVED;
  }

  /** The shade that lane labels add up and that the gap keys visit, if there is one. */
  public @Nullable Shade gapShade() {
    return gapShadeOf(timeline);
  }

  /** The median length of a sample of the upper track's bars; 0 if there are none. */
  public long typicalBar() {
    long[] lengths =
        lanes.stream()
            .limit(SAMPLE)
            .map(layout -> layout.lane().upper().spans())
            .flatMapToLong(
                spans ->
                    IntStream.range(0, Math.min(SAMPLE, spans.size()))
                        .mapToLong(bar -> spans.to(bar) - spans.from(bar)))
            .sorted()
            .toArray();
    return lengths.length == 0 ? 0 : lengths[lengths.length / 2];
  }

  public Zone zone() {
    return timeline.zone();
  }

  public LaneLayout lane(int lane) {
    return lanes.get(lane);
  }

  /**
   * A lane's gap time on some days. Days that hold the whole period count all of it, with the end
   * of a last night shift, and so agree with the result's totals.
   */
  public IntToLongFunction gapTimeOn(DateRange days) {
    boolean whole =
        days.firstDay() <= timeline.days().firstDay()
            && days.lastDay() >= timeline.days().lastDay();
    long from = whole ? Long.MIN_VALUE : zone().startOf(days.firstDay());
    long to = whole ? Long.MAX_VALUE : zone().startOf(days.lastDay() + 1);
    return lane -> lane(lane).gaps().lengthWithin(from, to);
  }
}
