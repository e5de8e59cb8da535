package org.shiftlens.cli.attendance;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Leave tables as firms keep them. Ada works on Monday the 4th and on Friday the 15th. */
final class LeaveTest {
  @TempDir private Path folder;
  private Month month;

  @BeforeEach
  void twoWeeks() {
    month =
        new Month(folder)
            .with(
                "--input",
                "Name,Date,In,Out|Ada,2026-05-04,08:00,16:00|Ada,2026-05-15,08:00,16:00");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      textBlock =
          """
      Name,From,To,Days|Ada,2026-05-05,2026-05-05,0.5 > 5:4
      Name;Von;Bis;Tage|Ada;05.05.2026;07.05.2026;2,5 > 5:8 6:8 7:4
      Name,From,To,Days|Ada,2026-05-04,2026-05-06,2.5 > 4:4 5:8 6:8
      Name,From,To,Days|Ada,2026-05-07,2026-05-11,5 > 7:8 8:8 11:8
      Name,From,To,Days|Ada,2026-05-05,2026-05-05,0 > 5:8
      Name,From,To,Days|Ada,2026-05-05,2026-05-05,-0.5 > 5:4
      Name,From,Days|Ada,2026-05-07,3.5 > 7:8 8:8 11:8 12:4
      Name,Date,Days|Ada,2026-05-09,1|Ada,2026-05-12,1 > 12:8
      Name,Beginn,Kalendertage|Ada,2026-05-07,4 > 7:8 8:8
      Name,Date,Hours|Ada,2026-05-05,2|Ada,2026-05-06,9 > 5:2 6:8
      Name,From,Hours|Ada,2026-05-08,20 > 8:8 11:8 12:4
      Name,From,To,Hours|Ada,2026-05-05,2026-05-06,12 > 5:8 6:4
      Name,From,To,Hours per day|Ada,2026-05-05,2026-05-06,3 > 5:3 6:3
      Name,From,To,Minutes|Ada,2026-05-05,2026-05-05,90 > 5:1.5
      Name,Von,Bis,Dauer|Ada,2026-05-05,2026-05-05,2:30 > 5:2.5
      Name,From,To,Duration|Ada,2026-05-05,2026-05-05,2 hours|Ada,2026-05-06,2026-05-06,0.5 days > 5:2 6:4
      Name,From,To,Amount,Unit|Ada,2026-05-05,2026-05-05,3,hours|Ada,2026-05-06,2026-05-06,1,day > 5:3 6:8
      Name,From,To,Days,Hours|Ada,2026-05-05,2026-05-05,1,7.7|Ada,2026-05-06,2026-05-06,1,2 > 5:8 6:2
      Name,From,To,Half day|Ada,2026-05-05,2026-05-05,yes|Ada,2026-05-06,2026-05-06,no > 5:4 6:8
      Name,Von,Bis,Halbtags,Tage|Ada,2026-05-05,2026-05-05,x,1 > 5:4
      Name,From,To,Half day start,Half day end|Ada,2026-05-05,2026-05-07,1,0 > 5:4 6:8 7:8
      Name,From,To,Part|Ada,2026-05-05,2026-05-05,Morning|Ada,2026-05-06,2026-05-06,Full day > 5:4 6:8
      Name,Date,From,To|Ada,2026-05-05,09:00,11:00|Ada,2026-05-06,, > 5:2 6:8
      Name,Start date,Start time,End date,End time|Ada,2026-05-05,14:30,2026-05-06,10:00 > 5:2 6:2
      Name,Erster Tag,Rückkehr|Ada,2026-05-05,2026-05-07 > 5:8 6:8
      Name,Requested on,From,To|Ada,2026-04-01,2026-05-05,2026-05-05 > 5:8
      Name,From,To,Remaining days|Ada,2026-05-05,2026-05-05,0.5 > 5:8
      Name,From,To|Ada,2026-05-05 00:00,2026-05-05 00:00|Ada,2026-05-06 00:00,2026-05-07 00:00 > 5:8 6:8 7:8
      Name,Von,Bis,Status|Ada,2026-05-05,2026-05-05,genehmigt|Ada,2026-05-06,2026-05-06,beantragt > 5:8
      Name,From,To,Cancelled|Ada,2026-05-05,2026-05-05,yes|Ada,2026-05-06,2026-05-06, > 6:8
      Name,From,To,Type,Status|Ada,2026-05-05,2026-05-05,Sick,|Ada,2026-05-06,2026-05-06,PTO,Denied > 5:8
      """)
  void givesTheLeaveThatTheTableMeans(String table, String expected) {
    assertThat(month.with("--leave", table).days("Leave")).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      textBlock =
          """
      Name,From,To,Status|Ada,2026-05-05,2026-05-05,B > --status-means > B=approved > 5:8
      Name,From,To,Status|Ada,2026-05-05,2026-05-05,|Ada,2026-05-06,2026-05-06,Approved > --status-means > =pending > 6:8
      Name,From,To,Amount|Ada,2026-05-05,2026-05-05,4 > --leave-unit > hours > 5:4
      Name,From,To,Hours|Ada,2026-05-05,2026-05-06,8 > --leave-unit > hours-a-day > 5:8 6:8
      Name,From,To|Ada,2026-05-05 00:00,2026-05-06 00:00 > --leave-end > return > 5:8
      Name,From,To|Ada,2026-05-05 00:00,2026-05-06 00:00 > --leave-end > last-day > 5:8 6:8
      """)
  void asksWhatTheTableCannotSettle(String table, String option, String answer, String expected) {
    assertThat(month.with("--leave", table).refusal()).contains(option);
    assertThat(month.days("Leave", option + "=" + answer)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "Erholungsurlaub, Vacation",
    "Krank ohne AU, Sickness",
    "Unpaid vacation, Unpaid leave",
    "Sonderurlaub, Paid leave",
    "TOIL, From account",
    "Gleittag, From account"
  })
  void aTypeHasTheKindThatItsNameSays(String type, String column) {
    assertThat(
            month
                .with("--leave", "Name,From,To,Type|Ada,2026-05-05,2026-05-05," + type)
                .days(column))
        .isEqualTo("5:8");
  }

