package org.shiftlens.timeline.layout;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.shiftlens.table.rows.RowSort;
import org.shiftlens.time.DateRange;
import org.shiftlens.timeline.Lane;

/** The lanes that are shown, top to bottom. A place is an index into that order. */
public final class LaneOrder {
  /** What lanes are sorted by. */
  public enum Sort {
    NAME,
    /** Most gap time on the days in view first, then by name. */
    GAPS
  }

  private final int[] lanes;
  private final int[] tops;
  private final int[] placeOfLane;

  private LaneOrder(Chart chart, int[] lanes) {
    this.lanes = lanes;
    tops = new int[lanes.length + 1];
    placeOfLane = new int[chart.lanes().size()];
    Arrays.fill(placeOfLane, -1);
    for (int place = 0; place < lanes.length; place++) {
      tops[place + 1] = tops[place] + chart.lane(lanes[place]).height();
      placeOfLane[lanes[place]] = place;
    }
  }

  public static LaneOrder of(Chart chart, String search, Sort sort, DateRange days) {
    Predicate<Lane> matches = LaneNames.matching(search);
    int[] lanes =
        IntStream.of(chart.byName())
            .filter(lane -> matches.test(chart.lane(lane).lane()))
            .toArray();
    if (sort == Sort.GAPS) {
      IntToLongFunction gapTime = chart.gapTimeOn(days);
      RowSort.byKey(lanes, 0, lanes.length, lane -> -gapTime.applyAsLong(lane));
    }
    return new LaneOrder(chart, lanes);
  }

  public LaneOrder only(IntPredicate kept, Chart chart) {
    return new LaneOrder(chart, IntStream.of(lanes).filter(kept).toArray());
  }

  public int size() {
    return lanes.length;
  }

  public int lane(int place) {
    return lanes[place];
  }

  public List<Lane> lanesOf(Chart chart) {
    return IntStream.of(lanes).mapToObj(lane -> chart.lane(lane).lane()).toList();
  }

  /** The place of a lane, or -1 if the search hides it. */
  public int placeOf(int lane) {
    return placeOfLane[lane];
  }

  /** Pixels above a place; for {@link #size()}, the height of all lanes. */
  public int top(int place) {
    return tops[place];
  }

  public int height() {
    return tops[lanes.length];
  }

  /** The place at a height from 0 on, or {@link #size()} below the last lane. */
  public int placeAt(double y) {
    int found = Arrays.binarySearch(tops, (int) y);
    return found >= 0 ? found : -found - 2;
  }
}
