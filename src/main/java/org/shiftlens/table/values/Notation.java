package org.shiftlens.table.values;

import java.util.List;
import java.util.function.Predicate;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Serials;

/** What the decimals of the numbers in one column of times mean. */
enum Notation {
  /** 7.30 is half past seven. */
  CLOCK,
  /** 7.5 is half past seven. */
  DECIMAL_HOURS,
  /** 0.3125 is half past seven, as in a spreadsheet cell that lost its format. */
  DAY_FRACTION,
  /** The column allows several readings, or contradicts each. */
  UNSETTLED;

  /** So many different decimals all stay below 60 by chance in one column of 500. */
  private static final int CONVINCING_VARIETY = 12;

  /** Settles times of day from a column's distinct numbers that have decimals. */
  static Notation ofTimes(List<BareNumber> numbers) {
    if (numbers.stream().allMatch(number -> number.value() < 2)) {
      return numbers.stream().anyMatch(number -> !number.fitsClock())
          ? DAY_FRACTION
          : numbers.stream().anyMatch(BareNumber::leadingZero) ? CLOCK : UNSETTLED;
    }
    long beyondClock = count(numbers, number -> !number.fitsClock());
    if (beyondClock > 0) {
      // A few typing errors must not turn a column of clock times into decimals.
      return beyondClock * 6 >= numbers.size() && !mostlyQuarters(numbers)
          ? DECIMAL_HOURS
          : UNSETTLED;
    }
    if (numbers.stream().allMatch(number -> number.decimals() == 1 && number.hundredths() == 50)) {
      return DECIMAL_HOURS;
    }
    return looksLikeClock(numbers) ? CLOCK : UNSETTLED;
  }

  /** Lengths of time are decimal hours, unless their column gives reason to doubt it. */
  static Notation ofDurations(List<BareNumber> numbers) {
    if (numbers.stream().allMatch(number -> number.value() < 1)
        && numbers.stream().anyMatch(number -> number.decimals() > 5)) {
      return UNSETTLED;
    }
    boolean doubtful =
        numbers.stream().allMatch(BareNumber::fitsClock)
            && numbers.stream().anyMatch(number -> number.decimals() == 2)
            && (mostlyQuarters(numbers) || variety(numbers) >= CONVINCING_VARIETY);
    return doubtful ? UNSETTLED : DECIMAL_HOURS;
  }

  /** The time that a number with decimals stands for, or {@link Millis#NONE}. */
  long millisOf(BareNumber number) {
    return switch (this) {
      case CLOCK -> ((long) number.value()) * Millis.HOUR + number.hundredths() * Millis.MINUTE;
      case DECIMAL_HOURS -> Serials.toSecond(number.value() * Millis.HOUR);
      case DAY_FRACTION -> Serials.toSecond(number.value() * Millis.DAY);
      case UNSETTLED -> Millis.NONE;
    };
  }

  private static boolean looksLikeClock(List<BareNumber> numbers) {
    // Without its last zero 7.3 may be tenths of an hour, and 7.25 and 7.50 may be quarters.
    boolean roundMinutes =
        numbers.stream().allMatch(number -> number.hundredths() % 5 == 0)
            && numbers.stream()
                .anyMatch(number -> number.decimals() == 2 && number.hundredths() % 25 != 0);
    return roundMinutes
        || numbers.stream().anyMatch(BareNumber::leadingZero)
        || variety(numbers) >= CONVINCING_VARIETY;
  }

  /** Whether most end as the quarters of an hour do on a clock. */
  private static boolean mostlyQuarters(List<BareNumber> numbers) {
    return 2 * count(numbers, number -> number.fitsClock() && number.hundredths() % 15 == 0)
        > numbers.size();
  }

  private static long variety(List<BareNumber> numbers) {
    return numbers.stream().mapToInt(BareNumber::hundredths).distinct().count();
  }

  private static long count(List<BareNumber> numbers, Predicate<BareNumber> test) {
    return numbers.stream().filter(test).count();
  }
}
