package org.shiftlens.timeline;

import static org.shiftlens.table.Tables.refs;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.analysis.Outcome;
import org.shiftlens.compare.CompareOptions;
import org.shiftlens.compare.CompareResult;
import org.shiftlens.compare.Comparison;
import org.shiftlens.records.RecordColumns;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.schedule.Holidays;
import org.shiftlens.schedule.Rotation;
import org.shiftlens.schedule.ScheduleColumns;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Tables;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Millis;
import org.shiftlens.time.SpanList;
import org.shiftlens.time.Zone;
import org.shiftlens.timeline.layout.Chart;
import org.shiftlens.timeline.layout.Frame;
import org.shiftlens.timeline.layout.LaneOrder;
import org.shiftlens.timeline.layout.TimeScale;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/** Small timelines for tests, in Berlin in March 2024, when the clocks change on the 31st. */
public final class Timelines {
  public static final Zone BERLIN = Zone.of(ZoneId.of("Europe/Berlin"));

  private static final String SCHEDULE =
      """
      Group,From,To,Mon,Tue,Wed,Thu,Fri,Sat,Sun
      Office,08:00,16:00,x,x,x,x,x,,""";

  /**
   * Ada is late on Tuesday, Zoë forgets to clock out on Wednesday, and Émile is never there on
   * Friday.
   */
  private static final String RECORDS =
      """
      Employee,Group,From,To
      Zoë,Office,2024-03-04 08:00,2024-03-04 16:00
      Zoë,Office,2024-03-05 08:00,2024-03-05 17:00
      Zoë,Office,2024-03-06 08:00,
      Zoë,Office,2024-03-07 08:00,2024-03-07 16:00
      Zoë,Office,2024-03-08 08:00,2024-03-08 16:00
      Ada,Office,2024-03-04 08:00,2024-03-04 16:00
      Ada,Office,2024-03-05 08:35,2024-03-05 16:00
      Ada,Office,2024-03-06 08:00,2024-03-06 16:00
      Ada,Office,2024-03-07 08:00,2024-03-07 16:00
      Ada,Office,2024-03-08 08:00,2024-03-08 16:00
      Émile,Office,2024-03-04 08:00,2024-03-04 16:00
      Émile,Office,2024-03-05 08:00,2024-03-05 16:00
      Émile,Office,2024-03-06 08:00,2024-03-06 16:00
      Émile,Office,2024-03-07 08:00,2024-03-07 16:00""";

  private Timelines() {}

  /** The instant of a wall-clock time in 2024, such as {@code 03-05 08:35}. */
  public static long at(String time) {
    return BERLIN.toInstant(Millis.wallOf(LocalDateTime.parse("2024-" + time.replace(' ', 'T'))));
  }

  public static DateRange days(String first, String last) {
    return new DateRange(LocalDate.parse("2024-" + first), LocalDate.parse("2024-" + last));
  }

  /** Its rows are the missing intervals per record. */
  public static Outcome officeWeek() {
    return officeWeek(CompareOptions.of(CompareResult.MISSING_PER_ROW).withLanes(refs("Employee")));
  }

  public static Outcome officeWeek(CompareOptions options) {
    ScheduleColumns schedule =
        new ScheduleColumns(
            refs("Group"),
            new ColumnRef("From"),
            new ColumnRef("To"),
            refs("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"),
            null,
            Rotation.NONE);
    return new Comparison(
            new RecordColumns(
                refs("Group"),
                List.of(),
                SpanColumns.of(new ColumnRef("From"), new ColumnRef("To")),
                null),
            ScheduleSettings.DEFAULT.withColumns(schedule),
            options)
        .run(
            new Inputs(
                Map.of(
                    Slot.INPUT,
                    Tables.of("records.csv", RECORDS),
                    Slot.INTERVALS,
                    Tables.of("schedule.csv", SCHEDULE)),
                BERLIN),
            new Memo(),
            Progress.NONE);
  }

  public static Timeline office() {
    return officeWeek().timeline(Progress.NONE).orElseThrow();
  }

  /** The office's timeline with other lanes, for all of March. */
  public static Timeline withLanes(List<Lane> lanes) {
    Timeline office = office();
    return new Timeline(
        BERLIN,
        "Name",
        office.upper(),
        office.lower(),
        office.shades(),
        lanes,
        Holidays.NONE,
        days("03-01", "03-31"),
        office.link());
  }

  public static List<Lane> emptyLanes(Stream<String> names) {
    return names
        .map(name -> new Lane(name, "", Bars.NONE, Bars.NONE, Map.of(), Bars.NONE))
        .toList();
  }

  /** From pairs of start and end; the rows count from 0. */
  public static Bars bars(long... bounds) {
    SpanList spans = new SpanList();
    for (int i = 0; i < bounds.length; i += 2) {
      spans.add(bounds[i], bounds[i + 1], i / 2);
    }
    return Bars.of(spans);
  }

  public static Chart chart(Timeline timeline) {
    return Chart.of(timeline, Progress.NONE);
  }

  /** All lanes by name, on a plot 1,200 pixels wide. */
  public static Frame frame(Timeline timeline, DateRange days) {
    Chart chart = chart(timeline);
    LaneOrder order = LaneOrder.of(chart, "", LaneOrder.Sort.NAME, days);
    TimeScale scale = new TimeScale(0, 1, 1200).showing(days, BERLIN);
    return new Frame(
        chart, order, scale, 0, 300, Coverage.of(timeline.lanes(), Progress.NONE), null);
  }

  public static List<String> names(Chart chart, LaneOrder order) {
    return IntStream.range(0, order.size())
        .mapToObj(place -> chart.lane(order.lane(place)).lane().name())
        .toList();
  }
}
