package org.shiftlens.attendance.pay.rules;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.shiftlens.settings.Choice;
import org.shiftlens.table.Names;
import org.shiftlens.text.Language;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/** The table of rules is read in every language in which it can be written. */
final class RuleLabels {
  private RuleLabels() {}

  /** The constant whose label, in any language and letter case, is the text. */
  static <E extends Enum<E>> Optional<E> find(E[] constants, String text) {
    String folded = Names.fold(text);
    return Stream.of(constants)
        .filter(
            constant ->
                Language.ALL.stream()
                    .anyMatch(locale -> Names.fold(in(locale, constant)).equals(folded)))
        .findFirst();
  }

  static String in(Locale locale, Enum<?> constant) {
    return Texts.of(RuleLabels.class)
        .in(locale, constant.getDeclaringClass().getSimpleName() + "." + constant.name());
  }

  /** Refuses any other text, and names those that it takes. */
  static <E extends Enum<E> & Choice> E choice(E[] constants, String text) {
    return find(constants, text)
        .orElseThrow(
            () -> new Refusal(Texts.of(RuleLabels.class).get("rule.oneOf", all(constants))));
  }

  static String all(Choice[] constants) {
    return Stream.of(constants).map(Choice::label).collect(Collectors.joining(", "));
  }
}
