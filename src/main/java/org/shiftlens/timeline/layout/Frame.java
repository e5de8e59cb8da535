package org.shiftlens.timeline.layout;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.DisplayText;
import org.shiftlens.timeline.Coverage;
import org.shiftlens.work.Progress;

/**
 * All that one picture of the timeline shows: the axis, the lanes under it, and under those the
 * coverage strip. It is immutable, so any thread can paint it.
 *
 * @param scroll the pixels of lanes that are above the picture
 * @param lanesHeight the pixels of lanes that are in it
 * @param coverage null while it is worked out, and where it does not apply
 */
public record Frame(
    Chart chart,
    LaneOrder order,
    TimeScale scale,
    int scroll,
    int lanesHeight,
    @Nullable Coverage coverage,
    @Nullable Selection selection) {
  /** The width of the lane labels, and so the left edge of the plot. */
  public static final int LABELS = 212;

  public static final int AXIS = 36;
  private static final int STRIP = 32;

  public static int stripHeight(Chart chart) {
    return Coverage.appliesTo(chart.timeline()) ? STRIP : 0;
  }

  public double width() {
    return LABELS + scale.width();
  }

  public int lanesBottom() {
    return AXIS + lanesHeight;
  }

  public int height() {
    return lanesBottom() + stripHeight(chart);
  }

  public double x(long instant) {
    return LABELS + scale.pixel(instant);
  }

  public int topOf(int place) {
    return AXIS + order.top(place) - scroll;
  }

  public int firstPlace() {
    return order.placeAt(scroll);
  }

  /** The place after the last that is in the picture. */
  public int endPlace() {
    return Math.min(order.size(), order.placeAt(scroll + Math.max(0, lanesHeight - 1)) + 1);
  }

  /** The place of the lane at a height of the picture, or -1. */
  public int placeAt(double y) {
    int place = y < AXIS || y >= lanesBottom() ? order.size() : order.placeAt(y - AXIS + scroll);
    return place < order.size() ? place : -1;
  }

  public Optional<Pick> pickAt(double x, double y) {
    int place = placeAt(y);
    return place < 0 || x < LABELS
        ? Optional.empty()
        : new HitTest(chart, scale, order.lane(place)).at(x - LABELS, y - topOf(place));
  }

  public boolean showsSelection() {
    if (selection == null) {
      return false;
    }
    int place = order.placeOf(selection.spot().lane());
    return place >= firstPlace()
        && place < endPlace()
        && scale.shows(selection.spot().from(), selection.spot().to());
  }

  /** The scroll that shows a lane: this one if it does, else one with the lane in the middle. */
  public int scrollShowing(int lane) {
    int place = order.placeOf(lane);
    if (place < 0 || (topOf(place) >= AXIS && topOf(place + 1) <= lanesBottom())) {
      return scroll;
    }
    return order.top(place) - Math.max(0, lanesHeight - chart.lane(lane).height()) / 2;
  }

  public DateRange days() {
    return scale.days(chart.zone());
  }

  public String daysInWords() {
    return days().dayCount() == 1 ? DisplayText.date(days().first()) : DisplayText.range(days());
  }

  /**
   * With the coverage of its own lanes; the one on screen may still be that of an earlier search.
   */
  public Frame withCoverageCounted(Progress progress) {
    Coverage counted =
        Coverage.appliesTo(chart.timeline()) ? Coverage.of(order.lanesOf(chart), progress) : null;
    return new Frame(chart, order, scale, scroll, lanesHeight, counted, selection);
  }
}
