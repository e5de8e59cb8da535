package org.shiftlens.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TitledPane;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.shiftlens.attendance.settings.AttendanceField;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.schedule.ScheduleField;

class UnderstandingPanelTest extends WindowTest {
  private static final String BREAK_LINE = "“Break” is an unpaid break in minutes.";

  @BeforeEach
  void open() throws IOException {
    interact(() -> workspace().project().activate(AnalysisKind.ATTENDANCE));
    dropFiles(
        write(
            "records.csv",
            """
            Employee,From,To,Break,Desk
            Ada,2024-04-29 08:00,2024-04-29 16:00,30,North
            Ada,2024-04-30 08:00,2024-04-30 16:00,45,North
            """),
        write("schedule.csv", "From,To,Mon,Tue,Wed,Thu,Fri,Sat,Sun\n08:00,16:00,x,x,x,x,x,,\n"));
  }

  private void change(String line, String entry) {
    clickOn(lookup((Node node) -> line.equals(node.getAccessibleHelp())).queryAs(MenuButton.class));
    clickInPopup(entry);
    settle();
  }

  @Test
  void aLineIsChangedAndUndoneInOneStep() {
    assertThat(textOf("#understanding-INPUT")).contains(BREAK_LINE).endsWith("Not used: Desk");
    assertThat(textOf("#totals")).contains("Worked 14:45 h");

    change(BREAK_LINE, "Do not use this column");
    assertThat(textOf("#understanding-INPUT"))
        .doesNotContain(BREAK_LINE)
        .endsWith("Not used: Break, Desk");
    assertThat(textOf("#totals")).contains("Worked 16:00 h");

    interact(() -> workspace().project().undo());
    settle();
    assertThat(textOf("#understanding-INPUT")).contains(BREAK_LINE);
  }

  @Test
  void aLineLeadsToItsSettingInAFoldedPart() {
    assertThat(lookup("#fold-breaks").queryAs(TitledPane.class).isExpanded()).isFalse();

    change(BREAK_LINE, "Go to “" + AttendanceField.BREAK.label() + "”");
    Node control = lookup("#AttendanceField-BREAK").query();
    Node sidebar = lookup("#sidebar").query();
    assertThat(onFx(() -> stage.getScene().getFocusOwner())).isSameAs(control);
    assertThat(
            onFx(
                () ->
                    sidebar
                        .localToScene(sidebar.getLayoutBounds())
                        .contains(control.localToScene(control.getLayoutBounds()))))
        .isTrue();
    assertThat(textOf("#AttendanceField-BREAK")).isEqualTo("Automatic: Break");
  }

  @Test
  void itSaysNothingOfARunThatWasRefused() {
    interact(
        () ->
            workspace()
                .project()
                .edit(project -> project.withRecords(project.records().withPerson(List.of()))));
    settle();
    assertThat(lookup("#understanding").query().isVisible()).isFalse();
  }

  @Test
  void theFieldInUseStaysInPlaceWhileThePanelGrows() throws IOException {
    interact(() -> workspace().focus().settings().orElseThrow().reveal(ScheduleField.OVERNIGHT));
    Node control = lookup("#ScheduleField-OVERNIGHT").query();
    ScrollPane sidebar = lookup("#sidebar").queryAs(ScrollPane.class);
    interact(() -> sidebar.setVvalue(sidebar.getVvalue() + 0.1));
    settle();
    double place = onFx(() -> control.localToScene(0, 0).getY());

    Path leave = write("leave.csv", "Employee,From,To,Type\nAda,2024-05-02,2024-05-03,Vacation\n");
    dropFiles(leave);
    assertThat(textOf("#understanding-LEAVE")).contains("vacation");
    assertThat(onFx(() -> control.localToScene(0, 0).getY())).isCloseTo(place, within(3.0));
  }
}
