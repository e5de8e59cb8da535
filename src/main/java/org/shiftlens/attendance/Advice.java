package org.shiftlens.attendance;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.days.Figure;
import org.shiftlens.attendance.options.AttendanceField;
import org.shiftlens.attendance.report.CorrectionLog;
import org.shiftlens.attendance.report.Listings;
import org.shiftlens.schedule.Occurrences;
import org.shiftlens.schedule.PlannedTime;
import org.shiftlens.schedule.ScheduleField;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DisplayText;

/** What the user should know about attendance settings that do work. */
final class Advice {
  private static final Texts TEXTS = Texts.of(Advice.class);

  private final Attendance settings;
  private final Inputs inputs;
  private final Listings listings;
  private final DayRows days;

  Advice(Attendance settings, Inputs inputs, Listings listings) {
    this.settings = settings;
    this.inputs = inputs;
    this.listings = listings;
    this.days = listings.days();
  }

  List<SettingIssue> find() {
    List<SettingIssue> advice = new ArrayList<>(days.workforce().advice());
    if (settings.schedule().period() == null && days.workedNextToPeriod() > 0) {
      advice.add(
          new SettingIssue(
              ScheduleField.PERIOD,
              TEXTS.get(
                  "workedNextToPeriod",
                  DisplayText.hoursAndMinutes(days.workedNextToPeriod()),
                  DisplayText.range(days.period()))));
    }

    if (mergesSchedules()) {
      advice.add(new SettingIssue(ScheduleField.IDENTIFIERS, TEXTS.get("mergedSchedules")));
    }
    ColumnRef breaks = AttendanceGuess.breaks(inputs.get(Slot.INPUT));
    if (breaks != null && !days.figures().contains(Figure.BREAK)) {
      advice.add(new SettingIssue(AttendanceField.BREAK, TEXTS.get("breakColumn", breaks.name())));
    }
    long unused =
        listings.corrections().count(CorrectionLog.Status.NO_EFFECT)
            + listings.corrections().count(CorrectionLog.Status.UNKNOWN_PERSON);
    if (unused > 0) {
      advice.add(
          new SettingIssue(AttendanceField.CORRECTIONS, TEXTS.get("unusedCorrections", unused)));
    }
    return List.copyOf(advice);
  }

  /** Rows that overlap, with no identifier to tell them apart, are likely several schedules. */
  private boolean mergesSchedules() {
    if (!inputs.has(Slot.INTERVALS) || !settings.schedule().columns().identifiers().isEmpty()) {
      return false;
    }
    Occurrences cursor = new Occurrences(days.workforce().sheet().schedule());
    PlannedTime fortnight = new PlannedTime();
    IntStream.range(0, 14)
        .forEach(day -> fortnight.addAll(cursor.ofDay(0, days.period().firstDay() + day)));
    return IntStream.range(0, fortnight.size())
        .anyMatch(i -> fortnight.ownFrom(i) > fortnight.from(i));
  }
}
