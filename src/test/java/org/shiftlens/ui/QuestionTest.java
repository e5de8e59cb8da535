package org.shiftlens.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.LocalDate;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.project.Project;
import org.shiftlens.schedule.ScheduleField;
import org.shiftlens.time.DateRange;

class QuestionTest extends WindowTest {
  /** A Monday and a Tuesday. */
  private static final String RECORDS =
      """
      Employee,From,To
      Ada,2024-04-29 08:00,2024-04-29 16:00
      Ada,2024-04-30 08:00,2024-04-30 16:00
      """;

  private static final String ROTATING =
      """
      Rotation week,From,To,Mon,Tue,Wed,Thu,Fri,Sat,Sun
      1,08:00,16:00,x,x,x,x,x,,
      2,10:00,16:00,x,x,x,x,x,,
      """;

  private static final String REGIONAL =
      """
      Date,Holiday,Region
      2024-04-29,Harbour day,North
      2024-05-01,May day,South
      """;

  private void open(String schedule) throws IOException {
    interact(() -> workspace().project().activate(AnalysisKind.ATTENDANCE));
    dropFiles(write("records.csv", RECORDS), write("schedule.csv", schedule));
  }

  @Test
  void eachAnswerShowsItsTotalsWithTheDifferingOnesFirst() throws IOException {
    open(ROTATING);

    assertThat(textOf("#question-text")).contains("“Rotation week”", "29/04/2024");
    assertThat(textOf("#answer-1")).isEqualTo("Week 2");
    assertThat(textOf("#preview-0"))
        .startsWith("Planned 16:00 h Outside")
        .contains("Worked 16:00 h");
    assertThat(textOf("#preview-1"))
        .startsWith("Planned 12:00 h Outside")
        .contains("Balance 4:00 h");
    assertThat(onFx(() -> workspace().project().get().schedule().columns().rotation().start()))
        .isNull();
  }

  @Test
  void anAnswerIsGivenByKeyboardAndUndoneInOneStep() throws IOException {
    open(ROTATING);
    Project before = onFx(() -> workspace().project().get());

    type(KeyCode.TAB, KeyCode.DOWN, KeyCode.SPACE);
    settle();
    assertThat(textOf("#totals")).startsWith("Planned 12:00 h");
    assertThat(lookup("#question").query().isVisible()).isFalse();
    assertThat(onFx(() -> workspace().project().get().schedule().columns().rotation().start()))
        .isEqualTo(LocalDate.of(2024, 4, 22));

    interact(() -> workspace().project().undo());
    settle();
    assertThat(onFx(() -> workspace().project().get())).isEqualTo(before);
    assertThat(lookup("#question").query().isVisible()).isTrue();
  }

  @Test
  void questionsComeOneAtATime() throws IOException {
    open(ROTATING);
    dropFiles(write("holidays.csv", REGIONAL));
    assertThat(textOf("#preview-0")).isEqualTo("Leads to another question.");
    // The page still moves as its previews are laid out, so a click could miss.
    ButtonBase toSetting = lookup("#question-setting").queryAs(ButtonBase.class);
    waitUntil(toSetting::isVisible);
    interact(toSetting::fire);
    settle();
    assertThat(field(ScheduleField.HOLIDAY_REGION, ComboBox.class).isFocused()).isTrue();
    assertThat(field(ScheduleField.HOLIDAY_REGION, ComboBox.class).getItems().toString())
        .isEqualTo("[North, South, other]");

    clickOn("#answer-0");
    settle();
    assertThat(textOf("#question-text")).contains("rotates");
    assertThat(textOf("#preview-0")).startsWith("Planned 8:00 h");

    type(KeyCode.TAB, KeyCode.SPACE);
    settle();
    assertThat(textOf("#totals")).startsWith("Planned 8:00 h");
  }

  @Test
  void theStatusLineLeadsFromAnotherTabToTheQuestion() throws IOException {
    open(ROTATING);
    clickOn("#tab-tables");
    clickOn("#status-question");
    clickOn("#answer-0");
    settle();
    assertThat(textOf("#totals")).startsWith("Planned 16:00 h");
    assertThat(lookup("#status-question").query().isVisible()).isFalse();
  }

  @Test
  void adviceOffersItsAnswersBesideItsField() throws IOException {
    dropFiles(
        write(
            "records.csv",
            RECORDS
                + "Ada,2024-05-02 08:00,2024-05-02 16:00\nAda,2014-05-03 08:00,2014-05-03 16:00\n"),
        write("schedule.csv", "From,To,Mon,Tue,Wed,Thu,Fri,Sat,Sun\n08:00,16:00,x,x,x,x,x,,\n"));
    Node advice = field(ScheduleField.PERIOD, Node.class).getParent();
    assertThat(issueOf(ScheduleField.PERIOD)).contains("mistyped");
    Hyperlink answer = from(advice).lookup(".hyperlink").nth(0).query();
    interact(answer::fire);
    settle();
    assertThat(onFx(() -> workspace().project().get().schedule().period()))
        .isEqualTo(new DateRange(LocalDate.of(2024, 4, 29), LocalDate.of(2024, 5, 2)));
    assertThat(from(advice).lookup(".hyperlink").tryQuery()).isEmpty();
  }
}
