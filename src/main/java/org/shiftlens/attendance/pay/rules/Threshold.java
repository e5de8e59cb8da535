package org.shiftlens.attendance.pay.rules;

import org.shiftlens.settings.Choice;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.Millis;

/**
 * How much work of a day or week comes before a rule's hours.
 *
 * @param past in milliseconds, on top of the basis
 * @param most the hours that the rule takes at most from there; 0 for all
 */
public record Threshold(Basis basis, long past, long most, Per per) {
  private static final Texts TEXTS = Texts.of(Threshold.class);

  /** What is not a fixed number of hours. */
  public enum Basis implements Choice {
    NONE,
    /** Less leave. */
    PLAN,
    CONTRACT
  }

  /** The stretch in which hours add up. */
  public enum Per implements Choice {
    DAY,
    WEEK
  }

  /** As its cell has it: "40", "plan" or "plan + 2". */
  String spellPast() {
    return basis == Basis.NONE
        ? hours(past)
        : past == 0 ? basis.label() : basis.label() + " + " + hours(past);
  }

  String describe() {
    boolean fromStart = basis == Basis.NONE && past == 0;
    String stretch = TEXTS.of(per, "in");
    if (fromStart) {
      return most == 0 ? "" : TEXTS.get("threshold.first", hours(most), stretch);
    }
    String beyond =
        TEXTS.get(
            "threshold." + basis,
            basis == Basis.NONE ? hours(past) : past == 0 ? "" : " + " + hours(past),
            stretch);
    return most == 0 ? beyond : TEXTS.get("threshold.first", hours(most), beyond);
  }

  static String hours(long millis) {
    return millis % Millis.HOUR == 0
        ? Long.toString(millis / Millis.HOUR)
        : DisplayText.hoursAndMinutes(millis);
  }
}
