package org.shiftlens.cli;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeParseException;
import java.util.Collection;
import java.util.EnumSet;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import picocli.CommandLine;

/** Turns option values into settings. */
public final class Converters {
  private static final Texts TEXTS = Texts.of(Converters.class);

  private Converters() {}

  static CommandLine register(CommandLine parser) {
    return parser
        .registerConverter(ColumnRef.class, ColumnRef::new)
        .registerConverter(DateRange.class, Converters::period)
        .registerConverter(ZoneId.class, Converters::zone);
  }

  /** The constant that an option names in lower case with hyphens: {@code missing-all}. */
  public static <E extends Enum<E>> E constant(Class<E> type, String option, String name) {
    return choice(EnumSet.allOf(type), Converters::nameOf, option, name);
  }

  /** The value that has the name, in any letter case; refuses with the names that there are. */
  public static <T> T choice(
      Collection<T> values, Function<T, String> nameOf, String option, String name) {
    return values.stream()
        .filter(value -> nameOf.apply(value).equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(
            () ->
                new Refusal(
                    TEXTS.get(
                        "unknownChoice",
                        option,
                        name,
                        values.stream().map(nameOf).collect(Collectors.joining(", ")))));
  }

  public static String nameOf(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Hours as an option gives them, to the minute. */
  public static Duration hours(double hours) {
    return Duration.ofMinutes(Math.round(Math.max(-1, Math.min(hours, Short.MAX_VALUE)) * 60));
  }

  private static DateRange period(String text) {
    int dots = text.indexOf("..");
    try {
      return new DateRange(
          LocalDate.parse(text.substring(0, Math.max(0, dots))),
          LocalDate.parse(text.substring(dots + 2)));
    } catch (DateTimeParseException e) {
      throw new Refusal(TEXTS.get("badPeriod", text), e);
    }
  }

  private static ZoneId zone(String name) {
    try {
      return ZoneId.of(name);
    } catch (DateTimeException e) {
      throw new Refusal(TEXTS.get("badZone", name), e);
    }
  }
}
