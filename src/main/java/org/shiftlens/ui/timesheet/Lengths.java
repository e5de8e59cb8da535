package org.shiftlens.ui.timesheet;

import java.time.Duration;
import java.time.LocalTime;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.scene.control.TextField;
import org.shiftlens.settings.Setting;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DisplayText;
import org.shiftlens.ui.form.Field;
import org.shiftlens.ui.form.Form;
import org.shiftlens.ui.form.Lens;

/** Reads and spells the lengths and times that are typed into forms. Empty stands for zero. */
public final class Lengths {
  private static final Texts TEXTS = Texts.of(Lengths.class);
  private static final Pattern HOURS = Pattern.compile("(\\d{1,3})(?::([0-5]\\d)|[.,](\\d{1,2}))?");
  private static final Pattern CLOCK =
      Pattern.compile("([01]?\\d|2[0-3])(?:[:.]?([0-5]\\d))?|24(?:[:.]?00)?");

  private Lengths() {}

  public static Field hours(Form form, Setting setting, Lens<Duration> lens) {
    return prompted(form.typed(setting, lens, Lengths::parseHours, Lengths::spellHours));
  }

  public static Field minutes(Form form, Setting setting, Lens<Duration> lens) {
    return prompted(form.typed(setting, lens, Lengths::parseMinutes, Lengths::spellMinutes));
  }

  public static Field count(Form form, Setting setting, Lens<Integer> lens) {
    return form.typed(setting, lens, Lengths::parseCount, Lengths::spellCount);
  }

  public static Duration parseHours(String text) {
    Matcher hours = HOURS.matcher(text.isBlank() ? "0" : text.strip());
    if (!hours.matches()) {
      throw new Refusal(TEXTS.get("notHours"));
    }
    long minutes =
        hours.group(3) != null
            ? Math.round(Double.parseDouble("0." + hours.group(3)) * 60)
            : Long.parseLong(Objects.requireNonNullElse(hours.group(2), "0"));
    return Duration.ofHours(Long.parseLong(hours.group(1))).plusMinutes(minutes);
  }

  public static String spellHours(Duration length) {
    return length.isZero() ? "" : DisplayText.hoursAndMinutes(length.toMillis()).replace(":00", "");
  }

  public static Duration parseMinutes(String text) {
    return Duration.ofMinutes(parseCount(text));
  }

  public static String spellMinutes(Duration length) {
    return spellCount((int) length.toMinutes());
  }

  /** Takes 7, 7:30, 07.30 and 0730. */
  public static LocalTime parseClock(String text) {
    Matcher clock = CLOCK.matcher(text.strip());
    if (!clock.matches()) {
      throw new Refusal(TEXTS.get("notAClock"));
    }
    return clock.group(1) == null
        ? LocalTime.MIDNIGHT
        : LocalTime.of(
            Integer.parseInt(clock.group(1)),
            Integer.parseInt(Objects.requireNonNullElse(clock.group(2), "0")));
  }

  private static Field prompted(Field field) {
    ((TextField) field.lookup(".text-field")).setPromptText(TEXTS.get("none"));
    return field;
  }

  private static int parseCount(String text) {
    if (!text.strip().matches("\\d{0,4}")) {
      throw new Refusal(TEXTS.get("notACount"));
    }
    return text.isBlank() ? 0 : Integer.parseInt(text.strip());
  }

  private static String spellCount(int count) {
    return count == 0 ? "" : Integer.toString(count);
  }
}
