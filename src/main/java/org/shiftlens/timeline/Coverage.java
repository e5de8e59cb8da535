package org.shiftlens.timeline;

import java.util.List;
import org.shiftlens.time.SpanIndex;
import org.shiftlens.time.SpanList;
import org.shiftlens.time.Spans;
import org.shiftlens.work.Progress;

/**
 * How many lanes are present against how many are planned. A lane counts once, however many of its
 * bars overlap, and is not planned while on leave. Of flexitime, only the core time is planned. The
 * counts hold between two instants.
 */
public record Coverage(Headcount planned, Headcount present, long from, long to) {
  /** Whether the timeline's tracks are planned and worked time. */
  public static boolean appliesTo(Timeline timeline) {
    return timeline.upper().kind() == Track.Kind.PLANNED
        && timeline.lower().kind() == Track.Kind.WORKED;
  }

  /** For all time. */
  public static Coverage of(List<Lane> lanes, Progress progress) {
    return of(lanes, Long.MIN_VALUE, Long.MAX_VALUE, progress);
  }

  public static Coverage of(List<Lane> lanes, long from, long to, Progress progress) {
    return new Coverage(
        Headcount.of(
            lanes.stream().map(Coverage::required).toList(), from, to, progress.part(0, 0.5)),
        Headcount.of(
            lanes.stream().map(lane -> lane.lower().spans()).toList(),
            from,
            to,
            progress.part(0.5, 1)),
        from,
        to);
  }

  private static SpanIndex required(Lane lane) {
    Flexitime flexitime = lane.flexitime();
    Spans leave = lane.shade(Shade.LEAVE);
    SpanIndex bars = lane.upper().spans();
    if (flexitime.isEmpty() && leave.isEmpty()) {
      return bars;
    }
    Spans planned =
        flexitime.isEmpty() ? new Spans(bars.size()) : flexitime.fixed().union(flexitime.cores());
    for (int i = 0; flexitime.isEmpty() && i < bars.size(); i++) {
      planned.add(bars.from(i), bars.to(i));
    }
    SpanList required = new SpanList();
    planned
        .minus(leave)
        .covered(Long.MIN_VALUE, Long.MAX_VALUE, (from, to) -> required.add(from, to, 0));
    return required.index();
  }
}
