package org.shiftlens.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TitledPane;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.shiftlens.attendance.options.AttendanceField;
import org.shiftlens.project.AnalysisKind;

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
}
