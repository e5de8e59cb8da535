package org.shiftlens.scheduleedit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.shiftlens.scheduleedit.Tables.HEADER;
import static org.shiftlens.scheduleedit.Tables.group;
import static org.shiftlens.scheduleedit.Tables.hours;
import static org.shiftlens.scheduleedit.Tables.intervals;
import static org.shiftlens.scheduleedit.Tables.lines;
import static org.shiftlens.scheduleedit.Tables.table;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.shiftlens.guess.Guess;
import org.shiftlens.schedule.HolidayColumns;
import org.shiftlens.schedule.Overnight;
import org.shiftlens.schedule.Rotation;
import org.shiftlens.schedule.SameTime;
import org.shiftlens.schedule.ScheduleColumns;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.time.Spans;

class WeekTest {
  private static final IntervalSheet SHEET =
      intervals(
          HEADER
              + """
              Office,8:00,12:00,x,x,x,x,x,,,
              Office,11:00,16:00,x,x,x,x,x,,,
              Night,22:00,6:00,,,,,,x,x,x
              Late,14:00,22:00,x,x,x,x,,,,
              """);

  private static Week week(String group) {
    return Weeks.of(SHEET, group(group), Era.ALWAYS, 0, ScheduleSettings.DEFAULT);
  }

  private static Drag.Point at(int lane, double hour) {
    return new Drag.Point(lane, hours(hour));
  }

  private static String dragged(String group, Drag.Point from, Drag.Point to, boolean alone) {
    return Drag.at(week(group), from, hours(0.2), alone).to(to).map(Interval::describe).orElse("");
  }

  @Test
  void overlappingIntervalsCountOnce() {
    assertThat(week(" office").weekly()).isEqualTo(hours(40));
    assertThat(week("Office").daily().get(0)).isEqualTo(hours(8));
  }

  @Test
  void sundayNightReachesIntoMondayAndTheHolidayIsNoPartOfTheWeek() {
    Week night = week("Night");
    assertThat(night.weekly()).isEqualTo(hours(16));
    assertThat(night.daily()).containsExactly(0L, 0L, 0L, 0L, 0L, hours(8), hours(8), hours(8));
    assertThat(night.bars().get(0))
        .isEqualTo(new Week.Bar(2, SHEET.interval(2).orElseThrow(), 6, 0, hours(6), null));
  }

  @Test
  void theOvernightSettingApplies() {
    ScheduleSettings sameDay =
        new ScheduleSettings(
            ScheduleColumns.NONE,
            SameTime.FULL_DAY,
            Overnight.SAME_DAY,
            HolidayColumns.NONE,
            null,
            DayOfWeek.MONDAY);
    assertThat(Weeks.of(SHEET, group("Night"), Era.ALWAYS, 0, sameDay).bars().get(0).from())
        .isEqualTo(hours(5 * 24));
  }

  @Test
  void twoWeeksSplitIntoCommonAndOwnTime() {
    WeekDifference.Parts difference =
        WeekDifference.between(week("Office"), week("Late")).counted();
    assertThat(
            Stream.of(difference.common(), difference.onlyFirst(), difference.onlySecond())
                .map(Spans::length))
        .containsExactly(hours(8), hours(32), hours(24));
  }

  @Test
  void aRotationShowsWeekByWeekAndANewRowStaysInItsWeek() {
    Table table =
        table(
            HEADER.replace("\n", ",Week\n")
                + "A,6:00,14:00,x,x,,,,,,,1\nA,22:00,4:00,,,,,,,x,,2\n");
    IntervalSheet sheet =
        IntervalSheet.of(
            table,
            Guess.schedule(table)
                .withIdentifiers(List.of(new ColumnRef("Group")))
                .withRotation(new Rotation(new ColumnRef("Week"), LocalDate.of(2024, 1, 1), 0)));
    assertThat(Weeks.of(sheet, group("A"), Era.ALWAYS, 0, ScheduleSettings.DEFAULT).weekly())
        .isEqualTo(hours(16));
    Week second = Weeks.of(sheet, group("A"), Era.ALWAYS, 1, ScheduleSettings.DEFAULT);
    assertThat(second.weekly()).isEqualTo(hours(6));
    assertThat(second.rotation()).isEqualTo(2);
    assertThat(lines(sheet.withAdded(group("A"), Era.ALWAYS, 1)).get(2)).endsWith("|2");
  }

  @Test
  void draggingOnFreeSpaceCreatesDaysOrNightsOnQuarterHours() {
    assertThat(dragged("New", at(0, 8.1), at(0, 11.9), false)).isEqualTo("Mon 08:00–12:00");
    assertThat(dragged("New", at(0, 12), at(0, 8.2), false)).isEqualTo("Mon 08:15–12:00");
    assertThat(dragged("New", at(0, 8), at(2, 24), false)).isEqualTo("Mon, Tue, Wed 08:00–24:00");
    assertThat(dragged("New", at(0, 22), at(2, 6), false)).isEqualTo("Mon, Tue 22:00–06:00");
    assertThat(dragged("New", at(6, 8), at(7, 9), false)).isEqualTo("Sun 08:00–09:00");
    assertThat(dragged("New", at(0, 8), at(0, 8.05), false)).isEmpty();
  }

  @Test
  void aBarMovesWithAllItsDaysOrAlone() {
    assertThat(dragged("Late", at(1, 18), at(2, 21), false))
        .isEqualTo("Mon, Tue, Wed, Thu 17:00–01:00");
    assertThat(dragged("Late", at(1, 18), at(4, 17), true)).isEqualTo("Fri 13:00–21:00");
    assertThat(dragged("Night", at(6, 2), at(6, 5), false))
        .isEqualTo("Mon, Sun, Holiday 01:00–09:00");
    assertThat(dragged("Late", at(1, 18), at(1, 18.05), false)).isEmpty();
  }

  @Test
  void anEndCrossesMidnightAndNeverTheOtherEnd() {
    assertThat(dragged("Late", at(0, 22), at(1, 2), true)).isEqualTo("Mon 14:00–02:00");
    assertThat(dragged("Late", at(0, 22), at(0, 3), true)).isEqualTo("Mon 14:00–14:15");
    assertThat(dragged("Late", at(0, 14), at(6, 23), true)).isEqualTo("Sun 23:00–22:00");
    assertThat(dragged("Night", at(0, 6), at(0, 7), true)).isEqualTo("Sun 22:00–07:00");
  }

  @Test
  void changingOneDaySplitsItsRow() {
    assertThat(lines(SHEET.withChanged(3, 0b10, new Interval(0b10, hours(15), hours(23)))))
        .endsWith("Late|14:00|22:00|x||x|x||||", "Late|15:00|23:00||x||||||");
  }
}
