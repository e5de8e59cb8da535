package org.shiftlens.ui.closing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.shiftlens.project.ProjectFile;
import org.shiftlens.settings.Slot;
import org.shiftlens.ui.WindowTest;

/** From raw files to a closed month, its differences and the next month. */
class ClosingFlowTest extends WindowTest {
  private Path project;

  @BeforeEach
  void openMay() throws IOException {
    project = Files.createDirectory(folder.resolve("books")).resolve("Books.shiftlens");
    dropFiles(
        write("may.csv", records(5, "Ada,2026-05-12,16:00,18:00\nAda,2026-05-16,10:00,11:00")),
        write(
            "plan.csv", "From,To,Mon,Tue,Wed,Thu,Fri,Sat,Sun,Holiday\n08:00,16:00,1,1,1,1,1,0,0,0"),
        write("people.csv", "Name,Opening balance,Vacation days\nAda,10:30,30"),
        write("paid.csv", "Name,Date,Hours\nAda,2026-05-20,-4"));
    click("#tab-accounts");
  }

  @Test
  void aClosedMonthOpensTheNextWithoutItsFiles() throws IOException {
    assertThat(rows()).containsExactly("Ada|2026-05|10:30|3:00|−4:00|0:00|9:30");
    click("#close-month");
    assertThat(textOf(".dialog-pane")).contains("1 finding is still open.", "9:30", "Close anyway");
    push(KeyCode.ENTER);
    assertThat(workspace().project().get().accounts().closed()).isEmpty();
    interact(() -> lookup("#signed-by").queryAs(TextField.class).setText("Grace"));
    willChoose(project);
    click("#close-confirm");
    assertThat(textOf("#closed-state")).contains("May 2026", "Grace");
    assertThat(ProjectFile.open(project).accounts().closed()).hasSize(1);

    Files.delete(folder.resolve("may.csv"));
    click("#next-month");
    assertThat(textOf(".dialog-pane"))
        .contains("June 2026", "people.csv stays")
        .doesNotContain("plan.csv");
    assertThat(lookup("#next-confirm").queryButton().isDisabled()).isTrue();
    willChoose(write("june.csv", records(6, "Ada,2026-06-02,16:00,17:00")));
    click("#next-choose-INPUT");
    click("#next-drop-BOOKINGS");
    click("#next-confirm");
    assertThat(rows()).hasSize(2).last().isEqualTo("Ada|2026-06|9:30|1:00|0:00|0:00|10:30");
    click("#close-month");
    assertThat(textOf("#close-confirm")).isEqualTo("Close June 2026");
    click("#close-confirm");
    assertThat(ProjectFile.open(project).accounts().closed()).hasSize(2);
  }

  @Test
  void aDifferenceIsBookedOrTheMonthReopened() throws IOException {
    closeMay();
    write("may.csv", records(5, "Ada,2026-05-12,16:00,20:00\nAda,2026-05-16,10:00,11:00"));
    interact(() -> workspace().tables().reload(Slot.INPUT));
    click("#accounts-DIFFERENCE");
    assertThat(rows()).contains("Ada|2026-05|Closing|9:30|11:30|2:00");
    click("#book-differences");
    click("Book");
    assertThat(rows()).isEmpty();
    click("#accounts-ACCOUNT");
    assertThat(rows()).last().isEqualTo("Ada|2026-06|9:30|0:00|2:00|0:00|11:30");
    click("#reopen");
    click("Reopen");
    assertThat(rows()).containsExactly("Ada|2026-05|10:30|5:00|−4:00|0:00|11:30");
    assertThat(ProjectFile.open(project).accounts().closed()).isEmpty();
  }

  @Test
  void aClosingThatCannotBeSavedStaysInTheWindow() throws IOException {
    Files.delete(project.getParent());
    closeMay();
    assertThat(textOf("#toasts")).contains("Books.shiftlens");
    assertThat(stage.getTitle()).contains("*");
    Files.createDirectory(project.getParent());
    willChoose(project);
    push(KeyCode.SHORTCUT, KeyCode.S);
    settle();
    assertThat(ProjectFile.open(project).accounts().closed()).hasSize(1);
  }

  @Test
  void halfAMonthIsAskedAboutAndCanBeCountedWhole() throws IOException {
    dropFiles(write("short.csv", records(5, "").replaceAll(".*05-2[89].*\n", "")));
    click("#next-month");
    assertThat(textOf(".dialog-pane")).contains("May 2026 is not closed");
    click("Close it first…");
    assertThat(textOf(".dialog-pane")).contains("lacks 2 days");
    click("#close-PERIOD");
    assertThat(rows()).containsExactly("Ada|2026-05|10:30|−16:00|−4:00|0:00|−9:30");
    assertThat(workspace().project().get().accounts().closed()).isEmpty();
  }

  private void closeMay() {
    click("#close-month");
    willChoose(project);
    click("#close-confirm");
  }

  private void click(String query) {
    settle();
    clickOn(query);
    settle();
  }

  private static String records(int month, String further) {
    YearMonth days = YearMonth.of(2026, month);
    return days.atDay(1)
        .datesUntil(days.plusMonths(1).atDay(1))
        .filter(day -> day.getDayOfWeek().getValue() < 6)
        .map(day -> "Ada," + day + ",08:00,16:00\n")
        .collect(Collectors.joining("", "Name,Date,In,Out\n", further));
  }

  private List<String> rows() {
    return shownRows("accounts-grid").stream().map(row -> row.replaceAll("\\|+$", "")).toList();
  }
}
