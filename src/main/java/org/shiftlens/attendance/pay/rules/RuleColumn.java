package org.shiftlens.attendance.pay.rules;

import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.settings.Choice;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;

/** The columns of the table of rules, in their order. */
public enum RuleColumn implements Choice {
  TYPE(Term.NAME),
  EFFECT(Term.KIND),
  DAYS(Term.DAYS),
  FROM(Term.START),
  TO(Term.END),
  NEXT_MORNING(null),
  PAST(null),
  PER(null),
  MOST(null),
  GROUP(null),
  DEPARTMENTS(Term.DEPARTMENT);

  private final @Nullable Term otherwise;

  RuleColumn(@Nullable Term otherwise) {
    this.otherwise = otherwise;
  }

  static Optional<RuleColumn> headed(String header) {
    return RuleLabels.find(values(), header)
        .or(
            () ->
                Stream.of(values())
                    .filter(
                        column ->
                            column.otherwise != null && Phrase.of(header).is(column.otherwise))
                    .findFirst());
  }
}
