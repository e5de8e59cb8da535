package org.shiftlens.table.values;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.shiftlens.table.Cell;
import org.shiftlens.table.Names;
import org.shiftlens.text.Word;
import org.shiftlens.time.DateOrder;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Serials;
import org.shiftlens.time.Stamps;
import org.shiftlens.time.TimeText;

/** Reads the cells of one column that are dates or times only because of the column's role. */
final class BareTimes {
  /** Serials of the years 1950 to 2299; a number outside is more likely anything but a date. */
  private static final int FIRST_SERIAL = 18_264;

  private static final int LAST_SERIAL = 146_098;
  private static final double MOST_HOURS = 1e6;

  /** Such as 8h, 7h30, 1,5 Std, 45 min and PT7H30M, in lower case. */

  /** Apart, so that its words are read only for times that are typed with units. */
  private static final class Units {
    static final Pattern WITH_UNITS =
        Pattern.compile(
            "(?:pt)?(?:(\\d{1,5}(?:[.,]\\d{1,6})?) ?%s ?)?(?:(\\d{1,5}) ?(m|%s)?)?"
                .formatted(Word.HOURS.pattern(), Word.MINUTES.pattern()));
  }

  private final TimeRole role;
  private final List<Cell> cells;
  private final Notation notation;

  /** Whether times are numbers that lost their zeros, so that 15 may be 00:15 beside 730. */
  private final boolean zerosLost;

  /** Whether a time such as 073000 shows that 120000 is noon and not a serial. */
  private final boolean withSeconds;

  BareTimes(TimeRole role, List<Cell> cells) {
    this.role = role;
    this.cells = cells;
    List<BareNumber> numbers = cells.stream().map(BareNumber::of).filter(Objects::nonNull).toList();
    List<BareNumber> fractional =
        numbers.stream()
            .filter(number -> !number.isWhole())
            .filter(
                number -> role == TimeRole.DURATION || (number.value() > 0 && number.value() < 25))
            .toList();
    notation =
        role == TimeRole.DURATION ? Notation.ofDurations(fractional) : Notation.ofTimes(fractional);
    zerosLost =
        numbers.stream()
                .anyMatch(
                    number ->
                        number.decimals() == 0
                            && number.wholeDigits() > 2
                            && number.value() <= 2400)
            && numbers.stream().noneMatch(BareNumber::leadingZero);
    withSeconds = numbers.stream().anyMatch(number -> number.wholeDigits() == 6);
  }

  /** For each cell its stamp, or its index as a {@link Stamps#code}. */
  long[] stamps() {
    long[] stamps = new long[cells.size()];
    Arrays.setAll(stamps, code -> stampOf(cells.get(code)).orElse(Stamps.code(code)));
    return stamps;
  }

  private OptionalLong stampOf(Cell cell) {
    if (cell instanceof Cell.Moment moment) {
      return OptionalLong.of(moment.stamp());
    }
    BareNumber number = BareNumber.of(cell);
    if (number == null) {
      return role == TimeRole.DATE ? OptionalLong.empty() : time(withUnits(cell.text()));
    }
    OptionalLong instant =
        role == TimeRole.DURATION ? OptionalLong.empty() : UnixTimes.stampOf(number.value());
    if (instant.isPresent()) {
      return instant;
    }
    boolean serial = number.value() >= FIRST_SERIAL && number.value() < LAST_SERIAL;
    return switch (role) {
      case DATE ->
          serial ? OptionalLong.of(Serials.stampOf(number.value())) : compactDate(cell.text());
      case TIME_OF_DAY ->
          serial && !withSeconds
              ? OptionalLong.of(Stamps.dateTime(Serials.wallOf(number.value())))
              : time(timeOfDay(number));
      case DURATION -> time(duration(number));
    };
  }

  private long duration(BareNumber number) {
    if (Math.abs(number.value()) >= MOST_HOURS) {
      return Millis.NONE;
    }
    if (number.leadingZero() && number.wholeDigits() == 4) {
      return compactTime(number);
    }
    return (number.isWhole() ? Notation.DECIMAL_HOURS : notation).millisOf(number);
  }

  private long timeOfDay(BareNumber number) {
    if (number.value() < 0) {
      return Millis.NONE;
    }
    if (number.wholeDigits() > 2) {
      return compactTime(number);
    }
    if (number.value() <= 2 && notation == Notation.DAY_FRACTION) {
      return notation.millisOf(number);
    }
    if (number.value() > 24 || (zerosLost && number.decimals() == 0 && number.value() > 0)) {
      return Millis.NONE;
    }
    return (number.isWhole() ? Notation.DECIMAL_HOURS : notation).millisOf(number);
  }

  /** 730, 0730, or 073000. */
  private long compactTime(BareNumber number) {
    if (!number.isWhole()
        || number.wholeDigits() > 6
        || (number.wholeDigits() < 5) == withSeconds) {
      return Millis.NONE;
    }
    long clock = ((long) number.value()) * (withSeconds ? 1 : 100);
    long minutes = clock / 100 % 100;
    long seconds = clock % 100;
    long time = clock / 10_000 * Millis.HOUR + minutes * Millis.MINUTE + seconds * Millis.SECOND;
    return minutes < 60 && seconds < 60 && time <= Millis.DAY ? time : Millis.NONE;
  }

  /** 20240605. */
  private static OptionalLong compactDate(String text) {
    if (text.length() != 8 || !(text.startsWith("19") || text.startsWith("20"))) {
      return OptionalLong.empty();
    }
    String dashed = text.substring(0, 4) + "-" + text.substring(4, 6) + "-" + text.substring(6);
    long stamp = new TimeText(DateOrder.DMY).parse(dashed);
    return stamp == TimeText.UNREADABLE ? OptionalLong.empty() : OptionalLong.of(stamp);
  }

  private long withUnits(String text) {
    Matcher parts = Units.WITH_UNITS.matcher(Names.fold(text));
    if (!parts.matches() || (parts.group(1) == null && parts.group(3) == null)) {
      return Millis.NONE;
    }
    double hours = parts.group(1) == null ? 0 : NumberText.parseUngrouped(parts.group(1));
    long minutes = parts.group(2) == null ? 0 : Long.parseLong(parts.group(2));
    long millis = Serials.toSecond(hours * Millis.HOUR) + minutes * Millis.MINUTE;
    boolean onClock =
        parts.group(1) != null && hours == Math.rint(hours) && minutes < 60 && millis <= Millis.DAY;
    return role == TimeRole.DURATION || onClock ? millis : Millis.NONE;
  }

  private static OptionalLong time(long millis) {
    return millis == Millis.NONE ? OptionalLong.empty() : OptionalLong.of(Stamps.time(millis));
  }
}
