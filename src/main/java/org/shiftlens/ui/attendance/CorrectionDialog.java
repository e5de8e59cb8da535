package org.shiftlens.ui.attendance;

import atlantafx.base.theme.Styles;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToIntBiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.collections.FXCollections;
import javafx.event.ActionEvent;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.DatePicker;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SearchableComboBox;
import org.kordamp.ikonli.feather.Feather;
import org.shiftlens.attendance.AttendanceOutcome;
import org.shiftlens.attendance.days.CorrectionHints;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.report.DayStory;
import org.shiftlens.attendance.settings.Correction;
import org.shiftlens.attendance.settings.Correction.Kind;
import org.shiftlens.attendance.settings.Finding;
import org.shiftlens.settings.Values;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.Choosers;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.DatePickers;
import org.shiftlens.ui.support.Dialogs;
import org.shiftlens.ui.workspace.Workspace;

/** Asks for a correction. It suggests the kind and the date, and never a time. */
final class CorrectionDialog {
  private static final Texts TEXTS = Texts.of(CorrectionDialog.class);

  private final Workspace workspace;
  private final DayRows days;
  private final ComboBox<Integer> person = new SearchableComboBox<>();
  private final DatePicker day = DatePickers.named(TEXTS.get("correct.day"));
  private final Label story = Controls.paragraph("", Styles.TEXT_MUTED);
  private final ComboBox<Kind> kind =
      new ComboBox<>(FXCollections.observableArrayList(Kind.values()));
  private final ComboBox<Finding> finding = new ComboBox<>();
  private final DatePicker date = DatePickers.named(TEXTS.get("correct.date"));
  private final TextField time = new TextField();
  private final TextField until = new TextField();
  private final TextField note = new TextField();
  private final Label error = Controls.paragraph("", "field-issue");

  /** Starts from a counted day, or from nothing if the row is negative. */
  CorrectionDialog(Workspace workspace, DayRows days, int dayRow) {
    this.workspace = workspace;
    this.days = days;
    person.getItems().setAll(IntStream.range(0, days.people().count()).boxed().toList());
    person.setConverter(Controls.labels(days.people()::name, ""));
    kind.setConverter(Controls.labels(Kind::label, ""));
    finding.setConverter(Controls.labels(Finding::label, ""));
    finding.setPromptText(TEXTS.get("correct.noFinding"));
    time.setPromptText(TEXTS.get("correct.clock"));
    until.setPromptText(TEXTS.get("correct.clock"));
    note.setPromptText(TEXTS.get("correct.why"));
    person.setValue(dayRow < 0 ? null : days.person(dayRow));
    day.setValue(dayRow < 0 ? days.period().last() : LocalDate.ofEpochDay(days.day(dayRow)));
    kind.setValue(dayRow < 0 ? Kind.WORK : CorrectionHints.likelyKind(days, dayRow));
    Stream.of(person.valueProperty(), day.valueProperty(), kind.valueProperty())
        .forEach(value -> value.addListener((property, old, now) -> showDay()));
    showDay();
  }

  /** A button that corrects the day behind a grid's current row. */
  static Button button(
      Workspace workspace,
      String id,
      ReadOnlyIntegerProperty row,
      ToIntBiFunction<AttendanceOutcome, Integer> dayRowOf) {
    Runnable open =
        () ->
            Follower.outcome(workspace)
                .ifPresent(
                    outcome ->
                        new CorrectionDialog(
                                workspace,
                                outcome.listings().days(),
                                row.get() < 0 ? -1 : dayRowOf.applyAsInt(outcome, row.get()))
                            .show());
    return Controls.named(
        Controls.button(id, TEXTS.get("correct"), Feather.EDIT_3, open, Styles.SMALL),
        TEXTS.get("correct.help"));
  }

  /** Changes the project's corrections, as one step that can be undone. */
  static void edit(Workspace workspace, Consumer<List<Correction>> change) {
    workspace
        .project()
        .edit(
            project -> {
              List<Correction> corrections = new ArrayList<>(project.attendance().corrections());
              change.accept(corrections);
              return project.withAttendance(project.attendance().withCorrections(corrections));
            });
  }

