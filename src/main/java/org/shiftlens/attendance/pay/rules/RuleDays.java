package org.shiftlens.attendance.pay.rules;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.MonthDay;
import java.time.format.DateTimeParseException;
import java.time.format.TextStyle;
import java.time.temporal.TemporalAdjusters;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.shiftlens.schedule.DayNames;
import org.shiftlens.schedule.NameList;
import org.shiftlens.settings.Choice;
import org.shiftlens.text.Language;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.time.YearlyDays;

/** The days of a rule: any that one of its parts names, and every day if it has none. */
public record RuleDays(
    Set<DayOfWeek> weekdays, Set<Kind> kinds, List<MonthDay> yearly, List<LocalDate> dates) {
  private static final int EASTER_TO_WHITSUN = 49;

  /** The days that no weekday or date can name. */
  public enum Kind implements Choice {
    /** A whole day of the holiday table. */
    HOLIDAY,
    /** The free part of a day that is only partly a holiday. */
    HALF_HOLIDAY,
    EASTER_SUNDAY,
    WHIT_SUNDAY,
    /** The last day of a week in which every day is worked. */
    SEVENTH_DAY
  }

  /** Reads a list such as "Mon-Fri, Holiday, 24.12.". */
  static RuleDays parse(String text) {
    RuleDays days =
        new RuleDays(
            EnumSet.noneOf(DayOfWeek.class),
            EnumSet.noneOf(Kind.class),
            new ArrayList<>(),
            new ArrayList<>());
    List<String> parts = NameList.of(text);
    DayNames names = DayNames.among(parts);
    for (String part : parts) {
      RuleLabels.find(Kind.values(), part)
          .ifPresentOrElse(days.kinds::add, () -> days.add(part, names));
    }
    return days;
  }

  private void add(String part, DayNames names) {
    int flags = names.flags(part);
    if (flags != 0) {
      Stream.of(DayOfWeek.values())
          .filter(day -> (flags & (1 << day.ordinal())) != 0)
          .forEach(weekdays::add);
      if ((flags & (1 << DayNames.HOLIDAY)) != 0) {
        kinds.add(Kind.HOLIDAY);
      }
      return;
    }
    try {
      YearlyDays.among(List.of())
          .read(part)
          .ifPresentOrElse(yearly::add, () -> dates.add(LocalDate.parse(part)));
    } catch (DateTimeParseException e) {
      throw new Refusal(Texts.of(RuleDays.class).get("rule.notDays", part), e);
    }
  }

  public boolean has(Kind kind) {
    return kinds.contains(kind);
  }

  /** Whether it names the day for everybody alike, which holidays and seventh days are not. */
  public boolean names(LocalDate day) {
    return (weekdays.isEmpty() && kinds.isEmpty() && yearly.isEmpty() && dates.isEmpty())
        || weekdays.contains(day.getDayOfWeek())
        || yearly.contains(MonthDay.from(day))
        || dates.contains(day)
        || (has(Kind.EASTER_SUNDAY) && day.equals(easter(day.getYear())))
        || (has(Kind.WHIT_SUNDAY) && day.equals(easter(day.getYear()).plusDays(EASTER_TO_WHITSUN)));
  }

  /** So that {@link #parse} reads it again. */
  String spell() {
    return Stream.of(
            weekdays.stream()
                .map(
                    day -> day.getDisplayName(TextStyle.SHORT, Language.locale()).replace(".", "")),
            kinds.stream().map(Kind::label),
            yearly.stream().map(YearlyDays::spell),
            dates.stream().map(LocalDate::toString))
        .flatMap(part -> part)
        .collect(Collectors.joining(", "));
  }

  /** The Sunday after the Gregorian calendar's spring full moon. */
  private static LocalDate easter(int year) {
    int century = year / 100;
    int cycle = year % 19;
    int moon = (19 * cycle + 15 + (3 * century + 3) / 4 - (8 * century + 13) / 25) % 30;
    return LocalDate.of(year, 3, 21)
        .plusDays((long) moon - (moon + cycle / 11) / 29)
        .with(TemporalAdjusters.next(DayOfWeek.SUNDAY));
  }
}
