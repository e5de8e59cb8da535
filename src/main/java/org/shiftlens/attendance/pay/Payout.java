package org.shiftlens.attendance.pay;

import java.time.Duration;
import java.time.YearMonth;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.shiftlens.settings.Value;
import org.shiftlens.settings.Values;
import org.shiftlens.table.Names;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/**
 * Hours that leave a time account for a month's payroll file.
 *
 * @param person the cells of the person columns, or as many as tell who it is
 */
public record Payout(List<String> person, YearMonth month, Duration hours) {
  private static final Pattern ARGUMENT =
      Pattern.compile("(.+),\\s*(\\d{4}-(?:0[1-9]|1[0-2]))\\s*,\\s*([\\d.:]+)");

  /** They name people, so the settings of an export do not spell them out. */
  static final Value<List<Payout>> LIST =
      new Value.Items<>("PERSON,YYYY-MM,HOURS", Value.Arity.REPEATED, Payout::parse, payout -> "");

  public Payout {
    person = List.copyOf(person);
  }

  private static Payout parse(String text) {
    Matcher parts = ARGUMENT.matcher(text);
    if (!parts.matches()) {
      throw new Refusal(Texts.of(Payout.class).get("badPayout", text));
    }
    return new Payout(
        List.of(Names.trim(parts.group(1))),
        YearMonth.parse(parts.group(2)),
        Objects.requireNonNull(Values.hours(1).parser().parse(parts.group(3))));
  }
}
