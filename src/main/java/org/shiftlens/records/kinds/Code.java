package org.shiftlens.records.kinds;

import java.time.Duration;
import java.time.LocalTime;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.shiftlens.settings.Answer;
import org.shiftlens.settings.Choice;
import org.shiftlens.settings.Values;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/**
 * What a code in a roster or a timesheet stands for: a shift, a day off, or a kind of leave.
 *
 * @param kind work for a shift, and for a day off, which has no times
 */
public record Code(
    String code,
    TimeKind kind,
    @Nullable LocalTime from,
    @Nullable LocalTime to,
    Duration unpaidBreak) {
  private static final String OFF = "off";

  public static Code off(String code) {
    return of(code, TimeKind.WORK);
  }

  public static Code of(String code, TimeKind kind) {
    return new Code(code, kind, null, null, Duration.ZERO);
  }

  /** A shift as {@code 06:00-14:30}, with the minutes of its break after a slash. */
  public static Code ofShift(String code, String times) {
    String[] parts = times.split("[-–/]", -1);
    if (parts.length < 2 || parts.length > 3) {
      throw new Refusal(Texts.of(Code.class).get("code.notAShift", times));
    }
    return new Code(
        code,
        TimeKind.WORK,
        Values.clock().parse(List.of(parts[0])),
        Values.clock().parse(List.of(parts[1])),
        parts.length == 2
            ? Duration.ZERO
            : Duration.ofMinutes(
                Math.abs(Objects.requireNonNull(Values.count("").parse(List.of(parts[2]))))));
  }

  /** As its option takes it: {@code F=06:00-14:30/30}, {@code X=off} or {@code KK=sickness}. */
  public static Code parse(String argument) {
    int sign = argument.lastIndexOf('=');
    String code = argument.substring(0, Math.max(0, sign)).strip();
    String means = argument.substring(sign + 1).strip();
    if (code.isEmpty()) {
      throw new Refusal(Texts.of(Code.class).get("code.notACode", argument));
    }
    if (means.equalsIgnoreCase(OFF)) {
      return off(code);
    }
    return means.matches("\\d.*")
        ? ofShift(code, means)
        : of(code, Values.constant(TimeKind.OF_LEAVE.toArray(TimeKind[]::new), means));
  }

  public String meaning() {
    if (from != null) {
      return from + "–" + to + (unpaidBreak.isZero() ? "" : "/" + unpaidBreak.toMinutes());
    }
    return kind == TimeKind.WORK ? Texts.of(Code.class).get("code.off") : kind.label();
  }

  /** The answer that the code means this. */
  public Answer answer() {
    String means =
        from != null
            ? meaning().replace('–', '-')
            : kind == TimeKind.WORK ? OFF : Choice.argumentOf(kind);
    return new Answer(
        code + ": " + meaning(),
        code + "=" + means,
        new Answer.Change<>(Meanings.class, old -> old.with(this)));
  }
}
