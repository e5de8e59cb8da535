package org.shiftlens.attendance.review;

import java.time.LocalDateTime;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.days.DaySpans;
import org.shiftlens.attendance.days.Figure;
import org.shiftlens.attendance.days.PersonTime;
import org.shiftlens.attendance.settings.Correction;
import org.shiftlens.attendance.settings.Correction.Kind;
import org.shiftlens.attendance.settings.Finding;
import org.shiftlens.records.kinds.TimeKind;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Millis;
import org.shiftlens.time.SpanList;
import org.shiftlens.time.Spans;

/** The day of a finding, and the corrections that would make it what was planned. */
final class DayFixes {
  private final DayRows days;
  private final OpenFinding open;
  private final int row;
  private final PersonTime time;
  private final MissedTime missed;

  DayFixes(DayRows days, OpenFinding open) {
    this.days = days;
    this.open = open;
    this.row = open.rowIn(days);
    this.time = days.timeAround(open.day(), open.day()).load(open.person());
    this.missed = new MissedTime(days, row, time);
  }

  List<Correction> supplied() {
    return switch (open.finding()) {
      case ABSENT -> work(missed.wholeDay());
      case INCOMPLETE -> completed();
      default -> work(missed.work(open.finding()));
    };
  }

  List<Correction> booked(TimeKind kind) {
    if (open.finding() != Finding.ABSENT) {
      return leave(missed.leave(open.finding()), kind);
    }
    // Beside other leave, a whole day would take the place of that.
    long other = days.get(Figure.LEAVE, row);
    if (other == 0) {
      return day(kind, Correction.Extent.DAYS);
    }
    if (!hasLeaveWithoutTimes()) {
      return leave(missed.all(), kind);
    }
    return days.get(Figure.MISSING, row) == other
        ? day(kind, Correction.Extent.HALF_DAYS)
        : List.of();
  }

  private List<Correction> day(TimeKind kind, Correction.Extent extent) {
    return List.of(
        Correction.leave(
            person(),
            DateRange.ofDays(open.day(), open.day()),
            new Correction.TimeOff(kind, extent),
            ""));
  }

  /** Nothing then tells which part of the day is missing. */
  private boolean hasLeaveWithoutTimes() {
    return days.workforce().leave().of(open.person()).stream()
        .anyMatch(
            entry ->
                entry.credit() != null
                    && entry.firstDay() == open.day()
                    && days.workforce().leave().typeOf(entry).earns());
  }

  /** Gives the first loose end its other end, or replaces a record that cannot be completed. */
  private List<Correction> completed() {
    DaySpans spans = DaySpans.of(days, time, open.day(), open.day());
    SpanList loose = spans.looseEnds();
    if (loose.size() == 0 || missed.all().isEmpty() || hasLeaveWithoutTimes()) {
      return List.of();
    }
    long known = loose.from(0);
    Set<Kind> lacking = days.workforce().endsLacking(loose.tag(0));
    if (lacking.isEmpty()) {
      Spans whole = missed.wholeDay();
      return known == days.workforce().zone().startOf(open.day())
              || whole.lengthWithin(known - 1, known + 1) > 0
          ? work(whole)
          : List.of();
    }
    boolean sure = lacking.size() == 1;
    int stretches = missed.fixedHours().size();
    if (!sure && stretches > 1 && loose.size() == 1 && spans.records().size() == stretches - 1) {
      return List.of(edgeWithoutPunch(spans.records(), known));
    }
    boolean isStart = sure ? lacking.contains(Kind.CLOCK_OUT) : missed.isStart(known);
    Spans parts =
        missed.completing(known, isStart, days.workforce().worked().breakOf(loose.tag(0)), sure);
    if (parts.isEmpty()) {
      return List.of();
    }
    int own = isStart ? 0 : parts.size() - 1;
    Spans others = new Spans();
    IntStream.range(0, parts.size())
        .filter(part -> part != own)
        .forEach(part -> others.add(parts.from(part), parts.to(part)));
    Correction punch =
        new Correction(
            isStart ? Kind.CLOCK_OUT : Kind.CLOCK_IN,
            person(),
            wall(isStart ? parts.to(own) : parts.from(own)),
            null,
            null,
            note());
    return Stream.concat(Stream.of(punch), work(others).stream()).toList();
  }

  /**
   * Punches without directions may be paired wrongly while one lacks. So all are laid on the plan's
   * starts and ends, and the one that they fit best without is supplied.
   */
  private Correction edgeWithoutPunch(SpanList records, long lone) {
    long[] punches =
        LongStream.concat(
                LongStream.of(lone),
                IntStream.range(0, 2 * records.size())
                    .mapToLong(i -> i % 2 == 0 ? records.from(i / 2) : records.to(i / 2)))
            .sorted()
            .toArray();
    Spans planned = missed.fixedHours();
    IntToLongFunction edge = i -> i % 2 == 0 ? planned.from(i / 2) : planned.to(i / 2);
    int lacking =
        IntStream.rangeClosed(0, punches.length)
            .boxed()
            .min(
                Comparator.comparingLong(
                    without ->
                        IntStream.range(0, punches.length)
                            .mapToLong(
                                i ->
                                    Math.abs(
                                        punches[i] - edge.applyAsLong(i < without ? i : i + 1)))
                            .sum()))
            .orElseThrow();
    return new Correction(
        lacking % 2 == 0 ? Kind.CLOCK_IN : Kind.CLOCK_OUT,
        person(),
        wall(edge.applyAsLong(lacking)),
        null,
        null,
        note());
  }

  private List<Correction> work(Spans spans) {
    return hasLeaveWithoutTimes() ? List.of() : each(spans, Kind.WORK, note(), null);
  }

  private List<Correction> leave(Spans spans, TimeKind kind) {
    return each(spans, Kind.LEAVE, "", new Correction.TimeOff(kind, Correction.Extent.TIMES));
  }

  private List<Correction> each(
      Spans spans, Kind kind, String note, Correction.@Nullable TimeOff leave) {
    List<Correction> corrections =
        IntStream.range(0, spans.size())
            .mapToObj(
                i ->
                    new Correction(
                        kind, person(), wall(spans.from(i)), wall(spans.to(i)), null, note, leave))
            .toList();
    return Correction.faultIn(corrections).isPresent() ? List.of() : corrections;
  }

  private List<String> person() {
    return days.people().key(open.person());
  }

  private LocalDateTime wall(long instant) {
    return Millis.dateTimeOf(days.workforce().zone().toWall(instant));
  }

  private static String note() {
    return Texts.of(DayFixes.class).get("asPlanned");
  }
}
