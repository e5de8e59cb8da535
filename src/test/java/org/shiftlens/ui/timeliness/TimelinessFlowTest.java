package org.shiftlens.ui.timeliness;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.settings.Setting;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Tables;
import org.shiftlens.timeliness.CheckPart;
import org.shiftlens.timeliness.TimelinessField;
import org.shiftlens.ui.WindowTest;
import org.shiftlens.ui.sources.SourceActions;
import org.shiftlens.ui.support.Controls;

class TimelinessFlowTest extends WindowTest {
  private void press(String id) {
    interact(
        () -> Controls.scrollTo(lookup("#sidebar").queryAs(ScrollPane.class), lookup(id).query()));
    clickOn(id);
    settle();
  }

  private void enter(Setting setting, String text) {
    TextField input = field(setting, TextField.class);
    clickOn(input);
    interact(input::selectAll);
    write(text).type(KeyCode.ENTER);
    settle();
  }

  @Test
  void addsAndRemovesChecks() {
    dropFiles(SAMPLES.resolve("sick-notes.shiftlens"));
    assertThat(Tables.lines(result(), "Within three days"))
        .containsExactly("false", "true", "true", "false", "true", "true", "");

    press("#add-check");
    enter(CheckPart.NAME.of(1), "Week");
    enter(CheckPart.ALLOWED.of(1), "7");
    assertThat(issueOf(CheckPart.ALLOWED.of(1))).contains("needs a unit");
    assertThat(issueOf(CheckPart.ALLOWED.of(0))).isEmpty();
    enter(CheckPart.ALLOWED.of(1), "7 days");
    assertThat(Tables.lines(result(), "Within three days", "Week")).startsWith("false,true");
    assertThat(textOf("#tally-0")).isEqualTo("4 of 6 on time (66.7%)");

    press("#remove-check-0");
    assertThat(result().names()).endsWith("Note handed in", "Week", "Days (Week)");
    assertThat(field(CheckPart.ALLOWED.of(0), TextField.class).getText()).isEqualTo("7 days");
    assertThat(exportWorkbook()).isNotEmptyFile();
  }

  @Test
  void asksWhatAnEarlierEndMeans() throws IOException {
    Path arrivals = write("arrivals.csv", "Employee,Due,Came\nAda,08:00,08:04\nBo,23:50,00:20\n");
    interact(() -> workspace().project().activate(AnalysisKind.TIMELINESS));
    interact(() -> new SourceActions(workspace()).open(Slot.CHECKED, List.of(arrivals)));
    settle();
    enter(CheckPart.ALLOWED.of(0), "5 min");
    assertThat(issueOf(TimelinessField.EARLIER_END)).contains("from 23:50 to 00:20");
    choose(TimelinessField.EARLIER_END, "On the next day");
    assertThat(Tables.lines(result(), "Employee", "On time"))
        .containsExactly("Ada,true", "Bo,false");
  }
}
