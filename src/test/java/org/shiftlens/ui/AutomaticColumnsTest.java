package org.shiftlens.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.TitledPane;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.records.RecordField;
import org.shiftlens.records.kinds.Meanings;
import org.shiftlens.records.kinds.TimeKind;

class AutomaticColumnsTest extends WindowTest {
  private static final String RECORDS =
      """
      Employee,Date,In 1,Out 1,In 2,Out 2,Type
      Ada,2024-04-29,08:00,12:00,13:00,17:00,Work
      Ada,2024-04-30,08:00,12:00,13:00,16:00,Work
      Ada,2024-04-30,18:00,19:00,,,Break
      """;

  @BeforeEach
  void open() throws IOException {
    interact(() -> workspace().project().activate(AnalysisKind.ATTENDANCE));
    dropFiles(
        write("records.csv", RECORDS),
        write("schedule.csv", "From,To,Mon,Tue,Wed,Thu,Fri,Sat,Sun\n08:00,17:00,x,x,x,x,x,,\n"));
    for (String fold : List.of("#fold-records", "#fold-details")) {
      TitledPane pane = lookup(fold).queryAs(TitledPane.class);
      interact(() -> pane.setExpanded(true));
      settle();
    }
  }

  @Test
  void oneColumnIsFoundTurnedOffNamedAndLeftToBeFoundAgain() {
    assertThat(textOf("#RecordField-KIND")).isEqualTo("Automatic: Type");
    assertThat(textOf("#totals")).contains("Worked 15:00 h");

    choose(RecordField.KIND, "None");
    assertThat(textOf("#RecordField-KIND")).isEqualTo("None");
    assertThat(textOf("#totals")).contains("Worked 16:00 h");

    choose(RecordField.KIND, "Type");
    assertThat(textOf("#RecordField-KIND")).isEqualTo("Type");
    assertThat(textOf("#totals")).contains("Worked 15:00 h");

    choose(RecordField.KIND, "Automatic");
    assertThat(textOf("#RecordField-KIND")).isEqualTo("Automatic: Type");
  }

  @Test
  void takingTheLastTickAwayMeansNone() {
    assertThat(textOf("#RecordField-FURTHER_PAIRS")).isEqualTo("Automatic: In 2, Out 2");

    choose(RecordField.FURTHER_PAIRS, "In 2", "Out 2");
    assertThat(textOf("#RecordField-FURTHER_PAIRS")).isEqualTo("In 2, Out 2");
    assertThat(textOf("#totals")).contains("Worked 15:00 h");

    choose(RecordField.FURTHER_PAIRS, "In 2", "Out 2");
    assertThat(textOf("#RecordField-FURTHER_PAIRS")).isEqualTo("None");
    assertThat(textOf("#totals")).contains("Worked 8:00 h");
  }

  @Test
  void aChosenMeaningIsListedAndTakenBack() {
    interact(() -> workspace().give(Meanings.answer("Break", TimeKind.WORK)));
    settle();
    assertThat(textOf("#RecordField-LEAVE_KIND")).isEqualTo("“Break” – Work");
    assertThat(textOf("#totals")).contains("Worked 16:00 h");

    field(RecordField.LEAVE_KIND, Node.class);
    clickOn("#RecordField-LEAVE_KIND-forget-0");
    settle();
    assertThat(textOf("#totals")).contains("Worked 15:00 h");
  }
}
