package org.shiftlens.attendance.pay.rules;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.settings.Choice;
import org.shiftlens.table.Names;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.Millis;

/**
 * Which work is paid as a type. Of the rules that replace, and of those that add within one group,
 * the first that fits an hour has it.
 *
 * @param from milliseconds after the midnight that starts one of the days
 * @param to the same; more than a day where the window passes midnight
 * @param nextMorning the window lies on the day after, and holds only work that began before that
 *     day
 * @param group empty for a premium that comes on top of all others
 * @param departments empty for everybody
 */
public record PayRule(
    PayType type,
    Effect effect,
    RuleDays days,
    long from,
    long to,
    boolean nextMorning,
    @Nullable Threshold threshold,
    String group,
    List<String> departments) {
  private static final Texts TEXTS = Texts.of(PayRule.class);

  /** Whether the hours stop being Regular, or earn a premium as well. */
  public enum Effect implements Choice {
    REPLACES,
    ADDS
  }

  public boolean hasWindow() {
    return from != 0 || to != Millis.DAY || nextMorning;
  }

  /** Whether its days are those on which work counts, so that a night is not cut at midnight. */
  public boolean goesByWorkDay() {
    return !hasWindow() && (threshold != null || days.has(RuleDays.Kind.SEVENTH_DAY));
  }

  public boolean isWeekly() {
    return threshold != null && threshold.per() == Threshold.Per.WEEK;
  }

  /** Whether an hour depends on the earlier days of its week. */
  public boolean looksBack() {
    return isWeekly() || days.has(RuleDays.Kind.SEVENTH_DAY);
  }

  public boolean isFor(String department) {
    return departments.isEmpty()
        || departments.stream().map(Names::fold).anyMatch(Names.fold(department)::equals);
  }

  /** The end of its window on the clock. */
  String spellTo() {
    return DisplayText.time(to > Millis.DAY ? to - Millis.DAY : to);
  }

  /** Such as "past 40 hours in the week" or "Sat, 13:00–24:00". */
  public String describe() {
    String window = DisplayText.time(from) + "–" + spellTo();
    String text =
        Stream.of(
                days.spell(),
                nextMorning ? TEXTS.get("rule.nextMorning", window) : hasWindow() ? window : "",
                threshold == null ? "" : threshold.describe())
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining(", "));
    return text.isEmpty() ? TEXTS.get("rule.allWork") : text;
  }
}
