package org.shiftlens.cli.closing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.shiftlens.cli.closing.Books.weekdays;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shiftlens.export.Printed;
import org.shiftlens.project.ProjectFile;

/** Closing months on the command line. 1 May 2026 is a Friday, and 1 June a Monday. */
class ClosingTest {
  private static final String HEAD = "Name,Date,In,Out";
  private static final String MAY =
      HEAD + weekdays("Ada", "2026-05-01", "2026-05-31") + "|Ada,2026-05-12,16:00,18:00";
  private static final String JUNE =
      HEAD + weekdays("Ada", "2026-06-01", "2026-06-30") + "|Ada,2026-06-02,16:00,17:00";
  private static final String STAFF =
      "Name,Opening balance,Vacation days,Vacation carried|Ada,10,30,2";

  @TempDir Path folder;
  private Books books;

  @BeforeEach
  void openTheBooks() {
    books = new Books(folder);
  }

  private void start(String records, String... more) {
    books.start(
        Stream.concat(
                Stream.of(
                    "--input",
                    books.file("may.csv", records),
                    "--intervals",
                    books.file("plan.csv", Books.DAYS)),
                Stream.of(more))
            .toArray(String[]::new));
  }

  private void closeMay() {
    start(
        MAY,
        "--staff",
        books.file("staff.csv", STAFF),
        "--leave",
        books.file("leave.csv", "Name,From,To,Type|Ada,2026-02-02,2026-02-04,Vacation"));
    assertThat(books.does("close", "--by", "Grace")).isEqualTo("May 2026 is closed, for 1 person.");
  }

  @Test
  void theNextMonthStartsFromTheClosedOneWithoutItsFiles() throws IOException {
    closeMay();
    assertThat(ProjectFile.open(books.project).accounts().closed().get(0).closed().by())
        .isEqualTo("Grace");
    assertThat(books.does("run", "--list", "account"))
        .containsPattern("12.0000,\\d{4}-\\d\\d-\\d\\d,Grace");
    Files.delete(folder.resolve("may.csv"));
    Files.delete(folder.resolve("leave.csv"));
    books.does("next-month", "--input", books.file("june.csv", JUNE), "--leave", "none");
    assertThat(books.list("account"))
        .containsExactly("Ada,2026-05,10,2,0,0,12", "Ada,2026-06,12,1,0,0,13");
    assertThat(books.list("vacation")).containsExactly("Ada,2026,30,2,3,0,29");
    assertThat(books.list("difference")).isEmpty();
  }

  @Test
  void storedFiguresStandAndTheDifferenceIsBookedOnce() {
    closeMay();
    books.file("may.csv", MAY + "|Ada,2026-05-13,16:00,19:00");
    assertThat(books.list("account")).containsExactly("Ada,2026-05,10,2,0,0,12");
    assertThat(books.run("run").err()).contains("Notice: May 2026 is closed");
    assertThat(books.list("difference"))
        .containsExactly(
            "Ada,2026-05,Worked,170,173,3",
            "Ada,2026-05,Balance,2,5,3",
            "Ada,2026-05,Closing,12,15,3",
            "Ada,2026-05,Pay: Regular,170,173,3");
    assertThat(books.does("book-differences")).contains("1 person", "June 2026");
    assertThat(books.does("book-differences")).contains("no difference");
    assertThat(books.list("account"))
        .containsExactly("Ada,2026-05,10,2,0,0,12", "Ada,2026-06,12,0,3,0,15");
    books.does("next-month", "--input", books.file("june.csv", JUNE));
    books.does("close");
    assertThat(books.list("account"))
        .containsExactly("Ada,2026-05,10,2,0,0,12", "Ada,2026-06,12,1,3,0,16");

    assertThat(books.does("reopen", "2026-05")).contains("the month after it");
    books.does(
        "next-month",
        "--input",
        folder.resolve("may.csv").toString(),
        "--input",
        folder.resolve("june.csv").toString());
    assertThat(books.list("account"))
        .containsExactly("Ada,2026-05,10,5,0,0,15", "Ada,2026-06,15,1,0,0,16");
  }

