package org.shiftlens.attendance.report;

import java.time.LocalDate;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.days.DaySpans;
import org.shiftlens.attendance.days.Figure;
import org.shiftlens.attendance.settings.Correction;
import org.shiftlens.attendance.totals.DayList;
import org.shiftlens.attendance.totals.Listings;
import org.shiftlens.schedule.Flex;
import org.shiftlens.schedule.Occurrences;
import org.shiftlens.schedule.PlannedTime;
import org.shiftlens.text.Language;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.Millis;
import org.shiftlens.time.SpanList;
import org.shiftlens.time.Zone;

/** Tells of a person's day in words. */
public final class DayStory {
  private static final Texts TEXTS = Texts.of(DayStory.class);
  private static final int MOST_SPANS = 8;

  private DayStory() {}

  public static String date(int day) {
    LocalDate date = LocalDate.ofEpochDay(day);
    return date.getDayOfWeek().getDisplayName(TextStyle.SHORT, Language.locale())
        + " "
        + DisplayText.date(date);
  }

  /** The name, the date, the hours and the findings, on one line. */
  public static String line(Listings listings, int person, int day, LongFunction<String> hours) {
    DayRows days = listings.days();
    int row = days.rowOf(person, day);
    List<String> parts = new ArrayList<>(List.of(days.people().name(person), date(day)));
    if (row < 0) {
      parts.add(TEXTS.get("day.free"));
    } else {
      parts.add(
          TEXTS.get(
              "day.hours",
              hours.apply(days.get(Figure.WORKED, row)),
              hours.apply(days.get(Figure.PLANNED, row))));
      parts.add(remarks(listings, row));
    }
    return parts.stream().filter(part -> !part.isEmpty()).collect(Collectors.joining(" · "));
  }

  /** What was planned and what was clocked, a line for each. */
  public static String times(DayRows days, int person, int day, LongFunction<String> hours) {
    DaySpans spans = DaySpans.of(days, person, day);
    Zone zone = days.workforce().zone();
    String lines =
        TEXTS.get("day.planned", planned(days, person, day, spans, hours))
            + "\n"
            + TEXTS.get("day.recorded", spell(spans.records(), zone));
    return spans.looseEnds().size() == 0
        ? lines
        : lines + "\n" + TEXTS.get("day.loose", spell(spans.looseEnds(), zone));
  }

  /** Of flexitime, the times are followed by the target and the core time. */
  private static String planned(
      DayRows days, int person, int day, DaySpans spans, LongFunction<String> hours) {
    Zone zone = days.workforce().zone();
    PlannedTime plan = new PlannedTime();
    days.workforce()
        .addDue(person, day, day, new Occurrences(days.workforce().sheet().schedule()), plan);
    int row = days.rowOf(person, day);
    if (!plan.hasFlexitime() || row < 0) {
      return spell(spans.planned(), zone);
    }
    SpanList cores = new SpanList();
    IntStream.range(0, plan.size())
        .mapToObj(plan::flex)
        .filter(Objects::nonNull)
        .filter(Flex::hasCore)
        .forEach(flex -> cores.add(flex.coreFrom(), flex.coreTo(), 0));
    return TEXTS.get(
        cores.size() > 0 ? "day.withCore" : plan.hasTimes(0) ? "day.inFrame" : "day.anyTime",
        hours.apply(days.get(Figure.PLANNED, row)),
        spell(spans.planned(), zone),
        spell(cores, zone));
  }

  private static String spell(SpanList spans, Zone zone) {
    LongFunction<String> clock =
        instant -> DisplayText.time(Millis.timeOfDay(zone.toWall(instant)));
    String text =
        IntStream.range(0, Math.min(MOST_SPANS, spans.size()))
            .mapToObj(
                i ->
                    clock.apply(spans.from(i))
                        + (spans.to(i) == spans.from(i) ? "" : "–" + clock.apply(spans.to(i))))
            .collect(Collectors.joining(", "));
    return text.isEmpty()
        ? TEXTS.get("day.nothing")
        : text + (spans.size() > MOST_SPANS ? ", …" : "");
  }

  /** A counted day's leave, findings and corrections. */
  public static String remarks(Listings listings, int row) {
    DayRows days = listings.days();
    return Stream.concat(
            Stream.of(DayList.leaveTypes(days, row), DayList.findings(days, row)),
            listings.corrections().on(row).stream().map(Correction::describe))
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining(" · "));
  }
}
