package org.shiftlens.attendance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.shiftlens.settings.Slot;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Spans;
import org.shiftlens.timeline.Coverage;
import org.shiftlens.timeline.Headcount;
import org.shiftlens.timeline.Lane;
import org.shiftlens.timeline.Shade;
import org.shiftlens.timeline.Timeline;
import org.shiftlens.timeline.layout.Chart;
import org.shiftlens.timeline.paint.Legend;
import org.shiftlens.work.Progress;

/** Flexitime on the timeline. 4 March 2024 is a Monday. */
class FlexitimeLaneTest {
  private static Timeline timeline(String... records) {
    return new Office()
        .table(
            Slot.INTERVALS,
            "Group,From,To,Days,Target,Core from,Core to\nA,06:00,20:00,Mon-Fri,8,09:00,15:00")
        .working(records)
        .run()
        .timeline(Progress.NONE)
        .orElseThrow();
  }

  private static String spelled(Timeline timeline, Spans spans) {
    LongFunction<String> clock =
        instant -> DisplayText.time(Millis.timeOfDay(timeline.zone().toWall(instant)));
    return IntStream.range(0, spans.size())
        .mapToObj(i -> clock.apply(spans.from(i)) + "-" + clock.apply(spans.to(i)))
        .collect(Collectors.joining(" "));
  }

  @Test
  void whatIsMissingLiesInTheCoreAndThenAfterTheWork() {
    Timeline timeline = timeline("4T10:00,4T16:00", "6T06:00,6T16:00");
    Lane lane = timeline.lanes().get(0);
    assertThat(spelled(timeline, lane.shade(Shade.MISSING)))
        .isEqualTo("09:00-10:00 16:00-17:00 09:00-17:00");
    assertThat(spelled(timeline, lane.shade(Shade.OUTSIDE))).isEqualTo("14:00-16:00");
    assertThat(spelled(timeline, lane.flexitime().targets()))
        .isEqualTo("09:00-17:00 09:00-17:00 06:00-14:00");
  }

  @Test
  void theLegendNamesItsPartsAndOnlyTheCoreIsPlannedCover() {
    Timeline timeline = timeline("4T08:00,4T16:00");
    assertThat(new Legend(Chart.of(timeline, Progress.NONE)).entries())
        .extracting(Legend.Entry::label)
        .startsWith("Frame", "Core time", "Target", "Within");
    Headcount planned = Coverage.of(timeline.lanes(), Progress.NONE).planned();
    long frame = timeline.lanes().get(0).flexitime().frames().from(0);
    assertThat(List.of(planned.at(frame), planned.at(frame + 3 * Millis.HOUR)))
        .containsExactly(0, 1);
  }
}
