package org.shiftlens.attendance.days;

import java.util.LongSummaryStatistics;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.shiftlens.schedule.PlannedTime;
import org.shiftlens.time.SpanList;

/** The spans that belong to some of a person's days, each with its row of a track's table. */
public record DaySpans(SpanList planned, SpanList records, SpanList looseEnds) {
  public static DaySpans of(DayRows days, int person, int day) {
    return of(days, days.timeAround(day, day).load(person), day, day);
  }

  /** The earliest and the latest instant, if there is any. */
  public LongSummaryStatistics extent() {
    return Stream.of(planned, records, looseEnds)
        .flatMapToLong(
            spans ->
                IntStream.range(0, spans.size())
                    .boxed()
                    .flatMapToLong(i -> LongStream.of(spans.from(i), spans.to(i))))
        .summaryStatistics();
  }

  public static DaySpans of(DayRows days, PersonTime time, int firstDay, int lastDay) {
    DaySpans parts = new DaySpans(new SpanList(), new SpanList(), new SpanList());
    IntPredicate wanted = day -> day >= firstDay && day <= lastDay;
    PlannedTime plan = time.plan();
    for (int i = 0; i < plan.size(); i++) {
      if (wanted.test(plan.day(i)) && plan.hasTimes(i)) {
        parts
            .planned()
            .add(plan.from(i), plan.to(i), days.workforce().plans().rowInTable(plan.row(i)));
      }
    }
    for (int i = 0; i < time.records().size(); i++) {
      if (wanted.test(time.dayOfRecord(i)) && time.from(i) < time.to(i)) {
        parts.records().add(time.from(i), time.to(i), time.records().tag(i));
      }
    }
    SpanList loose = time.looseEnds();
    for (int i = 0; i < loose.size(); i++) {
      if (wanted.test(time.dayOfLooseEnd(i))) {
        parts.looseEnds().add(loose.from(i), loose.to(i), loose.tag(i));
      }
    }
    return parts;
  }
}