  @Test
  void aChangedStaffTableIsADifferenceUnlessItOnlyFollowsTheAccount() {
    closeMay();
    books.does("next-month", "--input", books.file("june.csv", JUNE));
    books.file("staff.csv", STAFF.replace(",10,", ",12,"));
    assertThat(books.list("difference")).isEmpty();
    books.file("staff.csv", STAFF.replace(",10,30,2", ",7,30,4"));
    assertThat(books.list("difference"))
        .containsExactly(
            "Ada,2026-05,Opening balance,10,7,-3",
            "Ada,2026-05,Closing,12,9,-3",
            "Ada,2026-05,Vacation days carried,,,,2,4,2");
    assertThat(books.refuses("close")).contains("Differences from May 2026");
    books.does("book-differences");
    assertThat(books.list("account")).contains("Ada,2026-06,12,1,-3,0,10");
    assertThat(books.list("vacation")).containsExactly("Ada,2026,30,4,3,0,31");
  }

  @Test
  void lateLeaveAndBookingsAreSeenWithoutTheMonthsRecords() {
    start(
        MAY.replace("|Ada,2026-05-20,08:00,16:00", ""),
        "--bookings",
        books.file("b1.csv", "Name,Date,Hours|Ada,2026-05-05,-10"));
    books.does("close", "--accept", "findings,days");
    String leave = books.file("leave.csv", "Name,From,To,Type|Ada,2026-05-20,2026-05-20,Sick");
    books.does(
        "next-month",
        "--input",
        books.file("june.csv", JUNE),
        "--leave",
        leave,
        "--bookings",
        books.file("b2.csv", "Name,Date,Hours|Ada,2026-05-28,-2"));
    books.does("book-differences");
    assertThat(books.list("account"))
        .containsExactly("Ada,2026-05,0,-6,-10,0,-16", "Ada,2026-06,-16,1,-2,0,-17");
    assertThat(books.list("difference"))
        .singleElement()
        .asString()
        .contains("add this month’s records");
    assertThat(books.refuses("book-differences")).contains("records");

    books.does(
        "next-month",
        "--input",
        folder.resolve("may.csv").toString(),
        "--input",
        folder.resolve("june.csv").toString(),
        "--bookings",
        folder.resolve("b1.csv").toString(),
        "--bookings",
        folder.resolve("b2.csv").toString());
    books.does("book-differences");
    books.does("next-month", "--input", folder.resolve("june.csv").toString());
    assertThat(books.list("difference")).isEmpty();
    assertThat(books.list("account")).contains("Ada,2026-06,-16,1,6,0,-9");
    assertThat(books.list("sickness")).containsExactly("Ada,1,1,1");
  }

  @Test
  void openFindingsAreCountedAndAskedAbout() {
    start(MAY.replace("05-05,08:00,16:00", "05-05,09:00,15:00"));
    assertThat(books.refuses("close")).contains("2 findings are still open", "--accept findings");
    books.does("close", "--accept", "findings");
    assertThat(ProjectFile.open(books.project).accounts().closed().get(0).openFindings())
        .isEqualTo(2);
  }

  @Test
  void aMonthThatTheRecordsDoNotCoverIsAskedAbout() {
    start(HEAD + weekdays("Ada", "2026-05-04", "2026-05-27"));
    assertThat(books.refuses("close", "--accept", "findings"))
        .contains("lacks 3 days", "--whole-month");
    assertThat(books.refuses("close", "--accept", "findings", "--whole-month"))
        .contains("On 3 planned days nobody has a record");
    books.does("close", "--accept", "findings,days", "--whole-month");
    assertThat(books.list("account")).containsExactly("Ada,2026-05,0,-24,0,0,-24");
    assertThat(
            books.does(
                "next-month",
                "--input",
                books.file("june.csv", JUNE),
                "--input",
                folder.resolve("may.csv").toString()))
        .contains("30");
    assertThat(books.list("difference")).isEmpty();
    books.file("may.csv", HEAD + weekdays("Ada", "2026-05-04", "2026-05-28"));
    assertThat(books.list("difference")).contains("Ada,2026-05,Balance,-24,-16,8");
  }

