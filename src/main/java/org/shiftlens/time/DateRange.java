package org.shiftlens.time;

import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The days from {@code first} to {@code last}, both included. */
public record DateRange(LocalDate first, LocalDate last) {
  public static DateRange ofDays(int firstDay, int lastDay) {
    return new DateRange(LocalDate.ofEpochDay(firstDay), LocalDate.ofEpochDay(lastDay));
  }

  public static DateRange of(YearMonth month) {
    return new DateRange(month.atDay(1), month.atEndOfMonth());
  }

  public boolean holds(int day) {
    return firstDay() <= day && day <= lastDay();
  }

  public boolean holds(DateRange other) {
    return firstDay() <= other.firstDay() && other.lastDay() <= lastDay();
  }

  /** The days that the two share, if any. */
  public Optional<DateRange> within(DateRange other) {
    return Optional.of(
            ofDays(Math.max(firstDay(), other.firstDay()), Math.min(lastDay(), other.lastDay())))
        .filter(shared -> shared.dayCount() > 0);
  }

  public int firstDay() {
    return (int) first.toEpochDay();
  }

  public int lastDay() {
    return (int) last.toEpochDay();
  }

  public int dayCount() {
    return lastDay() - firstDay() + 1;
  }

  @Override
  public String toString() {
    return first + ".." + last;
  }

  /** Those that it touches, in order. */
  public List<YearMonth> months() {
    return Stream.iterate(
            YearMonth.from(first),
            month -> dayCount() > 0 && !month.atDay(1).isAfter(last),
            month -> month.plusMonths(1))
        .toList();
  }
}
