package org.shiftlens.attendance.options;

import java.time.Duration;
import org.shiftlens.settings.Setting;
import org.shiftlens.settings.SettingsCheck;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DisplayText;

/** Checks and spells the lengths of time in settings. */
final class Limits {
  static final Duration HOUR = Duration.ofHours(1);
  static final Duration DAY = Duration.ofDays(1);
  static final Duration WEEK = Duration.ofDays(7);

  private Limits() {}

  static void check(SettingsCheck check, Setting setting, Duration length, Duration most) {
    check.that(
        !length.isNegative() && length.compareTo(most) <= 0,
        setting,
        Texts.of(Limits.class).get("range", most.toHours()));
  }

  /** Empty for none. */
  static String hours(Duration length) {
    return length.isZero() ? "" : DisplayText.hoursAndMinutes(length.toMillis());
  }

  static String minutes(Duration length) {
    return length.isZero() ? "" : Long.toString(length.toMinutes());
  }
}
