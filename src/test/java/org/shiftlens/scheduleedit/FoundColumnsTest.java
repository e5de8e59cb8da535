package org.shiftlens.scheduleedit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.shiftlens.scheduleedit.Tables.after;
import static org.shiftlens.scheduleedit.Tables.group;
import static org.shiftlens.scheduleedit.Tables.intervals;
import static org.shiftlens.scheduleedit.Tables.lines;
import static org.shiftlens.scheduleedit.Tables.read;
import static org.shiftlens.scheduleedit.Tables.table;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.shiftlens.guess.Guess;
import org.shiftlens.schedule.HolidayColumns;
import org.shiftlens.schedule.Holidays;
import org.shiftlens.schedule.Rotation;
import org.shiftlens.schedule.ScheduleColumns;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.settings.Automatic;
import org.shiftlens.settings.Part;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.time.Millis;

/** The editor and the columns that a run finds by itself. */
class FoundColumnsTest {
  private static final String DAYS = "Group,From,To,Mon,Tue,Wed,Thu,Fri,Sat,Sun,Holiday,";
  private static final String ROTATING =
      DAYS + "Rotation week\nA,8:00,12:00,,,,,,,x,,1\nA,8:00,14:00,,,,,,,x,,2\n";

  private static List<Long> weeklyHours(IntervalSheet sheet) {
    return sheet.erasOf(group("A")).stream()
        .map(
            era ->
                Weeks.of(sheet, group("A"), era, 0, ScheduleSettings.DEFAULT).weekly()
                    / Millis.HOUR)
        .toList();
  }

  @Test
  void eachEraHasItsOwnWeekAndANewRowGetsItsDates() {
    IntervalSheet sheet =
        intervals(
            DAYS
                + "Valid from,Valid to\nA,8:00,12:00,x,,,,,,,,,04/30/2024\nA,8:00,14:00,x,,,,,,,,05/01/2024,-\n");
    assertThat(weeklyHours(sheet)).containsExactly(4L, 6L);

    IntervalSheet edited =
        after(sheet, sheet.withAdded(group("A"), sheet.erasOf(group("A")).get(1), 0));
    assertThat(lines(edited.cells()))
        .containsExactly(
            "A|08:00|12:00|x|||||||||2024-04-30",
            "A|08:00|14:00|x||||||||2024-05-01|",
            "A|08:00|16:00|x|x|x|x|x||||2024-05-01|");
    assertThat(weeklyHours(edited)).containsExactly(4L, 40L);
  }

  @Test
  void withoutLastDaysALaterRowReplacesAnEarlier() {
    IntervalSheet sheet =
        intervals(
            DAYS
                + "Valid from\nA,8:00,16:00,x,,,,,,,,2024-01-01\nA,8:00,12:00,x,,,,,,,,2024-05-01\n");
    assertThat(weeklyHours(sheet)).containsExactly(8L, 4L);
  }

  @Test
  void aRotationOutlastsTheRowsByWhichItWasFound() {
    IntervalSheet sheet = intervals(ROTATING);
    IntervalSheet edited = after(sheet, sheet.cells().without(Set.of(0)));
    assertThat(weeklyHours(edited)).containsExactly(0L);
    assertThat(Weeks.of(edited, group("A"), Era.ALWAYS, 1, ScheduleSettings.DEFAULT).weekly())
        .isEqualTo(6 * Millis.HOUR);
  }

  @Test
  void aRotationsSundayIsShownInItsOwnWeekWhereWeeksStartOnSunday() {
    Part<ScheduleSettings, DayOfWeek> weekStart = ScheduleSettings::weekStart;
    Week first =
        Weeks.of(
            intervals(ROTATING),
            group("A"),
            Era.ALWAYS,
            0,
            weekStart.with(ScheduleSettings.DEFAULT, DayOfWeek.SUNDAY));
    assertThat(first.weekly()).isEqualTo(4 * Millis.HOUR);
  }

  @Test
  void aColumnThatTheUserTurnedOffStaysOffAlsoInAProposal() {
    Table table = table(ROTATING);
    ScheduleColumns chosen =
        Guess.schedule(table).withRotation(new Rotation(Automatic.NONE, null, 0));
    IntervalSheet sheet = IntervalSheet.of(table, chosen);
    assertThat(sheet.weeksOf(1)).isEmpty();
    assertThat(sheet.mappedIn(ScheduleSettings.DEFAULT).columns()).isEqualTo(chosen);
    assertThat(WeekColumns.ofProposed(chosen, table, table)).isEqualTo(chosen);
  }

  @Test
  void anotherRegionsHolidayStaysItsOwnWhenItIsTheLast() {
    Table table =
        table("Date,Name,Region,Half day\n2024-05-01,May,North,x\n2024-05-02,Fair,South,\n");
    HolidayColumns chosen =
        new HolidayColumns(
            new ColumnRef("Date"), null, new ColumnRef("Name"), null, "", Automatic.NONE, null);
    HolidaySheet sheet = HolidaySheet.of(table, chosen);

    HolidayColumns kept =
        HolidaySheet.of(
                read(sheet.cells().without(Set.of(0))),
                sheet.mappedIn(ScheduleSettings.DEFAULT).holidays())
            .mappedIn(ScheduleSettings.DEFAULT)
            .holidays();
    assertThat(kept.regionColumn()).isEqualTo(new ColumnRef("Region"));
    assertThat(kept.half()).isEqualTo(Automatic.NONE);
  }

  @Test
  void whereEndsAreTheDayAfterSoIsThatOfANewHoliday() {
    Table table = table("Date,End,Name\n2024-05-01,2024-05-02,May\n");
    HolidaySheet sheet =
        HolidaySheet.of(
            table,
            new HolidayColumns(
                new ColumnRef("Date"),
                null,
                new ColumnRef("Name"),
                null,
                "",
                null,
                null,
                HolidayColumns.EndMeans.DAY_AFTER));

    Holidays edited =
        Holidays.read(
            read(sheet.withAdded("2024-05-06", "2024-05-07", "Outing")),
            sheet.mappedIn(ScheduleSettings.DEFAULT).holidays());
    assertThat(
            IntStream.rangeClosed(1, 9)
                .filter(day -> edited.contains((int) LocalDate.of(2024, 5, day).toEpochDay())))
        .containsExactly(1, 6, 7);
  }

  @Test
  void theLastHalfDayAmongNamesCanBeDeleted() {
    Table table = table("Date,Name\n2024-12-24,Christmas Eve (half day)\n2024-12-25,Christmas\n");
    HolidaySheet sheet = HolidaySheet.of(table, Guess.holidays(table));
    assertThat(
            HolidaySheet.of(
                    read(sheet.cells().without(Set.of(0))),
                    sheet.mappedIn(ScheduleSettings.DEFAULT).holidays())
                .trouble())
        .isEmpty();
  }
}
