package org.shiftlens.roster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.shiftlens.roster.Ward.grid;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.shiftlens.attendance.cover.Cover;
import org.shiftlens.attendance.settings.RulePreset;
import org.shiftlens.cli.CliRun;
import org.shiftlens.settings.Slot;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Millis;

class RosteringTest {
  private static final String WEEK = "Mon,Tue,Wed,Thu,Fri,Sat,Sun";

  @TempDir Path folder;

  private Ward ward(String... lines) throws IOException {
    return new Ward(folder).with(Slot.SHIFTS, Ward.SHIFTS).with(Slot.ROSTER, grid(lines));
  }

  @Test
  void scoresEachPersonWithoutRecords() throws IOException {
    Ward ward = ward("Ida,N,N,-,N,N,-,-", "Jon,N,E,L,E,Vacation,-,L").under(RulePreset.GERMANY);
    assertThat(
            ward.list(
                RosterList.PERSON,
                "Name",
                "Planned",
                "Shifts",
                "Nights",
                "Most nights in a row",
                "Weekends worked",
                "Short rests",
                "Leave"))
        .containsExactly("Ida,30,4,4,2,1,0,0", "Jon,45,5,1,1,1,2,7.5");
    assertThat(ward.list(RosterList.FINDING, "Date", "Why"))
        .containsExactly(
            "2026-05-05,Only 0:00 h of rest before this shift; 11:00 h are required.",
            "2026-05-07,Only 8:00 h of rest before this shift; 11:00 h are required.");
  }

  @Test
  void changesAreWorkWithoutBreaks() throws IOException {
    Ward ward =
        ward("Ida,E,E,E,E,-")
            .with(Slot.PROPOSED_ROSTER, grid("Ida,E,-,L,08:00-16:00,N", "Kim,E,-,-,-,-"));
    assertThat(ward.list(RosterList.CHANGE, "Name", "Date", "Added", "Removed"))
        .containsExactly(
            "Ida,2026-05-05,0,7.5",
            "Ida,2026-05-06,7.5,7.5",
            "Ida,2026-05-07,2,1.5",
            "Ida,2026-05-08,7.5,0",
            "Kim,2026-05-04,7.5,0");
  }

  @Test
  void leaveTakesAHeadAwayAndAContractSetsTheHours() throws IOException {
    Ward ward =
        ward("Ida,E,E,E", "Jon,E,E,-")
            .with(Slot.LEAVE, "Name,From,To,Type\nJon,2026-05-05,2026-05-06,Vacation\n")
            .with(Slot.STAFF, "Name,Weekly hours\nIda,30\nJon,40\n");
    assertThat(ward.list(RosterList.COVER, "Planned heads")).containsExactly("2", "1", "1");
    assertThat(ward.list(RosterList.PERSON, "Planned", "Leave", "Shifts", "Contract"))
        .containsExactly("22.5,0,3,18", "15,7.5,1,16");
  }

  @Test
  void aDemandByWardCountsEachShiftWhereItIsWorked() throws IOException {
    Ward ward =
        new Ward(folder)
            .with(
                Slot.ROSTER,
                "No,Name,Ward,Date,From,To\n1,Ida,East,2026-05-04,08:00,12:00\n1,Ida,West,2026-05-04,12:00,16:00\n2,Jon,East,2026-05-04,08:00,16:00\n")
            .with(
                Slot.DEMAND,
                "Ward,From,To,Heads,"
                    + WEEK
                    + "\nEast,08:00,16:00,2,1,1,1,1,1,0,0\nWest,12:00,16:00,1,1,1,1,1,1,0,0\n");
    assertThat(ward.list(RosterList.COVER, "Ward", "Needed", "Planned heads"))
        .containsExactly("East,2,2", "East,2,1", "West,1,1");
    assertThat(ward.scores().cover().shortOf(Cover.Series.PLANNED)).isEqualTo(4 * Millis.HOUR);
  }

