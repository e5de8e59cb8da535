package org.shiftlens.settings;

import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.text.Labelled;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.DisplayText;

/** The usual sorts of {@link Value}. An empty length or count is zero. */
public final class Values {
  private static final Texts TEXTS = Texts.of(Values.class);
  private static final String HOURS = "(-?)(\\d{0,6})(?::([0-5]\\d)|[.,](\\d*))?";
  private static final String CLOCK =
      "([01]?\\d|2[0-3])(?:[:.]?([0-5]\\d)(?::([0-5]\\d))?)?|24(?:[:.]?00)?";

  private Values() {}

  public static Value<ColumnRef> column(Slot slot) {
    return new Value.Column(slot, false);
  }

  public static Value<ColumnRef> automaticColumn(Slot slot) {
    return new Value.Column(slot, true);
  }

  public static Value<List<ColumnRef>> columns(Slot slot, Value.Arity arity) {
    return new Value.Columns(slot, false, arity);
  }

  public static Value<List<ColumnRef>> automaticColumns(Slot slot, Value.Arity arity) {
    return new Value.Columns(slot, true, arity);
  }

  /** Any constant, which the command line names in lower case with hyphens. */
  public static <E extends Enum<E> & Labelled> Value<E> choice(E[] constants) {
    return new Value.OneOf<>(
        List.of(constants), Labelled::label, List.of(constants), Choice::argumentOf);
  }

  /** The constant that an argument names. */
  public static <E extends Enum<E>> E constant(E[] constants, String argument) {
    return new Value.OneOf<>(List.of(constants), Enum::name, List.of(constants), Choice::argumentOf)
        .parse(List.of(argument));
  }

  public static Value.Typed<String> text(String placeholder) {
    return new Value.Typed<>(placeholder, text -> text, text -> text);
  }

  /** Hours as 10, 7.5 or 7:30, to the minute. */
  public static Value.Typed<Duration> hours(int most) {
    return new Value.Typed<>(
        "HOURS",
        Values::parseHours,
        length ->
            length.isZero()
                ? ""
                : DisplayText.hoursAndMinutes(length.toMillis()).replace(":00", ""),
        length -> outside(length, Duration.ofHours(most)),
        () -> TEXTS.get("none"));
  }

  public static Value.Typed<Duration> minutes(int most) {
    return new Value.Typed<>(
        "MINUTES",
        text -> Duration.ofMinutes(parseCount(text)),
        length -> spellCount((int) length.toMinutes()),
        length -> outside(length, Duration.ofMinutes(most)),
        () -> TEXTS.get("none"));
  }

  public static Value.Typed<Integer> count(String placeholder) {
    return new Value.Typed<>(placeholder, Values::parseCount, Values::spellCount);
  }

  /** Takes 7, 7:30, 07.30 and 0730. */
  public static Value<LocalTime> clock() {
    return new Value.Typed<>(
        "HH:MM",
        text -> {
          Matcher clock = Pattern.compile(CLOCK).matcher(text.strip());
          if (!clock.matches()) {
            throw new Refusal(TEXTS.get("notAClock", text));
          }
          return LocalTime.of(number(clock, 1), number(clock, 2), number(clock, 3));
        },
        LocalTime::toString);
  }

  /** The form brings its own pickers for dates. */
  public static Value<LocalDate> date() {
    return new Value.Typed<>("DATE", text -> parseDate(text, "notADate", text), DisplayText::date);
  }

  public static Value<DateRange> period() {
    return new Value.Typed<>(
        "FIRST..LAST",
        text -> {
          int dots = Math.max(0, text.indexOf(".."));
          return new DateRange(
              parseDate(text.substring(0, dots), "notAPeriod", text),
              parseDate(text.substring(dots + 2), "notAPeriod", text));
        },
        range -> range.dayCount() == 0 ? "" : DisplayText.range(range));
  }

  /** A fault with this text unless something holds. */
  public static Optional<String> unless(
      boolean holds, Class<?> owner, String key, Object... arguments) {
    return holds ? Optional.empty() : Optional.of(Texts.of(owner).get(key, arguments));
  }

  private static Optional<String> outside(Duration length, Duration most) {
    return unless(
        !length.isNegative() && length.compareTo(most) <= 0, Values.class, "range", most.toHours());
  }

  private static Duration parseHours(String text) {
    Matcher hours = Pattern.compile(HOURS).matcher(text.strip());
    if (!hours.matches()) {
      throw new Refusal(TEXTS.get("notHours", text));
    }
    long minutes =
        hours.group(4) != null
            ? Math.round(Double.parseDouble("0." + hours.group(4)) * 60)
            : number(hours, 3);
    return Duration.ofHours(number(hours, 2))
        .plusMinutes(minutes)
        .multipliedBy(hours.group(1).isEmpty() ? 1 : -1);
  }

  private static int parseCount(String text) {
    if (!text.strip().matches("(-?\\d{1,9})?")) {
      throw new Refusal(TEXTS.get("notACount", text));
    }
    return text.isBlank() ? 0 : Integer.parseInt(text.strip());
  }

  private static String spellCount(int count) {
    return count == 0 ? "" : Integer.toString(count);
  }

  private static LocalDate parseDate(String date, String key, String whole) {
    try {
      return LocalDate.parse(date);
    } catch (DateTimeParseException e) {
      throw new Refusal(TEXTS.get(key, whole), e);
    }
  }

  private static int number(Matcher parts, int group) {
    String digits = parts.group(group);
    return digits == null || digits.isEmpty() ? 0 : Integer.parseInt(digits);
  }
}
