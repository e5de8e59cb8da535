package org.shiftlens.attendance.pay.rules;

import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.settings.Choice;
import org.shiftlens.table.Names;
import org.shiftlens.text.Labelled;

/**
 * What hours are paid as. Two types are the same if their names differ only in letter case.
 *
 * @param name in English for a {@link Known} type, so that a project means the same in every
 *     language
 */
public record PayType(String name) implements Labelled {
  private static final Map<String, Known> KNOWN =
      Stream.of(Known.values())
          .collect(Collectors.toMap(known -> RuleLabels.in(Locale.UK, known), known -> known));

  /** The known types in their order, and then a company's own by name. */
  public static final Comparator<PayType> ORDER =
      Comparator.comparingInt(
              (PayType type) -> type.known().map(Enum::ordinal).orElse(KNOWN.size()))
          .thenComparing(type -> Names.fold(type.name));

  /** The types that have a name in each language. */
  public enum Known implements Choice {
    REGULAR,
    EXTRA,
    OVERTIME,
    DOUBLE_TIME,
    NIGHT_25,
    NIGHT_40,
    SUNDAY_50,
    HOLIDAY_125,
    HOLIDAY_150,
    PAID_HOLIDAY,
    VACATION,
    SICKNESS,
    PAID_LEAVE,
    UNPAID_LEAVE,
    FROM_ACCOUNT,
    PAID_OUT;

    public PayType type() {
      return new PayType(RuleLabels.in(Locale.UK, this));
    }
  }

  /** Takes a name in any language. */
  public static PayType named(String name) {
    return RuleLabels.find(Known.values(), name)
        .map(Known::type)
        .orElseGet(() -> new PayType(Names.trim(name).replaceAll("[\\p{Cc}\\p{Z}]+", " ")));
  }

  public boolean is(Known known) {
    return KNOWN.get(name) == known;
  }

  /** Whether it holds work, so that a rule can give it. */
  boolean isOfWork() {
    return known().filter(known -> known.compareTo(Known.PAID_HOLIDAY) >= 0).isEmpty();
  }

  @Override
  public String label() {
    return known().map(Known::label).orElse(name);
  }

  private Optional<Known> known() {
    return Optional.ofNullable(KNOWN.get(name));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PayType type
        && (name.equals(type.name) || Names.fold(name).equals(Names.fold(type.name)));
  }

  @Override
  public int hashCode() {
    return Names.fold(name).hashCode();
  }
}
