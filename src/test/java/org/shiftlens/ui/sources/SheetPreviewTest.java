package org.shiftlens.ui.sources;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Month;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.shiftlens.io.read.Recipe;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.project.ProjectFile;
import org.shiftlens.project.Source;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.CellRef;
import org.shiftlens.table.Table;
import org.shiftlens.ui.WindowTest;
import org.shiftlens.ui.workspace.ProjectModel;

/** The preview of sheets that are made for people, and the ways back to their cells. */
class SheetPreviewTest extends WindowTest {
  private static final String MAY =
      """
      Attendance May 2026;;;;;;;
      Name;4;5;6;7;8;9;10
      Ada;8-16;8-16;9-17;8-16;8-12;;
      Bo;6-14;6-14;7-15;6-14;6-14;;
      """;
  private static final String NO_MONTH = MAY.replace(" May 2026", "");

  /** The names stand right of the days, where nothing looks for them. */
  private static final String TEAM_FIRST =
      """
      Team;04.05.2026;05.05.2026;06.05.2026;Who
      North;8-16;8-16;9-17;Ada
      South;6-14;6-14;7-15;Bo
      """;

  private static final String TEAM_FIRST_IN_JUNE =
      """
      Team;01.06.2026;02.06.2026;03.06.2026;Who
      North;8-12;8-12;8-12;Cy
      North;8-12;8-12;8-12;Di
      South;8-12;8-12;8-12;Ed
      """;

  @BeforeEach
  void checkAttendance() {
    interact(() -> workspace().project().activate(AnalysisKind.ATTENDANCE));
  }

  @Test
  void aRowLightsUpItsCellsAndACellChoosesItsRow() throws IOException {
    dropFiles(write("may.csv", MAY));
    assertThat(textOf("#reshaped-INPUT")).isEqualTo("Rearranged: 2 people, 4 to 10 May 2026");
    press("#reshaped-INPUT");
    assertThat(textOf("#import-found")).isEqualTo("2 people, 4 to 10 May 2026, 76 hours");
    assertThat(cells("title")).containsExactly("A1");

    clickOn(from(lookup("#import-made")).lookup("07:00").queryAs(Node.class));
    settle();
    assertThat(cells("lit")).containsExactlyInAnyOrder("A4", "D2", "D4");

    clickCell("F3");
    assertThat(cells("lit")).containsExactlyInAnyOrder("A3", "F2", "F3");
    int chosen =
        onFx(() -> lookup("#import-made").queryTableView().getSelectionModel().getSelectedIndex());
    assertThat(chosen).isEqualTo(4);
  }

  @Test
  void pointingByKeyboardIsTriedAtOnceAndCanBeTakenBack() throws IOException {
    openPreview(write("may.csv", TEAM_FIRST));
    press("#import-point");
    assertThat(lookup("Use this table").query().isDisabled()).isTrue();
    type(KeyCode.DOWN, KeyCode.END, KeyCode.ENTER);
    type(KeyCode.UP, KeyCode.HOME, KeyCode.RIGHT, KeyCode.ENTER, KeyCode.DOWN, KeyCode.ENTER);
    settle();
    assertThat(cells("lit")).containsExactlyInAnyOrder("E2", "B1", "B2");
    assertThat(shownRows("import-made").get(0)).contains("Ada", "04/05/2026|08:00|16:00");

    pick("#import-layout", "Plain table");
    assertThat(shownRows("import-grid")).hasSize(3);
    pick("#import-layout", "Automatic");
    assertThat(shownRows("import-made")).hasSize(6);
    assertThat(lookup("#point-prompt").query().getParent().isVisible()).isFalse();
  }

  @Test
  void aSavedRecipeReadsNextMonthsFile() throws IOException {
    openPreview(write("may.csv", TEAM_FIRST));
    press("#import-point");
    Stream.of("E2", "B1", "B2").forEach(this::clickCell);
    press("Use this table");
    Path saved = folder.resolve("saved.shiftlens");
    ProjectFile.save(onFx(() -> workspace().project().get()), saved);
    interact(() -> workspace().project().open(ProjectModel.newProject(), null));
    dropFiles(saved);

    willChoose(write("june.csv", TEAM_FIRST_IN_JUNE));
    clickOn("#menu-INPUT");
    press("#source-replace");
    assertThat(textOf("#reshaped-INPUT")).isEqualTo("Rearranged: 3 people, 1 to 3 June 2026");

    assertThat(input().choices().recipe())
        .isEqualTo(new Recipe(new CellRef(2, 5), new CellRef(1, 2), new CellRef(2, 2)));
  }

  @Test
  void aRecipeIsNotForcedOnAPlainTable() throws IOException {
    openPreview(write("may.csv", TEAM_FIRST));
    press("#import-point");
    Stream.of("E2", "B1", "B2").forEach(this::clickCell);
    press("Use this table");
    willChoose(write("plain.csv", "Name;Date;From;To\nAda;01.06.2026;08:00;16:00\n"));
    clickOn("#menu-INPUT");
    press("#source-replace");
    assertThat(input().choices().recipe()).isNull();
    assertThat(textOf("#toasts")).contains("do not fit plain.csv");
  }