  @Test
  void aHolidayNeedsWhatASundayDoes() throws IOException {
    Ward ward =
        ward("Ida,E,E")
            .with(Slot.HOLIDAYS, "Date,Name\n2026-05-05,Fair\n")
            .with(
                Slot.DEMAND,
                "From,To,Heads,"
                    + WEEK
                    + "\n06:00,14:00,3,1,1,1,1,1,0,0\n06:00,14:00,2,0,0,0,0,0,1,1\n");
    assertThat(ward.list(RosterList.COVER, "Needed")).containsExactly("3", "2");
  }

  @Test
  void aLegendGivesTheCodesToTypeAndShow() throws IOException {
    CodeBook codes =
        new Ward(folder)
            .with(
                Slot.ROSTER,
                grid("Ida,F,F,U/2", "Jon,F,U,F") + "\nF = 06:00-14:12 break 30\nU = Vacation\n")
            .scores()
            .rosters()
            .codes();
    assertThat(Stream.of("f", "6-14:12/30", "u/2", "vacation/2", "9-5", "off").map(codes::kept))
        .containsExactly("F", "F", "U/2", "vacation/2", "09:00-17:00", "");
  }

  @Test
  void headsThatAreNoNumberStopTheRun() throws IOException {
    Ward ward =
        ward("Ida,E,E")
            .with(
                Slot.DEMAND,
                "From,To,Heads,"
                    + WEEK
                    + "\n06:00,14:00,2,1,1,1,1,1,0,0\n14:00,22:00,some,1,1,1,1,1,0,0\n");
    assertThatThrownBy(ward::run).hasMessageContaining("whole number of people");
  }

  @Test
  void aWeeklyScheduleStartsARoster() throws IOException {
    Ward ward =
        new Ward(folder)
            .with(
                Slot.INTERVALS,
                "Team,From,To,"
                    + WEEK
                    + "\nA,06:00,14:00,1,1,1,1,1,0,0\nB,22:00,06:00,0,0,0,0,1,1,0\n");
    assertThatThrownBy(ward::run).hasMessageContaining("For which days");
    ward.change(
        old ->
            old.withSchedule(
                old.schedule().withPeriod(new DateRange(Ward.MONDAY, Ward.MONDAY.plusDays(6)))));
    assertThat(ward.list(RosterList.PERSON, "Team", "Planned", "Nights"))
        .containsExactly("A,40,0", "B,16,2");
  }

  @Test
  void recordsAreSetAgainstThePlan() throws IOException {
    Ward ward =
        ward("Ida,06:00-14:00,06:00-14:00,06:00-14:00")
            .with(
                Slot.INPUT,
                "Name,Date,In,Out\nIda,2026-05-04,06:02,14:05\nIda,2026-05-05,08:00,15:00\n");
    assertThat(ward.list(RosterList.CHANGE, "Date", "Added", "Removed"))
        .containsExactly("2026-05-05,1,2");
  }

  @Test
  void bothCommandsListCover() throws IOException {
    String roster =
        Files.writeString(folder.resolve("roster.csv"), grid("Ida,07:00-15:00,-")).toString();
    String demand =
        Files.writeString(
                folder.resolve("demand.csv"),
                "From,To,Heads," + WEEK + "\n07:00,15:00,1,1,0,0,0,0,0,0\n")
            .toString();
    String records =
        Files.writeString(
                folder.resolve("records.csv"), "Name,Date,In,Out\nIda,2026-05-04,07:00,16:00\n")
            .toString();
    for (String command : List.of("roster", "attendance")) {
      CliRun run =
          CliRun.of(
              command,
              "--guess",
              "--roster",
              roster,
              "--demand",
              demand,
              "--input",
              records,
              "--list",
              "cover");
      assertThat(run.out().lines())
          .as(run.err())
          .containsExactly(
              "From,To,Needed,Planned heads,Present heads",
              "2026-05-04 07:00:00,2026-05-04 15:00:00,1,1,1",
              "2026-05-04 15:00:00,2026-05-04 16:00:00,0,0,1");
    }
  }
}
