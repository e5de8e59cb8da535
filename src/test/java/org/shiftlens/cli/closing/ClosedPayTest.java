package org.shiftlens.cli.closing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.shiftlens.cli.closing.Books.weekdays;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The week from Monday, 28 September 2026, lies in two months. */
class ClosedPayTest {
  private static final String HEAD = "Personnel no,Date,In,Out";
  private static final String SEPTEMBER =
      HEAD
          + weekdays("7", "2026-09-01", "2026-09-30")
          + "|7,2026-09-08,16:00,18:00|7,2026-09-29,16:00,19:00";
  private static final String OCTOBER = HEAD + weekdays("7", "2026-10-01", "2026-10-31");

  @TempDir Path folder;
  private Books books;

  private void closeSeptember(String records, String... more) {
    books = new Books(folder);
    books.start(
        Stream.concat(
                Stream.of(
                    "--input",
                    books.file("sep.csv", records),
                    "--intervals",
                    books.file("plan.csv", Books.DAYS),
                    "--overtime",
                    "flsa",
                    "--wage-type",
                    "Regular=1",
                    "--wage-type",
                    "Overtime=2"),
                Stream.of(more))
            .toArray(String[]::new));
    books.does("close", "--accept", "findings,nights");
  }

  @Test
  void aWeekGoesOnFromTheClosedMonthWithoutItsFiles() {
    closeSeptember(SEPTEMBER);
    books.does("next-month", "--input", books.file("oct.csv", OCTOBER));

    assertThat(books.list("pay"))
        .containsExactly(
            "7,2026-09,Regular,179,Work",
            "7,2026-09,Overtime,2,Paid overtime,2",
            "7,2026-10,Regular,173,Work",
            "7,2026-10,Overtime,3,Paid overtime,3");
    assertThat(books.list("account"))
        .containsExactly("7,2026-09,0,5,-2,0,3", "7,2026-10,3,0,-3,0,0");
    assertThat(books.list("difference")).isEmpty();
    assertThat(books.run("run").err()).doesNotContain("within a week");
    assertThat(books.does("run", "--payroll", "plain").lines().skip(1))
        .containsExactly("7,,2026-10,1,173.00", "7,,2026-10,2,3.00");
    assertThat(books.does("run", "--payroll", "plain", "--payroll-month", "2026-09"))
        .contains("7,,2026-09,2,2.00");
  }

  @Test
  void aLaterChangeIsADifferenceAndIsPaidOnceInTheNextMonth() {
    closeSeptember(SEPTEMBER);
    String changed = books.file("sep.csv", SEPTEMBER + "|7,2026-09-15,16:00,20:00");

    assertThat(books.list("pay")).contains("7,2026-09,Overtime,2,Paid overtime,2");
    assertThat(books.list("difference"))
        .contains("7,2026-09,Pay: Overtime,2,6,4", "7,2026-09,Booked,-2,-6,-4")
        .noneMatch(row -> row.contains("Closing"));
    assertThat(books.run("run", "--payroll", "plain").err())
        .contains("differences that are not booked");

    books.does("book-differences");
    books.does("next-month", "--input", changed, "--input", books.file("oct.csv", OCTOBER));
    assertThat(books.refuses("run", "--payroll", "plain")).contains("--payroll-month");
    books.does("close");
    assertThat(books.list("pay"))
        .contains("7,2026-09,Overtime,2,Paid overtime,2", "7,2026-10,Overtime,7,Paid overtime,7");
    assertThat(books.list("account"))
        .containsExactly("7,2026-09,0,5,-2,0,3", "7,2026-10,3,0,-3,0,0");
    assertThat(books.list("difference")).isEmpty();
  }

  @Test
  void workThatTheNextMonthsFileBringsIsAddedToTheClosedPay() {
    closeSeptember(SEPTEMBER, "--premiums", "germany");
    books.does(
        "next-month", "--input", books.file("oct.csv", OCTOBER + "|7,2026-09-30,22:00,02:00"));

    assertThat(books.list("difference"))
        .contains(
            "7,2026-09,Pay: Regular,179,183,4",
            "7,2026-09,Pay: Night 25,0,2,2",
            "7,2026-09,Pay: Night 40,0,2,2");
    assertThat(books.list("pay")).contains("7,2026-10,Overtime,7,Paid overtime,7");
  }
}