  @Test
  void theUserMayGiveATypeAnotherKind() {
    month.with("--leave", "Name,From,To,Type|Ada,2026-05-05,2026-05-05,XY");
    assertThat(month.days("From account", "--leave-kind", "xy=account")).isEqualTo("5:8");
  }

  @Test
  void leaveWithoutATypeGoesByItsFile() {
    assertThat(
            month
                .with("--leave", "Krankmeldungen.csv", "Name,Von,Bis|Ada,2026-05-05,2026-05-05")
                .days("Sickness"))
        .isEqualTo("5:8");
  }

  @Test
  void halfADayCoversAHalfHoliday() {
    month
        .with("--holidays", "Date,Name,Half day|2026-05-06,Fair,yes")
        .with("--leave", "Name,From,To,Days|Ada,2026-05-05,2026-05-06,1.5");
    assertThat(month.days("Leave")).isEqualTo("5:8 6:4");
  }

  @Test
  void anAmountThatCannotBeReadMakesItsDayIncomplete() {
    month.with(
        "--leave", "Name,From,To,Days|Ada,2026-05-05,2026-05-05,some|Ada,2026-05-06,2026-05-06,1");
    assertThat(month.days("Findings")).contains("5:Incomplete");
    assertThat(month.days("Leave")).isEqualTo("6:8");
  }

  @Test
  void lastYearsListGetsANotice() {
    assertThat(month.with("--leave", "Name,From,To|Ada,2025-05-05,2025-05-06").run().err())
        .contains("No leave lies within a month");
    assertThat(month.with("--leave", "Name,From,To|Ada,2026-04-27,2026-04-28").run().err())
        .doesNotContain("No leave");
  }

  @Test
  void aMonthWithoutLeaveMayHaveOnlyAHeader() {
    assertThat(
            month
                .with("--leave", "Name,From,To,Type,Days")
                .with("--staff", "Name,Hired")
                .sum("Planned"))
        .isEqualTo(80);
  }
}
