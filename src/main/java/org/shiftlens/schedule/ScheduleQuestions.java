package org.shiftlens.schedule;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.shiftlens.settings.Answer;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DisplayText;

/** Asks what a schedule or a holiday list cannot say by itself. */
public final class ScheduleQuestions {
  private static final Texts TEXTS = Texts.of(ScheduleQuestions.class);
  private static final int MOST_ANSWERS = 30;

  /** The region of a user whose own the list never names. */
  public static final String OTHER_REGION = "other";

  /** Stands for a number of weeks where each schedule's rotation has its own. */
  public static final String OWN_LENGTHS = "own";

  private ScheduleQuestions() {}

  /**
   * A rotation needs a date in its first week. The answers are in terms of a day of the records.
   */
  public static void askForRotationStart(ScheduleRows rows, ScheduleSettings settings, int day) {
    Rotation rotation = settings.columns().rotation();
    if (rotation.week() == null || rotation.start() != null) {
      return;
    }
    LocalDate first = LocalDate.ofEpochDay(Weekdays.startOfWeek(day, settings.weekStart()));
    int weeks = rotation.lengthOf(LongStream.of(rows.weeks()));
    List<Answer> answers = new ArrayList<>();
    for (int week = 1; week <= Math.min(weeks, MOST_ANSWERS); week++) {
      LocalDate start = first.minusWeeks(week - 1L);
      answers.add(
          Answer.setting(
              TEXTS.get("ask.rotation.week", week),
              start.toString(),
              Rotation.class,
              Rotation::start,
              start));
    }
    answers.add(Answer.without(Rotation.class, Rotation::week));
    throw new SettingIssue(
            ScheduleField.ROTATION_START,
            TEXTS.get("ask.rotation", rotation.week().name(), DisplayText.date(first)),
            answers)
        .asRefusal();
  }

  /** A schedule whose last weeks are free has no rows for them, and so seems to be shorter. */
  public static void askAboutLengths(Schedule schedule, Rotation rotation) {
    if (rotation.week() == null || rotation.weeks() > 0 || rotation.ownLengths()) {
      return;
    }
    int[] lengths = schedule.rotationLengths();
    if (lengths.length > 1) {
      int longest = lengths[lengths.length - 1];
      throw new SettingIssue(
              ScheduleField.ROTATION_WEEKS,
              TEXTS.get("ask.lengths", lengths[0], longest),
              List.of(
                  Answer.setting(
                      TEXTS.get("ask.lengths.same", longest),
                      Integer.toString(longest),
                      Rotation.class,
                      Rotation::weeks,
                      longest),
                  Answer.setting(
                      TEXTS.get("ask.lengths.own"),
                      OWN_LENGTHS,
                      Rotation.class,
                      Rotation::ownLengths,
                      true)))
          .asRefusal();
    }
  }

  /** Calendar programs give the day after a holiday as its end. */
  public static void askAboutEnds(Holidays holidays, HolidayColumns columns) {
    if (columns.end() != null
        && columns.endMeans() == HolidayColumns.EndMeans.AUTOMATIC
        && holidays.endsSeemExcluded()) {
      throw new SettingIssue(
              ScheduleField.HOLIDAY_END_MEANS,
              TEXTS.get("ask.ends", columns.end().name()),
              Stream.of(HolidayColumns.EndMeans.DAY_AFTER, HolidayColumns.EndMeans.LAST_DAY)
                  .map(
                      means ->
                          Answer.choosing(HolidayColumns.class, HolidayColumns::endMeans, means))
                  .toList())
          .asRefusal();
    }
  }

  /** A list for several regions needs the user's own. */
  public static void askForRegion(Table table, HolidayColumns columns) {
    if (columns.regionColumn() == null || !columns.region().isBlank()) {
      return;
    }
    List<String> regions = Holidays.regionsIn(table.column(columns.regionColumn()));
    if (regions.isEmpty()) {
      return;
    }
    List<Answer> answers = new ArrayList<>();
    regions.stream()
        .limit(MOST_ANSWERS)
        .forEach(
            region ->
                answers.add(
                    Answer.setting(
                        region, region, HolidayColumns.class, HolidayColumns::region, region)));
    answers.add(
        Answer.setting(
            TEXTS.get("ask.region.other"),
            OTHER_REGION,
            HolidayColumns.class,
            HolidayColumns::region,
            OTHER_REGION));
    answers.add(Answer.without(HolidayColumns.class, HolidayColumns::regionColumn));
    throw new SettingIssue(
            ScheduleField.HOLIDAY_REGION,
            TEXTS.get("ask.region", columns.regionColumn().name()),
            answers)
        .asRefusal();
  }

  /** Many programs write a free day as 00:00–00:00, which the comparison reads as 24 hours. */
  public static void askAboutMidnights(ScheduleRows rows, ScheduleSettings settings) {
    int[] planned = IntStream.range(0, rows.count()).filter(row -> rows.days()[row] != 0).toArray();
    if (settings.sameTime() == SameTime.FULL_DAY
        && IntStream.of(planned).anyMatch(row -> rows.from()[row] == 0 && rows.to()[row] == 0)
        && IntStream.of(planned).anyMatch(row -> rows.from()[row] != rows.to()[row])) {
      throw new SettingIssue(
              ScheduleField.SAME_TIME,
              TEXTS.get("ask.midnights"),
              List.of(
                  Answer.setting(
                      TEXTS.get("ask.midnights.free"),
                      "ignore",
                      ScheduleSettings.class,
                      ScheduleSettings::sameTime,
                      SameTime.IGNORE),
                  Answer.setting(
                      TEXTS.get("ask.midnights.duty"),
                      "24h",
                      ScheduleSettings.class,
                      ScheduleSettings::sameTime,
                      SameTime.ALWAYS_FULL_DAY)))
          .asRefusal();
    }
  }
}
