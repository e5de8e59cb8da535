package org.shiftlens.table;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Stamps;

/**
 * What an analysis takes a column for. The role settles cells that mean nothing by themselves:
 * {@code 0730} is a time only in a column of times, and {@code 45000} a date only in one of dates.
 */
public enum TimeRole {
  /** Dates and date-times; numbers are spreadsheet serials. */
  DATE,
  /** Times of day: also {@code 8}, {@code 07.30}, {@code 0730} and fractions of a day. */
  TIME_OF_DAY,
  /** Lengths of time; numbers are decimal hours. */
  DURATION;

  private static final Pattern CLOCK = Pattern.compile("(\\d{1,2})(?:\\.?([0-5]\\d))?");
  private static final int SERIAL_OF_1970 = 25_569;

  /** Serials of the years 1950 to 2299; a number outside is more likely anything but a date. */
  private static final int FIRST_SERIAL = 18_264;

  private static final int LAST_SERIAL = 146_098;

  /** The column with each cell that is a date or time, or reads as one in this role, as a stamp. */
  public StampColumn read(Column column) {
    if (column instanceof StampColumn stamps) {
      long[] ofOther = stampsOf(stamps.others());
      if (Arrays.stream(ofOther).allMatch(Stamps::isCode)) {
        return stamps;
      }
      long[] read = stamps.stamps().clone();
      Arrays.setAll(
          read, row -> Stamps.isCode(read[row]) ? ofOther[Stamps.codeOf(read[row])] : read[row]);
      return new StampColumn(read, stamps.others());
    }
    CodedColumn coded = column.coded();
    long[] ofValue = stampsOf(coded.values());
    long[] read = new long[coded.size()];
    Arrays.setAll(read, row -> ofValue[coded.codes()[row]]);
    return new StampColumn(read, coded.values());
  }

  private long[] stampsOf(List<Cell> values) {
    long[] stamps = new long[values.size()];
    Arrays.setAll(stamps, code -> stampOf(values.get(code)).orElse(Stamps.code(code)));
    return stamps;
  }

  private OptionalLong stampOf(Cell cell) {
    if (cell instanceof Cell.Moment moment) {
      return OptionalLong.of(moment.stamp());
    }
    double number = cell instanceof Cell.Numeric numeric ? numeric.value() : Double.NaN;
    if (this == DURATION) {
      return Math.abs(number) < 1e6
          ? OptionalLong.of(Stamps.time(seconds(number * Millis.HOUR)))
          : OptionalLong.empty();
    }
    if (number >= FIRST_SERIAL && number < LAST_SERIAL) {
      long wall = seconds((number - SERIAL_OF_1970) * Millis.DAY);
      return OptionalLong.of(
          number == Math.rint(number) ? Stamps.date(Millis.dayOf(wall)) : Stamps.dateTime(wall));
    }
    return this == TIME_OF_DAY ? clockOf(cell.text(), number) : OptionalLong.empty();
  }

  private static OptionalLong clockOf(String text, double number) {
    Matcher clock = CLOCK.matcher(text);
    if (clock.matches()) {
      long minutes = clock.group(2) == null ? 0 : Long.parseLong(clock.group(2));
      long time = Long.parseLong(clock.group(1)) * Millis.HOUR + minutes * Millis.MINUTE;
      return time <= Millis.DAY ? OptionalLong.of(Stamps.time(time)) : OptionalLong.empty();
    }
    return number > 0 && number < 1
        ? OptionalLong.of(Stamps.time(seconds(number * Millis.DAY)))
        : OptionalLong.empty();
  }

  private static long seconds(double millis) {
    return Math.round(millis / Millis.SECOND) * Millis.SECOND;
  }
}
