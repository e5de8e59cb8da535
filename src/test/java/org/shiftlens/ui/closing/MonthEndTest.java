package org.shiftlens.ui.closing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.shiftlens.attendance.closed.ClosedMonth;
import org.shiftlens.export.Printed;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.project.ProjectFile;
import org.shiftlens.ui.WindowTest;

/** A clerk's whole job: the review queue, closing, the next month and its timesheets. */
class MonthEndTest extends WindowTest {
  private static final String ADA = "1;Ada Berg";
  private static final String BEN = "2;Ben Ott";

  /** May 2026 has 21 weekdays, one of them a holiday here, and June has 22. */
  @Test
  void fromRawFilesToTheNextMonthsTimesheets() throws IOException {
    Path may =
        write(
            "may.csv",
            records(5)
                .replaceAll(".*25.05.2026.*\n", "")
                .replace(ADA + ";05.05.2026;08:00;16:30", ADA + ";05.05.2026;08:00;")
                .replace(ADA + ";12.05.2026;08:00;16:30;30\n", "")
                .replace(BEN + ";07.05.2026;08:00", BEN + ";07.05.2026;08:45")
                .replace(BEN + ";20.05.2026;08:00;16:30", BEN + ";20.05.2026;08:00;18:30"));
    interact(() -> workspace().project().activate(AnalysisKind.ATTENDANCE));
    dropFiles(
        may,
        write(
            "plan.csv",
            "From,To,Break,Mon,Tue,Wed,Thu,Fri,Sat,Sun,Holiday\n08:00,16:30,0:30,x,x,x,x,x,,,\n"),
        write("holidays.csv", "Date,Name\n2026-05-25,Whit Monday\n2026-12-25,Christmas Day\n"),
        write(
            "staff.csv",
            "Personnel no.,Name,Opening balance,Vacation days\n1,Ada Berg,10:30,30\n2,Ben Ott,-2:00,28\n"));

    review("3 findings left", KeyCode.P, KeyCode.V, KeyCode.DIGIT2);
    Path project = close("May 2026");
    Files.delete(may);
    startNext(
        write(
            "june.csv",
            records(6)
                .replace(ADA + ";02.06.2026;08:00;16:30", ADA + ";02.06.2026;08:00;17:00")
                .replace(BEN + ";10.06.2026;08:00;16:30;30\n", "")));
    review("1 finding left", KeyCode.B);

    List<String> pages = timesheets();
    assertThat(pages).hasSize(2);
    assertThat(pages.get(0))
        .contains(
            "Ada Berg",
            "June 2026",
            "Opening +10:30",
            "Balance +0:30",
            "Closing +11:00",
            "Left 29");
    assertThat(pages.get(1))
        .contains(
            "Ben Ott", "June 2026", "Opening −0:45", "Balance −8:00", "Closing −8:45", "Left 28");
    assertThat(ProjectFile.open(project).accounts().closed())
        .map(ClosedMonth::month)
        .containsExactly(YearMonth.of(2026, 5));
  }

  /** As the manual's first page tells it. */
  @Test
  void theSampleIsReadyToCloseMarch() throws IOException {
    click("#welcome-sample");
    click("#tab-accounts");
    assertThat(textOf("#closed-state")).contains("February 2026");
    click("#accounts-DIFFERENCE");
    assertThat(shownRows("accounts-grid")).isEmpty();
    click("#accounts-ACCOUNT");

    review(
        "8 findings left",
        KeyCode.DIGIT2,
        KeyCode.DIGIT1,
        KeyCode.DIGIT1,
        KeyCode.P,
        KeyCode.S,
        KeyCode.DIGIT1,
        KeyCode.DIGIT1,
        KeyCode.DIGIT1);
    close("March 2026");
    assertThat(timesheets())
        .hasSize(18)
        .allMatch(page -> page.contains("March 2026"))
        .anyMatch(
            page -> page.contains("Bianca Ferrau") && page.contains("Clock-out supplied at 14:00"));
    startNext(folder.resolve("home/samples/company-2026-04.csv"));
    review("4 findings left", KeyCode.DIGIT1, KeyCode.P, KeyCode.DIGIT1, KeyCode.S);
  }

  private void review(String atFirst, KeyCode... keys) {
    click("#tab-review");
    assertThat(textOf("#review-count")).isEqualTo(atFirst);
    for (KeyCode key : keys) {
      push(key);
      settle();
    }
    assertThat(textOf("#review-count")).isEqualTo("Nothing left");
  }

  /** With nothing to ask about. Gives the project's file. */
  private Path close(String month) {
    Path project = folder.resolve("Books.shiftlens");
    click("#tab-accounts");
    click("#close-month");
    assertThat(textOf("#close-confirm")).as(textOf(".dialog-pane")).isEqualTo("Close " + month);
    willChoose(project);
    click("#close-confirm");
    assertThat(textOf("#closed-state")).startsWith(month);
    return project;
  }

  private void startNext(Path records) {
    click("#next-month");
    willChoose(records);
    click("#next-choose-INPUT");
    click("#next-confirm");
  }

  private List<String> timesheets() throws IOException {
    Path file = folder.resolve("Timesheets.pdf");
    click("#export .arrow-button");
    click("#export-timesheets");
    willChoose(file);
    click("Save…");
    return Printed.read(file).pages().stream().map(lines -> String.join(" ", lines)).toList();
  }

  private void click(String query) {
    clickOn(query);
    settle();
  }

  private static String records(int month) {
    YearMonth days = YearMonth.of(2026, month);
    return days.atDay(1)
        .datesUntil(days.plusMonths(1).atDay(1))
        .filter(day -> day.getDayOfWeek().getValue() < 6)
        .map(DateTimeFormatter.ofPattern("dd.MM.yyyy", Locale.ROOT)::format)
        .flatMap(day -> Stream.of(ADA, BEN).map(person -> person + ";" + day + ";08:00;16:30;30\n"))
        .collect(
            Collectors.joining(
                "", "Time clock export\n\nPersonnel no.;Name;Date;In;Out;Break\n", ""));
  }
}
