package org.shiftlens.io.read.excel;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.shiftlens.table.Cell;
import org.shiftlens.time.DateOrder;
import org.shiftlens.time.IsoText;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Serials;
import org.shiftlens.time.StampParts;
import org.shiftlens.time.Stamps;
import org.shiftlens.time.TimeText;

/**
 * What a cell's number format says its number is.
 *
 * @param leastDigits of a format such as {@code 0000}, which shows an identifier's leading zeros
 */
record NumberStyle(Meaning meaning, int leastDigits) {
  static final NumberStyle GENERAL = new NumberStyle(Meaning.NUMBER, 0);

  enum Meaning {
    NUMBER,
    DATE,
    DATE_TIME,
    TIME_OF_DAY,
    ELAPSED
  }

  /** Quoted and escaped text, padding, and brackets other than those of elapsed time. */
  private static final Pattern DECORATION =
      Pattern.compile("\"[^\"]*\"|[\\\\_*].|\\[(?![hms]+])[^\\]]*]|general|standard");

  private static final Pattern ELAPSED_UNIT = Pattern.compile("\\[[hms]+]");
  private static final Pattern ISO_LENGTH =
      Pattern.compile("-?P(\\d{1,6}D)?T(?=.)(\\d{1,6}H)?(\\d{1,6}M)?(\\d{1,6}(\\.\\d+)?S)?");
  private static final double SERIAL_OF_10000 = 2_958_466;

  /** A time with a serial below this has no real date. */
  private static final int DUMMY_DAYS = 366;

  private static final int LONGEST_PLAIN = 40;

  /** The pattern is null for a built-in format that the workbook does not spell out. */
  static NumberStyle of(int id, @Nullable String pattern) {
    if (pattern == null) {
      // Those from 27 on are the dates and times of East Asian versions.
      boolean time = id == 32 || id == 33;
      boolean date = (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
      return date ? new NumberStyle(time ? Meaning.TIME_OF_DAY : Meaning.DATE, 0) : GENERAL;
    }
    String codes =
        DECORATION.matcher(pattern.toLowerCase(Locale.ROOT)).replaceAll("").split(";", -1)[0];
    boolean time = codes.contains("h") || codes.contains("s");
    if (ELAPSED_UNIT.matcher(codes).find()) {
      return new NumberStyle(Meaning.ELAPSED, 0);
    }
    if (codes.contains("d") || codes.contains("y") || (codes.contains("m") && !time)) {
      return new NumberStyle(time ? Meaning.DATE_TIME : Meaning.DATE, 0);
    }
    return time
        ? new NumberStyle(Meaning.TIME_OF_DAY, 0)
        : new NumberStyle(Meaning.NUMBER, pattern.matches("0+") ? pattern.length() : 0);
  }

  /** The text of a number that a workbook stores in digits. */
  String text(String stored, boolean from1904) {
    if (meaning != Meaning.NUMBER) {
      return text(Serials.parse(stored.toCharArray(), stored.length()), from1904);
    }
    boolean exponent = stored.indexOf('E') >= 0 || stored.indexOf('e') >= 0;
    if (exponent || stored.length() > LONGEST_PLAIN) {
      return text(Double.parseDouble(stored), from1904);
    }
    boolean exact =
        stored.length() <= Cell.DIGITS && !(stored.endsWith("0") && stored.indexOf('.') >= 0);
    return padded(exact ? stored : Cell.spell(new BigDecimal(stored)));
  }

  String text(double value, boolean from1904) {
    double serial = from1904 ? value + Serials.DAYS_TO_1904 : value;
    if (meaning == Meaning.NUMBER || !(Math.abs(serial) < SERIAL_OF_10000 - 1)) {
      return padded(Cell.ofNumber(value).text());
    }
    long length = Serials.toSecond(value * Millis.DAY);
    if (meaning == Meaning.ELAPSED || value < 1) {
      return IsoText.of(Stamps.time(length));
    }
    if (meaning == Meaning.TIME_OF_DAY && value < DUMMY_DAYS) {
      return IsoText.of(Stamps.time(length == Millis.DAY ? length : Millis.timeOfDay(length)));
    }
    return IsoText.of(
        meaning == Meaning.DATE
            ? Serials.stampOf(serial)
            : Stamps.dateTime(Serials.wallOf(serial)));
  }

  /** The text of a date, a time or a length of time that a workbook stores in ISO form. */
  String textOfIso(String stored) {
    if (ISO_LENGTH.matcher(stored).matches()) {
      Duration length = Duration.parse(stored.replaceAll("(\\.\\d{3})\\d+", "$1"));
      return IsoText.of(Stamps.time(Serials.toSecond((double) length.toMillis())));
    }
    long stamp =
        new TimeText(DateOrder.DMY).parse(stored.startsWith("T") ? stored.substring(1) : stored);
    long wall = Serials.toSecond((double) Stamps.wall(stamp));
    if (Stamps.kind(stamp) != Stamps.Kind.DATE_TIME) {
      return Stamps.kind(stamp) == Stamps.Kind.TIME ? IsoText.of(Stamps.time(wall)) : stored;
    }
    if (meaning == Meaning.TIME_OF_DAY && !StampParts.hasDate(stamp)) {
      return IsoText.of(Stamps.time(Serials.toSecond((double) StampParts.clock(stamp))));
    }
    if (Stamps.hasOffset(stamp)) {
      return IsoText.of(Stamps.dateTime(wall))
          + ZoneOffset.ofTotalSeconds(60 * Stamps.offsetMinutes(stamp));
    }
    boolean bareDate = meaning == Meaning.DATE && Millis.timeOfDay(wall) == 0;
    return IsoText.of(bareDate ? Stamps.date(Millis.dayOf(wall)) : Stamps.dateTime(wall));
  }

  /** Whether a text of this style has a date, though the sheet shows only its time. */
  boolean hidesDateOf(String text) {
    return meaning == Meaning.TIME_OF_DAY && text.indexOf(' ') > 0;
  }

  private String padded(String number) {
    return number.length() < leastDigits && number.chars().allMatch(Character::isDigit)
        ? "0".repeat(leastDigits - number.length()) + number
        : number;
  }
}
