package org.shiftlens.timeline;

import java.util.List;
import org.shiftlens.time.Spans;
import org.shiftlens.work.Progress;

/**
 * How many lanes are present against how many are planned. A lane counts once, however many of its
 * bars overlap, and is not planned while on leave. Of flexitime, only the core time is planned.
 */
public record Coverage(Headcount planned, Headcount present) {
  /** Whether the timeline's tracks are planned and worked time. */
  public static boolean appliesTo(Timeline timeline) {
    return timeline.upper().kind() == Track.Kind.PLANNED
        && timeline.lower().kind() == Track.Kind.WORKED;
  }

  public static Coverage of(List<Lane> lanes, Progress progress) {
    return new Coverage(
        Headcount.of(
            lanes.size(),
            lane -> required(lanes.get(lane)).minus(lanes.get(lane).shade(Shade.LEAVE)),
            progress.part(0, 0.5)),
        Headcount.of(lanes.size(), lane -> union(lanes.get(lane).lower()), progress.part(0.5, 1)));
  }

  private static Spans required(Lane lane) {
    Flexitime flexitime = lane.flexitime();
    return flexitime.isEmpty() ? union(lane.upper()) : flexitime.fixed().union(flexitime.cores());
  }

  private static Spans union(Bars bars) {
    Spans union = new Spans();
    for (int i = 0; i < bars.spans().size(); i++) {
      union.add(bars.spans().from(i), bars.spans().to(i));
    }
    return union;
  }
}
