package org.shiftlens.ui.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.shiftlens.attendance.settings.Correction;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.project.ProjectFile;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Tables;
import org.shiftlens.ui.WindowTest;

class ReviewPageTest extends WindowTest {
  private static final String RECORDS =
      """
     Name,From,To
     Ada,2024-03-04 09:00,2024-03-04 16:00
     Ada,2024-03-06 08:00,
     Ada,2024-03-07 08:00,2024-03-07 16:00
     Ben,2024-03-04 08:10,2024-03-04 16:00
     Ben,2024-03-05 08:20,2024-03-05 16:00
     Ben,2024-03-06 08:30,2024-03-06 16:00
     Ben,2024-03-07 08:00,2024-03-07 16:00
     """;

  private Path records;

  @BeforeEach
  void openTheQueue() throws IOException {
    records = write("records.csv", RECORDS);
    interact(() -> workspace().project().activate(AnalysisKind.ATTENDANCE));
    dropFiles(records, write("schedule.csv", "From,To,Days\n08:00,16:00,Mon-Fri\n"));
    clickOn("#tab-review");
    settle();
  }

  private void key(KeyCode... keys) {
    push(keys);
    settle();
  }

  private List<String> corrections() {
    return onFx(
        () ->
            workspace().project().get().attendance().corrections().stream()
                .map(Correction::describe)
                .toList());
  }

  @Test
  void settlesEveryFindingWithoutTheMouse() throws IOException {
    assertThat(textOf("#review-count")).isEqualTo("6 findings left");
    assertThat(textOf("#review-title")).isEqualTo("Ada · Mon 04/03/2024");
    key(KeyCode.SPACE);
    assertThat(corrections()).isEmpty();
    assertThat(textOf("#review-finding")).isEqualTo("Absent");
    key(KeyCode.S);
    assertThat(textOf("#fix-supplied")).isEqualTo("→ Clock-out supplied at 16:00");
    key(KeyCode.V);
    key(KeyCode.P);
    assertThat(textOf("#review-count")).isEqualTo("4 findings left · 1 skipped");
    key(KeyCode.SHIFT, KeyCode.END);
    assertThat(textOf("#review-finding")).isEqualTo("3 chosen");
    key(KeyCode.DIGIT2);
    assertThat(textOf("#review-step")).isEqualTo("3 findings were handled.");
    key(KeyCode.R);
    write("Snow");
    key(KeyCode.ENTER);
    assertThat(textOf("#review-title")).isEqualTo("All findings are settled");
    assertThat(corrections())
        .hasSize(6)
        .startsWith(
            "Sickness booked",
            "Clock-out supplied at 16:00: As planned",
            "“Late” excused: Traffic or public transport")
        .endsWith("“Late” excused: Snow");
    assertThat(Tables.lines(result(), "Worked", "Leave type"))
        .startsWith("7.0000,", "0.0000,Sickness", "8.0000,");
    assertThat(Files.readString(records)).isEqualTo(RECORDS);
  }

  @Test
  void undoBringsTheFindingsOfAStepBack() {
    key(KeyCode.DOWN);
    key(KeyCode.V);
    key(KeyCode.END);
    key(KeyCode.SHORTCUT, KeyCode.Z);
    assertThat(corrections()).isEmpty();
    assertThat(textOf("#review-title")).isEqualTo("Ada · Tue 05/03/2024");
    key(KeyCode.SHORTCUT, KeyCode.A);
    key(KeyCode.P);
    assertThat(textOf("#review-count")).isEqualTo("Nothing left");
    key(KeyCode.SHORTCUT, KeyCode.Z);
    assertThat(textOf("#review-count")).isEqualTo("6 findings left");
  }

  @Test
  void aHeldKeySettlesOneFinding() {
    Node list = lookup("#review-list").query();
    for (int repeat = 0; repeat < 3; repeat++) {
      interact(
          () -> {
            list.fireEvent(
                new KeyEvent(KeyEvent.KEY_PRESSED, "", "p", KeyCode.P, false, false, false, false));
            list.fireEvent(
                new KeyEvent(
                    KeyEvent.KEY_TYPED, "p", "", KeyCode.UNDEFINED, false, false, false, false));
          });
      settle();
    }
    assertThat(corrections()).hasSize(1);
  }

  @Test
  void aTypedTimeAndANameNarrowedQueue() {
    clickOn("#review-search").write("ben");
    key(KeyCode.ENTER);
    assertThat(textOf("#review-count")).isEqualTo("3 of 6 findings");
    key(KeyCode.T);
    write("0805\t0810\tBadge");
    key(KeyCode.ENTER);
    assertThat(corrections()).containsExactly("Work supplied from 08:05 to 08:10: Badge");
    assertThat(textOf("#review-measured")).endsWith("0:05");
  }

  @Test
  void bookedLeaveStaysThroughLeaveFilesAndSaving() throws IOException {
    key(KeyCode.DOWN);
    key(KeyCode.V);
    for (String month : List.of("03", "04")) {
      dropFiles(
          write(
              "leave-" + month + ".csv",
              "Name,Leave type,From,To\nBen,Vacation,2024-%s-11,2024-%s-12\n"
                  .formatted(month, month)));
      assertThat(onFx(() -> workspace().project().get().sources().get(Slot.LEAVE).name()))
          .contains(month);
      assertThat(Tables.lines(result(), "Name", "Date", "Leave type"))
          .contains("Ada,2024-03-05,Vacation");
    }
    Path saved = folder.resolve("march.shiftlens");
    ProjectFile.save(workspace().project().get(), saved);
    assertThat(ProjectFile.open(saved)).isEqualTo(workspace().project().get());
  }
}
