package org.shiftlens.timeline.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.shiftlens.timeline.Timelines.BERLIN;
import static org.shiftlens.timeline.Timelines.at;
import static org.shiftlens.timeline.Timelines.days;

import java.time.ZoneId;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Zone;

class AxisTest {
  private static TimeScale scale(String first, String last) {
    return new TimeScale(0, 1, 1200).showing(days(first, last), BERLIN);
  }

  private static List<String> labels(List<AxisTicks.Tick> ticks) {
    return ticks.stream().map(tick -> tick.labels().get(0)).toList();
  }

  @Test
  void theInstantUnderThePointerStaysThereThroughoutAZoom() {
    TimeScale week = scale("03-04", "03-10");
    long instant = week.instantAt(300);
    TimeScale closer = week.zoomed(4, 300, Long.MAX_VALUE);
    assertThat(closer.length()).isEqualTo(42 * Millis.HOUR);
    assertThat(closer.x(instant)).isCloseTo(300, within(0.01));
    assertThat(week.towards(closer, 0.4).x(instant)).isCloseTo(300, within(0.01));
  }

  @Test
  void zoomStopsAtMinutesAndAtTheLongestLength() {
    TimeScale day = scale("03-05", "03-05");
    assertThat(day.zoomed(1e9, 0, Millis.DAY).length()).isEqualTo(5 * Millis.MINUTE);
    assertThat(day.zoomed(1e-9, 0, 9 * Millis.DAY).length()).isEqualTo(9 * Millis.DAY);
    assertThat(day.x(at("03-05 06:00"))).isEqualTo(300);
  }

  @Test
  void aSkippedHourHasNoTickAndARepeatedOneHasTwo() {
    assertThat(labels(AxisTicks.of(scale("03-31", "03-31"), BERLIN).minor()))
        .hasSize(23)
        .startsWith("00:00", "01:00", "03:00");
    assertThat(labels(AxisTicks.of(scale("10-27", "10-27"), BERLIN).minor()))
        .hasSize(25)
        .startsWith("00:00", "01:00", "02:00", "02:00", "03:00");
  }

  @Test
  void ticksFollowTheClockInAZoneWithAnOddOffset() {
    Zone nepal = Zone.of(ZoneId.of("Asia/Kathmandu"));
    TimeScale day = new TimeScale(0, 1, 200).showing(days("03-05", "03-05"), nepal);
    assertThat(labels(AxisTicks.of(day, nepal).minor()))
        .containsExactly("00:00", "06:00", "12:00", "18:00");
  }

  @Test
  void unitsGrowAsTheViewWidens() {
    assertThat(labels(AxisTicks.of(scale("03-01", "03-31"), BERLIN).minor()))
        .hasSize(31)
        .startsWith("Friday 1");
    assertThat(labels(AxisTicks.of(scale("03-01", "06-30"), BERLIN).minor()))
        .startsWith("Mon 26", "Mon 4");
    AxisTicks year = AxisTicks.of(scale("01-01", "12-31"), BERLIN);
    assertThat(labels(year.major())).containsExactly("2024");
    assertThat(labels(year.minor())).hasSize(12);
    TimeScale millennia = new TimeScale(-700_000 * Millis.DAY, 2_000_000 * Millis.DAY, 1200);
    assertThat(AxisTicks.of(millennia, BERLIN).major()).hasSizeBetween(2, 30);
  }

  @Test
  void aLongPeriodOpensAtItsFirstWorkingWeek() {
    assertThat(Zoom.opening(days("03-01", "03-31"), 8 * Millis.HOUR))
        .isEqualTo(days("03-04", "03-10"));
    assertThat(Zoom.opening(days("10-01", "10-31"), 8 * Millis.HOUR))
        .isEqualTo(days("09-30", "10-06"));
    assertThat(Zoom.opening(days("03-01", "03-05"), 8 * Millis.HOUR))
        .isEqualTo(days("03-01", "03-05"));
  }

  @Test
  void barsThatLastDaysOpenFurtherOut() {
    assertThat(Zoom.opening(days("03-01", "04-15"), 3 * Millis.DAY))
        .isEqualTo(days("03-01", "04-15"));
    assertThat(Zoom.opening(days("01-10", "12-31"), 3 * Millis.DAY))
        .isEqualTo(days("01-01", "01-31"));
  }
}
