package org.shiftlens.attendance.report;

import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.days.DaySpans;
import org.shiftlens.attendance.days.PersonTime;
import org.shiftlens.attendance.people.Workforce;
import org.shiftlens.attendance.totals.Listing;
import org.shiftlens.schedule.PlannedTime;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Spans;
import org.shiftlens.time.Zone;
import org.shiftlens.timeline.Bars;
import org.shiftlens.timeline.Flexitime;
import org.shiftlens.timeline.Lane;
import org.shiftlens.timeline.Shade;
import org.shiftlens.timeline.Timeline;
import org.shiftlens.timeline.TimelineLink;
import org.shiftlens.timeline.Track;
import org.shiftlens.work.Chunks;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Memory;
import org.shiftlens.work.Progress;

/** The timeline: a lane for each person, tied to the rows of a listing. */
public final class PersonLanes implements TimelineLink {
  private static final List<Shade> SHADES =
      List.of(Shade.WITHIN, Shade.MISSING, Shade.OUTSIDE, Shade.LEAVE);

  private static final int BYTES_PER_DAY = 160;

  private final DayRows days;
  private final Listing listing;

  private PersonLanes(DayRows days, Listing listing) {
    this.days = days;
    this.listing = listing;
  }

  public static Timeline timeline(DayRows days, Listing listing, Memo memo, Progress progress) {
    return timeline(
        days,
        memo.get(new Build(days), progress).lanes(),
        days.period(),
        SHADES,
        new PersonLanes(days, listing));
  }

  /** One person's lane around a day, which is quick to make however many people there are. */
  public static Timeline around(DayRows days, int person, int day) {
    return marking(days, person, DateRange.ofDays(day, day), new Spans(0));
  }

  /**
   * One person's days with some of their time marked, or else with the usual shades if that is
   * none.
   */
  public static Timeline marking(DayRows days, int person, DateRange shown, Spans marked) {
    Lane usual =
        new Build(days)
            .lane(person, days.timeAround(shown.firstDay(), shown.lastDay()).load(person));
    if (marked.isEmpty()) {
      return timeline(days, List.of(usual), shown, SHADES, TimelineLink.NONE);
    }
    Lane lane =
        new Lane(
            usual.name(),
            usual.detail(),
            usual.upper(),
            usual.lower(),
            Map.of(Shade.CHOSEN, marked),
            usual.badRecords(),
            usual.flexitime());
    return timeline(days, List.of(lane), shown, List.of(Shade.CHOSEN), TimelineLink.NONE);
  }

  private static Timeline timeline(
      DayRows days, List<Lane> lanes, DateRange shown, List<Shade> shades, TimelineLink link) {
    Workforce workforce = days.workforce();
    return new Timeline(
        workforce.zone(),
        String.join(" · ", days.people().headers()),
        new Track(Track.Kind.PLANNED, workforce.plans().table()),
        new Track(Track.Kind.WORKED, workforce.sheet().records().table()),
        shades,
        lanes,
        workforce.sheet().schedule().holidays(),
        shown,
        link);
  }

  /** From the first to the last instant that belongs to a counted day. */
  public static Spot spotOfDay(DayRows days, int row) {
    int day = days.day(row);
    int lane = days.placeOf(days.person(row));
    LongSummaryStatistics extent = DaySpans.of(days, days.person(row), day).extent();
    Zone zone = days.workforce().zone();
    return extent.getCount() == 0
        ? new Spot(lane, zone.startOf(day), zone.startOf(day + 1))
        : new Spot(lane, extent.getMin(), extent.getMax());
  }

  @Override
  public Optional<Spot> spotOf(int resultRow) {
    int dayRow = listing.firstDayRow().applyAsInt(resultRow);
    return dayRow < 0 ? Optional.empty() : Optional.of(spotOfDay(days, dayRow));
  }

  @Override
  public OptionalInt rowOf(Hit hit) {
    Spot spot = hit.spot();
    int person = days.listed()[spot.lane()];
    int near = days.workforce().zone().dayOf(spot.from());
    PersonTime time = days.timeAround(near, near).load(person);
    int day = time.dayOfSpanOrLooseEnd(spot.from(), spot.to());
    boolean unplanned =
        (hit.shade() == Shade.OUTSIDE || hit.shade() == Shade.WITHIN)
            && time.plan().within(spot.from(), spot.from() + 1) == 0;
    for (int i = 0; unplanned && i < time.records().size(); i++) {
      day = time.from(i) <= spot.from() && spot.from() < time.to(i) ? time.dayOfRecord(i) : day;
    }
    return IntStream.of(days.rowOf(person, day))
        .filter(row -> row >= 0)
        .map(listing.rowOfDay())
        .filter(row -> row >= 0)
        .findFirst();
  }

  private record Built(DayRows days, List<Lane> lanes) {}

  private record Build(DayRows days) implements Memo.Revisable<Built> {
    @Override
    public Built compute(Progress progress) {
      return build(person -> null, progress);
    }

    @Override
    public Built revise(Built earlier, Progress progress) {
      return build(
          person ->
              days.keeps(earlier.days(), person)
                  ? earlier.lanes().get(earlier.days().placeOf(person))
                  : null,
          progress);
    }

    private Built build(IntFunction<@Nullable Lane> known, Progress progress) {
      if (!Memory.hasRoomFor((long) days.size() * BYTES_PER_DAY)) {
        throw new Refusal(Texts.of(PersonLanes.class).get("timeline.tooLarge", days.size()));
      }
      Lane[] lanes = new Lane[days.listed().length];
      Chunks.ofGroups(lanes.length)
          .run(
              progress,
              (chunk, first, end) -> {
                PersonTime time =
                    days.timeAround(days.period().firstDay(), days.period().lastDay());
                for (int at = first; at < end; at++) {
                  int person = days.listed()[at];
                  Lane kept = known.apply(person);
                  lanes[at] = kept != null ? kept : lane(person, time.load(person));
                }
              });
      return new Built(days, List.of(lanes));
    }

    private Lane lane(int person, PersonTime time) {
      DateRange period = days.period();
      DaySpans parts = DaySpans.of(days, time, period.firstDay(), period.lastDay());
      PlannedTime plan = time.plan();
      Flexitime.Builder flexitime = new Flexitime.Builder();
      for (int i = 0; plan.hasFlexitime() && i < plan.size(); i++) {
        if (plan.hasTimes(i) && days.inPeriod(plan.day(i))) {
          flexitime.addBar(plan.from(i), plan.to(i), plan.flex(i));
        }
      }
      Map<Shade, Spans> shades =
          LaneShades.of(
              days,
              time,
              person,
              (day, first) -> {
                Spans target = day.target();
                target.covered(Long.MIN_VALUE, Long.MAX_VALUE, flexitime::addTarget);
                // Weekly hours have no times, so their bar lies where their target is drawn.
                if (!plan.hasTimes(first) && !target.isEmpty()) {
                  parts.planned().add(target.from(0), target.to(target.size() - 1), -1);
                  flexitime.addBar(target.from(0), target.to(target.size() - 1), plan.flex(first));
                }
              });
      return new Lane(
          days.people().name(person),
          groupsOf(person),
          Bars.of(parts.planned()),
          Bars.of(parts.records()),
          shades,
          Bars.of(parts.looseEnds()),
          flexitime.build());
    }

    private String groupsOf(int person) {
      IntSet groups = new IntLinkedOpenHashSet();
      days.rows(person).map(days::group).filter(group -> group >= 0).forEach(groups::add);
      return Lane.detailOf(
          days.people().name(person), groups, days.workforce().sheet().identifiers());
    }
  }
}