  @Test
  void theLastDaysOfAMonthMayComeWithTheNext() {
    start(HEAD + weekdays("Ada", "2026-05-01", "2026-05-27"));
    books.does("close", "--accept", "period");
    books.does(
        "next-month",
        "--input",
        books.file(
            "june.csv",
            JUNE + weekdays("Ada", "2026-05-26", "2026-05-29") + "|Ada,2026-05-29,16:00,17:30"));
    assertThat(books.list("difference"))
        .contains("Ada,2026-05,Worked,152,169.5,17.5", "Ada,2026-05,Balance,0,1.5,1.5");
  }

  @Test
  void theRestOfANightInTheNextFileIsADifference() {
    String plan = books.file("nights.csv", Books.WEEK + "22:00,06:00,0,0,0,0,0,0,1,0");
    String whole =
        Stream.of("03", "10", "17", "24")
            .map(day -> "|Ada,2026-05-" + day + ",22:00,06:00")
            .collect(Collectors.joining());
    books.start(
        "--input",
        books.file("may.csv", HEAD + whole + "|Ada,2026-05-31,22:00,02:00"),
        "--intervals",
        plan);
    books.does("close", "--accept", "findings");
    books.does(
        "next-month",
        "--input",
        books.file("june.csv", HEAD + "|Ada,2026-06-01,02:30,06:00|Ada,2026-06-07,22:00,06:00"));
    assertThat(books.list("difference"))
        .contains("Ada,2026-05,Balance,-4,-0.5,3.5", "Ada,2026-05,Night,36,39.5,3.5");
    books.does("book-differences");
    assertThat(books.list("difference")).isEmpty();
  }

  @Test
  void monthsAreClosedInOrder() {
    closeMay();
    assertThat(books.refuses("close")).contains("nothing of June 2026");
    assertThat(books.refuses("close", "2026-05")).contains("closed already");
    assertThat(books.refuses("reopen", "2026-06")).contains("not closed");
    assertThat(books.refuses("next-month", "--input", "nowhere.csv")).contains("nowhere.csv");
    assertThat(
            books.does(
                "next-month",
                "--input",
                books.file("july.csv", HEAD + weekdays("Ada", "2026-07-01", "2026-07-31"))))
        .contains("June 2026 is not closed");
    assertThat(books.refuses("close", "2026-07"))
        .contains("June 2026 must be closed before July 2026");
    assertThat(
            Books.attendance(
                    "--input",
                    folder.resolve("july.csv").toString(),
                    "--intervals",
                    folder.resolve("plan.csv").toString(),
                    "--save",
                    books.project.toString())
                .err())
        .contains("does not exist yet");
  }

  @Test
  void whoIsInNoFileKeepsTheirAccountAndCanBePaidOut() {
    start(MAY + weekdays("Bo", "2026-05-01", "2026-05-31") + "|Bo,2026-05-12,16:00,21:00");
    books.does("close");
    books.does(
        "next-month",
        "--input",
        books.file("june.csv", JUNE),
        "--bookings",
        books.file("b.csv", "Name,Date,Hours|Bo,2026-06-15,-4|Cy,2026-06-15,-1"));
    assertThat(books.refuses("close"))
        .contains("nothing is counted for them: Bo", "nobody who has an account: Cy");
    books.does("close", "--accept", "people,bookings");
    books.does(
        "next-month",
        "--input",
        books.file(
            "july.csv",
            "Personnel number,"
                + HEAD
                + "|7,Bo,2026-07-01,08:00,18:00|8,Ada,2026-07-01,08:00,16:00"));
    assertThat(books.list("account"))
        .anyMatch(row -> row.endsWith("Bo,2026-06,5,0,-4,0,1"))
        .anyMatch(row -> row.endsWith("Bo,2026-07,1,2,0,0,3"));
  }