  @Test
  void aMonthIsAskedForAndNeverDatesAnotherFile() throws IOException {
    Path file = write("hours.csv", NO_MONTH);
    dropFiles(file);
    assertThat(textOf("#import-message")).contains("hours.csv", "month");
    assertThat(lookup("Use this table").query().isDisabled()).isTrue();
    giveMonth(Month.MAY);
    assertThat(textOf("#reshaped-INPUT")).contains("4 to 10 May 2026");

    willChoose(write("next.csv", NO_MONTH.replace("Bo", "Cy")));
    clickOn("#menu-INPUT");
    press("#source-replace");
    assertThat(textOf("#import-message")).contains("next.csv", "month");
    press("Cancel");

    interact(() -> workspace().tables().reload(Slot.INPUT));
    settle();
    assertThat(textOf("#reshaped-INPUT")).contains("4 to 10 May 2026");
    Files.writeString(file, NO_MONTH.replace("Bo", "Di"));
    interact(() -> workspace().tables().reload(Slot.INPUT));
    settle();
    assertThat(textOf("#detail-INPUT")).isEqualTo("Unclear: hours.csv");
    press("#open-INPUT");
    giveMonth(Month.JUNE);
    assertThat(textOf("#reshaped-INPUT")).contains("4 to 10 June 2026");
  }

  @Test
  void aProblemLeadsToItsCell() throws IOException {
    dropFiles(write("may.csv", MAY + ";;;;;;;\n;;;;;;;\n;;;;;;;;call back\n"), schedule());
    press("#tab-problems");
    clickOn(from(lookup("#problems-grid")).lookup("I7").queryAs(Node.class));
    press("#problem-in-sheet");
    assertThat(cells("lit")).containsExactly("I7");
    assertThat(cells("unused")).containsExactly("I7");
    assertThat(textOf("#import-notices")).contains("cell I7");
  }

  @Test
  void theTimelineLeadsToTheCellOfARecord() throws IOException {
    dropFiles(write("may.csv", MAY), schedule());
    Node canvas = lookup("#timeline-canvas").query();
    interact(canvas::requestFocus);
    push(KeyCode.SHIFT, KeyCode.RIGHT);
    settle();
    push(KeyCode.SHIFT, KeyCode.DOWN);
    settle();
    assertThat(canvas.getAccessibleText()).contains("may.csv, cell B3");
    assertThat(textOf("#timeline-in-sheet")).isEqualTo("Show cell B3 in the sheet");
    type(KeyCode.ENTER);
    settle();
    assertThat(cells("lit")).containsExactlyInAnyOrder("A3", "B2", "B3");
  }

  @Test
  void aGridRosterWithAnUnknownCodeLeadsToTheFigures() throws IOException {
    dropFiles(
        write(
            "may.csv",
            "Name;Date;In;Out\nAda;04.05.2026;06:00;14:30\nAda;05.05.2026;09:00;15:00\n"),
        write("ward.csv", "May 2026;;;\nName;4;5;6\nAda;F;Q7;frei\n;;;\nF;06:00-14:00;;\n"));
    assertThat(textOf("#codes")).contains("Q7").doesNotContain("frei");
    clickOn("#code-times-0").write("9:00-16:00");
    clickOn("#code-break-0").write("30");
    press("#codes-apply");

    Table days = result();
    int planned = days.names().indexOf("Planned");
    assertThat(IntStream.range(0, 2).mapToObj(row -> days.cell(row, planned).text()))
        .containsExactly("8.0000", "6.5000");
    Path saved = folder.resolve("saved.shiftlens");
    ProjectFile.save(onFx(() -> workspace().project().get()), saved);
    assertThat(saved).content().contains("Q7");
  }

  @Test
  void whatALayoutLeavesOutIsAcceptedForThatFileAlone() throws IOException {
    Path file = write("may.csv", "Cy;8-16;8-16;8-16;;;;\n;;;;;;;\n" + MAY);
    dropFiles(file);
    assertThat(textOf("#import-message")).contains("cell A1", "more people");
    press("#import-accept");
    press("Use this table");
    assertThat(textOf("#reshaped-INPUT")).contains("2 people");

    Files.writeString(file, "Di;8-16;8-16;8-16;;;;\n;;;;;;;\n" + MAY);
    interact(() -> workspace().tables().reload(Slot.INPUT));
    settle();
    assertThat(textOf("#detail-INPUT")).isEqualTo("Unclear: may.csv");
  }

  private Path schedule() throws IOException {
    return write("schedule.csv", "From,To,Mon,Tue,Wed,Thu,Fri,Sat,Sun\n08:00,16:00,x,x,x,x,x,,\n");
  }

  private Source input() {
    return Objects.requireNonNull(
        onFx(() -> workspace().project().get().sources().get(Slot.INPUT)));
  }

  /** A doubt opens it by itself. */
  private void openPreview(Path file) {
    dropFiles(file);
    if (lookup("#import-layout").tryQuery().isEmpty()) {
      press("#reshaped-INPUT");
    }
  }

  private void giveMonth(Month month) {
    interact(
        () -> {
          lookup("#import-month").<Month>queryComboBox().setValue(month);
          lookup("#import-year").<Integer>queryComboBox().setValue(2026);
        });
    settle();
    press("Use this table");
  }

  private void press(String query) {
    clickOn(query);
    settle();
  }

  private void pick(String chooser, String entry) {
    clickOn(chooser);
    clickInPopup(entry);
    settle();
  }

  private void clickCell(String name) {
    clickOn(
        onFx(
            () ->
                tiles()
                    .filter(tile -> name.equals(String.valueOf(tile.cell())))
                    .findFirst()
                    .orElseThrow()));
    settle();
  }

  private List<String> cells(String state) {
    return onFx(
        () ->
            tiles()
                .filter(
                    tile -> tile.getPseudoClassStates().contains(PseudoClass.getPseudoClass(state)))
                .map(tile -> String.valueOf(tile.cell()))
                .toList());
  }

  private Stream<SheetTile> tiles() {
    lookup("#sheet-cells").query().getScene().getRoot().layout();
    return lookup("#sheet-cells .sheet-tile").queryAllAs(SheetTile.class).stream()
        .filter(tile -> tile.isVisible() && tile.cell() != null);
  }
}
