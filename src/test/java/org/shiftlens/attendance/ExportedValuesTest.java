package org.shiftlens.attendance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.shiftlens.attendance.Office.ref;

import java.time.DayOfWeek;
import java.time.LocalDateTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.shiftlens.attendance.settings.Breaks;
import org.shiftlens.attendance.settings.Correction;
import org.shiftlens.attendance.settings.RosterColumns;
import org.shiftlens.attendance.settings.StaffColumns;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.schedule.HolidayColumns;
import org.shiftlens.schedule.Overnight;
import org.shiftlens.schedule.SameTime;
import org.shiftlens.schedule.ScheduleField;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.SettingsRefusal;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Problem;
import org.shiftlens.table.Tables;
import org.shiftlens.work.Progress;

/** Values that other programs write, which look like times and mean something else. */
class ExportedValuesTest {
  private final Office office = Office.planning(Office.DAY).working("4T08:00,4T16:00").during(4, 5);

  @ParameterizedTest
  @ValueSource(strings = {"1900-01-01 00:00", "1970-01-01 01:00", "1899-12-30"})
  void leaveWithAPlaceholderEndHasNoEnd(String none) {
    assertThat(office.onLeave("Ada,Doctor,5T10:00," + none).rows("Leave", "Findings"))
        .containsExactly("0,", "0,Incomplete");
    assertThat(office.onLeave("Ada,Sick,5T," + none).rows("Leave")).containsExactly("0", "8");
    assertThat(office.run().notices(Progress.NONE)).anyMatch(n -> n.reason().contains("no end"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"1900-01-01 00:00", "1970-01-01 01:00", "1899-12-30"})
  void leaveWithAPlaceholderStartIsBad(String none) {
    assertThat(office.onLeave("Ada,Sick," + none + ",5T").rows("Leave", "Findings"))
        .containsExactly("0,", "0,Incomplete");
    assertThat(office.run().badRecords()).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"1900-01-01 00:00", "1970-01-01 01:00", "0001-01-01", "9999-12-31"})
  void staffWithAPlaceholderEndStay(String none) {
    office
        .table(Slot.STAFF, "Who,Left\nAda," + none)
        .with(o -> o.with(new StaffColumns(Tables.refs("Who"), List.of(), null, ref("Left"))));
    assertThat(office.rows("Planned")).containsExactly("8", "8");
  }

  @Test
  void aRecordWithAPlaceholderStartMakesItsDayIncomplete() {
    office.working("4T08:00,4T16:00", "1900-01-01,5T16:00");
    assertThat(office.rows("Findings")).containsExactly("", "Incomplete");
  }

  @Test
  void aPlaceholderEndIsNoMidnightBesideADateColumn() {
    office.table(Slot.INPUT, "Who,Group,Day,From,To\nAda,A,4T,4T08:00,1900-01-01 00:00");
    office.records =
        office.records.withSpan(new SpanColumns(ref("From"), ref("To"), ref("Day"), null, null));
    assertThat(office.rows("Worked", "Findings")).startsWith("0,Incomplete");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1900-01-01 00:00", "1899-12-30", "9999-12-31 23:59"})
  void aSuppliedEndReplacesAPlaceholder(String none) {
    office
        .working("4T08:00," + none, none + ",5T16:00")
        .corrected(
            supplied(Correction.Kind.CLOCK_OUT, "2024-03-04T15:00"),
            supplied(Correction.Kind.CLOCK_IN, "2024-03-05T10:00"));
    assertThat(office.rows("Worked")).containsExactly("7", "6");
  }

  @Test
  void aRosterShiftFromATimeToTheSameLastsAsInASchedule() {
    office
        .table(Slot.ROSTER, "Who,Day,From,To\nAda,4T,08:00,08:00\nAda,5T,00:00,00:00")
        .withRoster(RosterColumns.Scope.ALL_DAYS);
    assertThat(office.rows("Planned")).containsExactly("24");
    office.schedule =
        new ScheduleSettings(
            office.schedule.columns(),
            SameTime.IGNORE,
            Overnight.NEXT_DAY,
            HolidayColumns.NONE,
            null,
            DayOfWeek.MONDAY);
    assertThat(office.rows("Planned")).containsExactly("0");
  }

  @Test
  void aRecordOfNoLengthIsNamed() {
    office.working("4T08:00,08:00", "5T00:00,00:00");
    assertThat(office.run().notices(Progress.NONE))
        .singleElement()
        .matches(notice -> notice.place().row() == 2 && notice.reason().contains("no time"));
  }

  @Test
  void aPeriodLeftFromAnotherMonthIsNamed() {
    assertThat(office.run().advice()).isEmpty();
    assertThat(office.during(11, 15).run().advice())
        .extracting(SettingIssue::setting)
        .containsExactly(ScheduleField.PERIOD);
  }

  @ParameterizedTest
  @CsvSource({
    "0030,0100,7.5,7",
    "00.30,01.00,7.5,7",
    "0.3,0.5,7.7,7.5",
    "030,060,7.5,7",
    "00.50,01.00,7.5,7",
    "0060,0120,7,6",
    "0.0208333333,0.0416666667,7.5,7"
  })
  void breaksMayBeWrittenAsTheTimesAre(String first, String second, String one, String other) {
    assertThat(withBreaks(first, second).rows("Worked")).containsExactly(one, other);
  }

  @Test
  void breaksThatMayHaveLostATrailingZeroAreAskedAbout() {
    assertThatThrownBy(withBreaks("0.3", "1")::run)
        .isInstanceOf(SettingsRefusal.class)
        .hasMessageContaining("Pause");
  }

  @Test
  void rejectedLeaveDoesNotCountAndIsNamed() {
    office.onLeave("Ada,Vacation,5T,5T");
    office.table(
        Slot.LEAVE, "Who,Type,From,To,State\nAda,Sick,4T,4T,Approved\nAda,Sick,5T,5T,Rejected");
    assertThat(office.rows("Leave", "Findings")).containsExactly("0,", "0,Absent");
    assertThat(office.run().notices(Progress.NONE))
        .extracting(Problem::value)
        .containsExactly("Rejected");
  }

  @Test
  void holidaysThatEndOnTheNextDayAreAskedAbout() {
    office.schedule =
        office.schedule.withHolidays(
            new HolidayColumns(ref("Start"), ref("End"), null, null, "", null, null));
    office.table(Slot.HOLIDAYS, "Start,End\n1T,2T\n8T,9T");
    assertThatThrownBy(office::run).hasMessageContaining(ScheduleField.HOLIDAY_END_MEANS.label());
    office.table(Slot.HOLIDAYS, "Start,End\n1T,2T\n8T,9T\n11T,11T");
    assertThat(office.run().badRecords()).isEmpty();
  }

  private Office withBreaks(String first, String second) {
    return office
        .table(
            Slot.INPUT,
            "Who,Group,From,To,Pause\nAda,A,4T08:00,4T16:00,%s\nAda,A,5T08:00,5T16:00,%s"
                .formatted(first, second))
        .with(o -> o.with(new Breaks(ref("Pause"), null, Breaks.Unit.AUTOMATIC, List.of())));
  }

  private static Correction supplied(Correction.Kind kind, String time) {
    return new Correction(kind, List.of("Ada"), LocalDateTime.parse(time), null, null, "Asked");
  }
}
