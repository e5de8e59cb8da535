package org.shiftlens.attendance.settings;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.shiftlens.settings.Value;
import org.shiftlens.settings.Values;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DisplayText;

/** A day of more work than {@code after} has breaks of this length in all. */
public record BreakStep(Duration after, Duration length) {
  private static final Texts TEXTS = Texts.of(BreakStep.class);

  static final Value<List<BreakStep>> LIST =
      new Value.Items<>(
          "HOURS=MINUTES",
          Value.Arity.LISTED,
          BreakStep::parse,
          step ->
              TEXTS.get(
                  "breakStep",
                  DisplayText.hoursAndMinutes(step.after.toMillis()),
                  step.length.toMinutes()));

  public static BreakStep of(int afterHours, int minutes) {
    return new BreakStep(Duration.ofHours(afterHours), Duration.ofMinutes(minutes));
  }

  /** By how much a day's breaks fall short, but never so much that its work sinks below a step. */
  public static long shortfall(List<BreakStep> steps, long work, long breaks) {
    long most = 0;
    for (BreakStep step : steps) {
      most =
          Math.max(most, Math.min(step.length.toMillis() - breaks, work - step.after.toMillis()));
    }
    return most;
  }

  static Optional<String> faultIn(List<BreakStep> steps) {
    return steps.stream()
        .flatMap(step -> Stream.of(step.after, step.length))
        .flatMap(length -> Values.hours(24).fault(length).stream())
        .findFirst();
  }

  private static BreakStep parse(String text) {
    Matcher step = Pattern.compile("(\\d{1,2}(?:\\.\\d+)?)=(\\d{1,3})").matcher(text);
    if (!step.matches()) {
      throw new Refusal(TEXTS.get("badStep", text));
    }
    return new BreakStep(
        Duration.ofMinutes(Math.round(Double.parseDouble(step.group(1)) * 60)),
        Duration.ofMinutes(Long.parseLong(step.group(2))));
  }
}