  void show() {
    BooleanBinding excusing = kind.valueProperty().isEqualTo(Kind.EXCUSE);
    HBox when =
        row(
            field("date", date),
            field("time", time),
            Controls.shownWhen(field("until", until), kind.valueProperty().isEqualTo(Kind.WORK)));
    // Both take the same room, so that the dialog keeps its size.
    StackPane details = new StackPane(when, field("finding", finding));
    when.visibleProperty().bind(excusing.not());
    details.getChildren().get(1).visibleProperty().bind(excusing);
    story.setMinHeight(54);
    story.setAlignment(Pos.TOP_LEFT);
    story.setId("correction-story");
    error.setId("correction-error");
    error.pseudoClassStateChanged(Styles.STATE_DANGER, true);
    VBox body =
        new VBox(
            10,
            row(field("person", person), field("day", day)),
            story,
            field("kind", kind),
            details,
            field("note", note),
            error);
    body.setPrefWidth(460);
    ButtonType save = Dialogs.confirming(TEXTS.get("correct.save"));
    Dialog<ButtonType> dialog = Dialogs.of(TEXTS.get("correct.title"), body, save);
    Node saveButton = dialog.getDialogPane().lookupButton(save);
    saveButton.setId("correction-save");
    saveButton.addEventFilter(
        ActionEvent.ACTION,
        event -> {
          try {
            correction();
          } catch (Refusal refusal) {
            error.setText(refusal.getMessage());
            event.consume();
          }
        });
    Dialogs.show(dialog, save, () -> edit(workspace, corrections -> corrections.add(correction())));
    Node timeOrNote = excusing.get() ? note : time;
    Platform.runLater((person.getValue() == null ? person : timeOrNote)::requestFocus);
  }

  private Correction correction() {
    boolean excusing = kind.getValue() == Kind.EXCUSE;
    LocalDate on = (excusing ? day : date).getValue();
    if (person.getValue() == null || on == null) {
      throw new Refusal(TEXTS.get("correct.needsPerson"));
    }
    LocalDateTime at = excusing ? on.atStartOfDay() : at(on, time.getText());
    LocalDateTime end = kind.getValue() == Kind.WORK ? at(on, until.getText()) : null;
    Correction correction =
        new Correction(
            kind.getValue(),
            days.people().key(person.getValue()),
            at,
            end != null && end.isBefore(at) ? end.plusDays(1) : end,
            excusing ? finding.getValue() : null,
            note.getText().strip());
    Optional<String> fault =
        correction
            .fault()
            .or(
                () ->
                    correction.note().isEmpty()
                        ? Optional.of(TEXTS.get("correct.needsNote"))
                        : Optional.empty());
    if (fault.isPresent()) {
      throw new Refusal(fault.get());
    }
    return correction;
  }

  /** 24:00 is the end of that day. */
  private static LocalDateTime at(LocalDate on, String clock) {
    LocalTime time = Objects.requireNonNull(Values.clock().parse(List.of(clock)));
    return on.plusDays(time.equals(LocalTime.MIDNIGHT) && clock.strip().startsWith("24") ? 1 : 0)
        .atTime(time);
  }

  private void showDay() {
    finding.getItems().clear();
    date.setValue(day.getValue());
    if (person.getValue() == null || day.getValue() == null) {
      story.setText(TEXTS.get("correct.needsPerson"));
      return;
    }
    int chosen = (int) day.getValue().toEpochDay();
    int row = days.rowOf(person.getValue(), chosen);
    story.setText(DayStory.times(days, person.getValue(), chosen));
    Finding.ALL.stream()
        .filter(each -> row >= 0 && each.isIn(days.findings(row) & ~days.excused(row)))
        .forEach(finding.getItems()::add);
    finding.getSelectionModel().selectFirst();
    if (kind.getValue() == Kind.CLOCK_OUT) {
      date.setValue(CorrectionHints.clockOutDate(days, person.getValue(), chosen));
    }
  }

  private static VBox field(String key, Control control) {
    control.setId("correction-" + key);
    return Choosers.captioned(TEXTS.get("correct." + key), control);
  }

  private static HBox row(VBox... fields) {
    for (VBox field : fields) {
      field.setPrefWidth(100);
    }
    return new HBox(10, fields);
  }
}
