package org.shiftlens.ui.join;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.shiftlens.join.JoinField;
import org.shiftlens.join.Relationship;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Tables;
import org.shiftlens.ui.WindowTest;
import org.shiftlens.ui.sources.SourceActions;
import org.shiftlens.ui.support.Controls;

class JoinFlowTest extends WindowTest {
  private void pick(Relationship relationship) {
    field(JoinField.RELATION, Node.class);
    clickOn("#Relationship-" + relationship);
    settle();
  }

  private void press(String id) {
    interact(
        () -> Controls.scrollTo(lookup("#sidebar").queryAs(ScrollPane.class), lookup(id).query()));
    clickOn(id);
    settle();
  }

  private boolean isOffered(Relationship relationship) {
    return !lookup("#Relationship-" + relationship).query().isDisabled();
  }

  private void openShiftsAndCalls() throws IOException {
    Path shifts =
        write(
            "shifts.csv",
            """
            Employee,From,To
            Ada,2024-03-05 08:00,2024-03-05 16:00
            Bo,2024-03-05 08:00,2024-03-05 16:00
            """);
    Path calls =
        write(
            "calls.csv",
            """
            Employee,Time,Cost
            Ada,2024-03-05 09:00,1.5
            Ada,2024-03-05 16:00,2
            Bo,2024-03-05 16:20,4
            """);
    interact(() -> workspace().project().activate(AnalysisKind.JOIN));
    interact(() -> new SourceActions(workspace()).open(Slot.TARGET, List.of(shifts)));
    settle();
    willChoose(calls);
    press("#open-JOIN");
  }

  @Test
  void guessesTheColumnsAndOffersWhatInstantsSupport() throws IOException {
    openShiftsAndCalls();
    assertThat(Tables.lines(result(), "Employee", "Cost")).containsExactly("Ada,1.5", "Ada,2");
    assertThat(Stream.of(Relationship.values()).filter(this::isOffered))
        .containsExactly(
            Relationship.CONTAINS,
            Relationship.STARTED_BY,
            Relationship.FINISHED_BY,
            Relationship.INTERSECTS,
            Relationship.NEAR,
            Relationship.NEAR_BEFORE,
            Relationship.NEAR_AFTER);
    assertThat(textOf("#relationships-ruled-out")).contains("end column in the join table");

    pick(Relationship.FINISHED_BY);
    assertThat(Tables.lines(result(), "Cost")).containsExactly("2");
    choose(JoinField.TARGET_TO, "None");
    assertThat(issueOf(JoinField.RELATION))
        .contains("“Finished by” needs intervals in the target table");
  }

  @Test
  void sumsWhatIsNearEachTarget() throws IOException {
    openShiftsAndCalls();
    pick(Relationship.NEAR);
    TextField distance = field(JoinField.DISTANCE, TextField.class);
    clickOn(distance);
    interact(distance::selectAll);
    write("10 min").type(KeyCode.ENTER);
    choose(JoinField.KEPT, "Keep all targets");
    choose(JoinField.OPERATION, "One to one");
    press("#add-statistic");
    press("#statistic-column-0");
    clickInPopup("Cost");
    settle();
    assertThat(Tables.lines(result(), "Employee", "Count", "Sum of Cost"))
        .containsExactly("Ada,2,3.5", "Bo,0,");

    press("#remove-statistic-0");
    assertThat(result().names()).endsWith("Count");
    interact(workspace().project()::undo);
    settle();
    assertThat(result().names()).endsWith("Sum of Cost");
    assertThat(exportWorkbook()).isNotEmptyFile();
  }

  @Test
  void theSampleOpensWithItsTimeline() {
    dropFiles(SAMPLES.resolve("trainings.shiftlens"));
    assertThat(result().names()).endsWith("Relationship");
    assertThat(lookup("#Relationship-INTERSECTS").queryAs(ToggleButton.class).isSelected())
        .isTrue();
    assertThat(
            onFx(
                () ->
                    workspace()
                        .results()
                        .timelineProperty()
                        .get()
                        .orElseThrow()
                        .lanes()
                        .get(0)
                        .name()))
        .isEqualTo("Amélie Roussin");
  }
}
