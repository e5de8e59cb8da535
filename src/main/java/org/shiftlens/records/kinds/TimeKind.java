package org.shiftlens.records.kinds;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.shiftlens.settings.Choice;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;

/** What a row's time is, by its type. */
public enum TimeKind implements Choice {
  WORK,
  BREAK,
  VACATION,
  SICKNESS,
  PAID,
  UNPAID,
  /** Time off in lieu, which the balance pays for. */
  ACCOUNT,
  /** An absence that is no leave. */
  NONE;

  /** The kinds that a row of a leave table can have. */
  public static final List<TimeKind> OF_LEAVE =
      List.of(VACATION, SICKNESS, PAID, UNPAID, ACCOUNT, NONE);

  /** Whether it excuses planned time. */
  public boolean isLeave() {
    return this != WORK && this != BREAK && this != NONE;
  }

  /** In a leave table, a type that says nothing more is paid leave. */
  static TimeKind ofLeave(Phrase type) {
    return named(type).orElse(PAID);
  }

  /** Among records, only a type that says nothing else is no work: "Vacation cover" is work. */
  static TimeKind ofRecord(Phrase type) {
    if (!type.saysOnly(
        Term.BREAK,
        Term.VACATION,
        Term.SICKNESS,
        Term.PAID_LEAVE,
        Term.UNPAID_LEAVE,
        Term.ACCOUNT,
        Term.UNEXCUSED,
        Term.ABSENT,
        Term.HALF,
        Term.WHOLE,
        Term.FILLER)) {
      return WORK;
    }
    if (type.says(Term.BREAK)) {
      return type.says(Term.PAID) ? WORK : BREAK;
    }
    return named(type).orElse(type.says(Term.ABSENT) ? NONE : WORK);
  }

  /** The narrower word wins, so that "unpaid vacation" is unpaid. */
  private static Optional<TimeKind> named(Phrase type) {
    return Stream.of(
            Map.entry(Term.UNEXCUSED, NONE),
            Map.entry(Term.UNPAID_LEAVE, UNPAID),
            Map.entry(Term.ACCOUNT, ACCOUNT),
            Map.entry(Term.SICKNESS, SICKNESS),
            Map.entry(Term.PAID_LEAVE, PAID),
            Map.entry(Term.VACATION, VACATION))
        .filter(word -> type.says(word.getKey()))
        .map(Map.Entry::getValue)
        .findFirst();
  }
}
