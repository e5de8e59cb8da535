package org.shiftlens.attendance;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.LocalDate;
import java.time.MonthDay;
import java.time.YearMonth;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.shiftlens.attendance.report.Statement;
import org.shiftlens.attendance.settings.AccountColumns;
import org.shiftlens.attendance.settings.AccountSettings;
import org.shiftlens.attendance.settings.Booking;
import org.shiftlens.attendance.settings.StaffColumns;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Tables;
import org.shiftlens.time.HoursFormat;
import org.shiftlens.time.Millis;

class StatementTest {
  private static Statement statement(YearMonth month) {
    Office office =
        Office.planning(Office.DAY)
            .working("28T08:00,28T18:00", "2024-04-02 08:00,2024-04-02 15:00")
            .onLeave("Ada,Vacation,29T,29T\nAda,Time off in lieu,2024-04-01,2024-04-01")
            .table(Slot.STAFF, "Who,Opening balance,Vacation days\nAda,10:00,30")
            .with(old -> old.with(new StaffColumns(Tables.refs("Who"), List.of(), null, null)))
            .with(
                old ->
                    old.with(
                        new AccountSettings(
                            AccountColumns.NONE,
                            Duration.ofHours(11),
                            List.of(
                                new Booking(
                                    List.of("Ada"),
                                    LocalDate.of(2024, 4, 20),
                                    Duration.ofHours(-4),
                                    "Payout")),
                            List.of())));
    return Statement.of(office.run().listings(), 0, month).orElseThrow();
  }

  private static List<String> texts(List<Statement.Line> lines) {
    return lines.stream().map(line -> line.label() + " " + line.value()).toList();
  }

  @Test
  void theLinesAddUpToTheClosing() {
    assertThat(texts(statement(YearMonth.of(2024, 3)).time(HoursFormat.MINUTES)))
        .containsExactly(
            "Worked 10:00",
            "Vacation +8:00",
            "Planned −16:00",
            "Balance of the month +2:00",
            "Opening +10:00",
            "Over ceiling −1:00",
            "Closing +11:00");
    assertThat(texts(statement(YearMonth.of(2024, 4)).time(HoursFormat.DECIMAL)))
        .containsExactly(
            "Worked 7.00",
            "Planned −16.00",
            "Balance of the month −9.00",
            "Opening +11.00",
            "Booked −4.00",
            "Closing −2.00");
    assertThat(texts(statement(YearMonth.of(2024, 4)).vacation()))
        .containsExactly("Entitlement 30", "Taken −1", "Left 29");
  }

  @Test
  void theCourseFollowsDaysCeilingAndBookings() {
    assertThat(statement(YearMonth.of(2030, 1)).course())
        .extracting(
            point ->
                MonthDay.from(LocalDate.ofEpochDay(point.day())).toString().substring(2)
                    + " "
                    + point.hours() / Millis.HOUR)
        .containsExactly(
            "02-29 10",
            "03-27 10",
            "03-28 12",
            "03-29 12",
            "03-31 12",
            "03-31 11",
            "04-01 3",
            "04-02 2",
            "04-19 2",
            "04-20 -2");
  }
}