  @Test
  void anAccountFollowsItsPersonnelNumberThroughANewName() {
    start(
        "No,"
            + HEAD
            + weekdays("7,Ada Byron", "2026-05-01", "2026-05-31")
            + "|7,Ada Byron,2026-05-12,16:00,18:00",
        "--person",
        "No",
        "Name");
    books.does("close");
    books.does(
        "next-month",
        "--input",
        books.file("june.csv", "No," + HEAD + "|7,Ada King,2026-06-01,08:00,17:00"));
    assertThat(books.list("account"))
        .containsExactly("7,Ada King,2026-05,0,2,0,0,2", "7,Ada King,2026-06,2,1,0,0,3");
  }

  @Test
  void aBadRecordHoldsUpItsOwnMonthAlone() {
    start(MAY + JUNE.substring(HEAD.length()).replace("06-09,08:00,16:00", "06-09,08:00,"));
    books.does("close");
    assertThat(books.refuses("close")).contains("June 2026", "1 bad record is left out");
  }

  /** Four nights of 8 hours are closed. The fifth has 7:45 of work, or 8:15 without its break. */
  @ParameterizedTest
  @CsvSource({
    "'', '06-01 06:05 out', false, 40.25, 0.25",
    "'', '06-01 02:00 out|06-01 02:30 in|06-01 06:05 out', false, 39.75, -0.25",
    "'|05-31 23:00 out|05-31 23:30 in', '06-01 06:05 out', false, 39.75, -0.25",
    "'', '06-01 02:00 out|06-01 02:30 in|06-01 06:05 out', true, 39.75, -0.25"
  })
  void theNextLogCompletesANightThatWasCut(
      String evening, String morning, boolean periodSet, String worked, String balance)
      throws IOException {
    String nights =
        Stream.of(3, 10, 17, 24)
            .map(
                day ->
                    String.format(Locale.ROOT, "05-%02d 22:00 in|05-%02d 06:00 out|", day, day + 1))
            .collect(Collectors.joining());
    String may = log("may.csv", nights + "05-31 21:50 in" + evening);
    String june = log("june.csv", morning + "|06-07 22:00 in|06-08 06:00 out");
    books.start(
        Stream.concat(
                Stream.of(
                    "--input",
                    may,
                    "--premiums",
                    "germany",
                    "--intervals",
                    books.file("nights.csv", Books.WEEK + "22:00,06:00,0,0,0,0,0,0,1,0")),
                periodSet ? Stream.of("--period", "2026-05-01..2026-05-31") : Stream.of())
            .toArray(String[]::new));
    assertThat(books.refuses("close")).contains("1 night shift");
    books.does("close", "--accept", "nights");
    assertThat(books.list("difference")).isEmpty();

    books.does("next-month", "--input", june);
    assertThat(books.list("difference"))
        .anyMatch(row -> row.startsWith("Ada,2026-05,Worked,32," + worked + ","))
        .contains("Ada,2026-05,Balance,0," + balance + "," + balance);
    books.does("book-differences");
    assertThat(books.list("difference")).isEmpty();
    // A period that is set holds three Sundays without a record.
    assertThat(books.list("account").get(1))
        .startsWith("Ada,2026-06,0," + (periodSet ? -24 : 0) + "," + balance + ",");

    Path timesheets = folder.resolve("june.pdf");
    books.does("run", "--out", timesheets.toString());
    assertThat(Printed.read(timesheets).pages()).hasSize(1);

    books.does("next-month", "--input", may, "--input", june);
    assertThat(books.list("difference")).isEmpty();
  }

  private String log(String name, String punches) {
    return books.file(
        name, "Name,Time,Direction|" + punches.replaceAll("(\\d\\d-\\d\\d \\S+) ", "Ada,2026-$1,"));
  }
}
