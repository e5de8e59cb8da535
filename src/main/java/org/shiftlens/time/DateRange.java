package org.shiftlens.time;

import java.time.LocalDate;

/** The days from {@code first} to {@code last}, both included. */
public record DateRange(LocalDate first, LocalDate last) {
  public static DateRange ofDays(int firstDay, int lastDay) {
    return new DateRange(LocalDate.ofEpochDay(firstDay), LocalDate.ofEpochDay(lastDay));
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
}
