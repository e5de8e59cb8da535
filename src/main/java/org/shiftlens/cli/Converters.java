package org.shiftlens.cli;

import java.time.DateTimeException;
import java.time.YearMonth;
import java.time.ZoneId;
import java.util.Collection;
import java.util.EnumSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.shiftlens.settings.Choice;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import picocli.CommandLine;

/** Turns option values into settings. */
public final class Converters {
  private static final Texts TEXTS = Texts.of(Converters.class);

  private Converters() {}

  static CommandLine register(CommandLine parser) {
    return parser
        .registerConverter(ZoneId.class, Converters::zone)
        .registerConverter(YearMonth.class, YearMonth::parse);
  }

  /** The constant that an option names in lower case with hyphens: {@code missing-all}. */
  public static <E extends Enum<E>> E constant(Class<E> type, String option, String name) {
    return choice(EnumSet.allOf(type), Choice::argumentOf, option, name);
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

  private static ZoneId zone(String name) {
    try {
      return ZoneId.of(name);
    } catch (DateTimeException e) {
      throw new Refusal(TEXTS.get("badZone", name), e);
    }
  }
}
