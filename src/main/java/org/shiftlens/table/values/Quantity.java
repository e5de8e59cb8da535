package org.shiftlens.table.values;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.shiftlens.table.Cell;
import org.shiftlens.table.Names;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.time.Millis;
import org.shiftlens.time.StampParts;

/**
 * How much of something a cell says: {@code 30}, {@code 0:30}, {@code 1 h 15 min}, {@code ½ day}.
 *
 * @param value milliseconds where the unit is time
 */
public record Quantity(double value, Unit unit) {
  private static final Quantity NOTHING = new Quantity(0, Unit.UNSTATED);
  private static final String CLOCK = "(\\d{1,3}):(\\d\\d)(?::\\d\\d)?";
  private static final Pattern TIME = Pattern.compile(CLOCK + " ?\\p{L}*\\.?");
  private static final Pattern RANGE = Pattern.compile(CLOCK + " ?(?:[-–]|\\p{L}+) ?" + CLOCK);
  private static final Pattern PART =
      Pattern.compile("(½|1/2|\\d{0,6}[.,]\\d+|\\d{1,6}) ?(%|\\p{L}*)\\.? ?");

  /** What a value counts. */
  public enum Unit {
    UNSTATED,
    TIME,
    DAYS
  }

  /** Empty if the cell is no quantity. An empty cell, a dash or a "no" is zero. */
  public static Optional<Quantity> of(Cell cell) {
    if (cell instanceof Cell.Moment moment) {
      return StampParts.hasDate(moment.stamp())
          ? Optional.empty()
          : Optional.of(time(StampParts.clock(moment.stamp())));
    }
    if (cell instanceof Cell.Numeric number) {
      return Optional.of(new Quantity(number.value(), Unit.UNSTATED));
    }
    // As in "4 day(s)"
    String text = Names.fold(cell.text()).replaceFirst("(?<=\\p{L})\\(\\p{L}{1,2}\\)$", "");
    if (Flags.read(cell).equals(Optional.of(false)) || Phrase.of(text).is(Term.NOTHING)) {
      return Optional.of(NOTHING);
    }
    Matcher time = TIME.matcher(text);
    if (time.matches()) {
      return Optional.of(time(clock(time, 1)));
    }
    Matcher range = RANGE.matcher(text);
    return range.matches()
        ? Optional.of(time(Math.floorMod(clock(range, 3) - clock(range, 1), Millis.DAY)))
        : ofParts(text);
  }

  /** A number with the word or header that may name its unit. */
  public static Quantity of(double number, String unit) {
    Phrase word = Phrase.of(unit);
    if (word.says(Term.HOURS)) {
      return time(Math.round(number * Millis.HOUR / Millis.SECOND) * Millis.SECOND);
    }
    if (word.says(Term.MINUTES)) {
      return time(Math.round(number * Millis.MINUTE / Millis.SECOND) * Millis.SECOND);
    }
    if (unit.equals("%")) {
      return new Quantity(number / 100, Unit.DAYS);
    }
    return new Quantity(
        number, word.says(Term.DAYS) || word.is(Term.DAY) ? Unit.DAYS : Unit.UNSTATED);
  }

  private static Optional<Quantity> ofParts(String text) {
    Matcher part = PART.matcher(text);
    if (!part.lookingAt()) {
      return Optional.empty();
    }
    Quantity first = of(numberIn(part), part.group(2));
    if (part.end() == text.length()) {
      return first.unit == Unit.UNSTATED && !part.group(2).isEmpty()
          ? Optional.empty()
          : Optional.of(first);
    }
    if (first.unit != Unit.TIME || !part.region(part.end(), text.length()).matches()) {
      return Optional.empty();
    }
    Quantity minutes = of(numberIn(part), part.group(2).isEmpty() ? "min" : part.group(2));
    return minutes.unit == Unit.TIME
        ? Optional.of(new Quantity(first.value + minutes.value, Unit.TIME))
        : Optional.empty();
  }

  private static double numberIn(Matcher part) {
    String number = part.group(1);
    return number.equals("½") || number.equals("1/2")
        ? 0.5
        : Double.parseDouble(number.replace(',', '.'));
  }

  private static long clock(Matcher times, int group) {
    return Long.parseLong(times.group(group)) * Millis.HOUR
        + Long.parseLong(times.group(group + 1)) * Millis.MINUTE;
  }

  private static Quantity time(long millis) {
    return new Quantity((double) millis, Unit.TIME);
  }
}
