package org.shiftlens.ui.review;

import atlantafx.base.theme.Styles;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.DatePicker;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.days.CorrectionHints;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.settings.Correction;
import org.shiftlens.attendance.settings.Correction.Kind;
import org.shiftlens.settings.Values;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.Changes;
import org.shiftlens.ui.support.Chooser;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.DatePickers;

/** Takes any correction of any day. It suggests the kind and the date, and never a time. */
final class CorrectionForm extends VBox {
  private static final Texts TEXTS = Texts.of(CorrectionForm.class);

  private final Chooser<Integer> person =
      new Chooser<>("correction-person", TEXTS.get("correct.person"), this::nameOf);
  private final DatePicker day = DatePickers.named(TEXTS.get("correct.day"));
  private final ComboBox<Kind> kind =
      new ComboBox<>(
          FXCollections.observableArrayList(
              Stream.of(Kind.values()).filter(Kind::isOfRecords).toList()));
  private final DatePicker date = DatePickers.named(TEXTS.get("correct.date"));
  private final TextField time = new TextField();
  private final TextField until = new TextField();
  private final TextField note = new TextField();
  private final Label error = Controls.paragraph("", "field-issue");
  private final BiConsumer<Integer, Integer> onDay;
  private @Nullable DayRows days;

  /** {@code onDay} hears which person and day the form is about. */
  CorrectionForm(BiConsumer<Integer, Integer> onDay, Consumer<Correction> onSave, Runnable close) {
    super(8);
    this.onDay = onDay;
    kind.setConverter(Controls.labels(Kind::label, ""));
    time.setPromptText(TEXTS.get("correct.clock"));
    until.setPromptText(TEXTS.get("correct.clock"));
    note.setPromptText(TEXTS.get("correct.why"));
    error.setId("correction-error");
    error.pseudoClassStateChanged(Styles.STATE_DANGER, true);
    Changes.on(this::showDay, person.valueProperty(), day.valueProperty(), kind.valueProperty());
    Button save =
        Controls.button(
            "correction-save",
            TEXTS.get("correct.save"),
            null,
            () -> {
              try {
                onSave.accept(correction());
                close.run();
              } catch (Refusal refusal) {
                error.setText(refusal.getMessage());
              }
            },
            Styles.ACCENT);
    Stream.of(time, until, note).forEach(field -> field.setOnAction(event -> save.fire()));
    addEventHandler(KeyEvent.KEY_PRESSED, Controls.onKey(KeyCode.ESCAPE, close));
    HBox buttons =
        Controls.row(
            10,
            save,
            Controls.button("correction-cancel", TEXTS.get("correct.cancel"), null, close),
            error);
    getChildren()
        .addAll(
            new HBox(
                10, field("person", person, 200), field("day", day, 130), field("kind", kind, 260)),
            new HBox(
                10,
                field("date", date, 130),
                field("time", time, 70),
                Controls.shownWhen(
                    field("until", until, 70), kind.valueProperty().isEqualTo(Kind.WORK)),
                field("note", note, 320)),
            buttons);
  }

  /** Starts from a counted day, or from nothing if the row is negative. */
  void open(DayRows counted, int dayRow) {
    days = null;
    person.setValue(null);
    days = counted;
    person.getItems().setAll(IntStream.range(0, counted.people().count()).boxed().toList());
    day.setValue(dayRow < 0 ? counted.period().last() : LocalDate.ofEpochDay(counted.day(dayRow)));
    kind.setValue(dayRow < 0 ? Kind.WORK : CorrectionHints.likelyKind(counted, dayRow));
    person.setValue(dayRow < 0 ? null : counted.person(dayRow));
    Stream.of(time, until, note).forEach(TextField::clear);
    error.setText("");
    applyCss();
    (dayRow < 0 ? person : time).requestFocus();
  }

  private String nameOf(int number) {
    return days == null || number >= days.people().count() ? "" : days.people().name(number);
  }

  private Correction correction() {
    LocalDate on = date.getValue();
    if (days == null || person.getValue() == null || on == null) {
      throw new Refusal(TEXTS.get("correct.needsPerson"));
    }
    LocalDateTime at = at(on, time.getText());
    LocalDateTime end = kind.getValue() == Kind.WORK ? at(on, until.getText()) : null;
    Correction correction =
        new Correction(
            kind.getValue(),
            days.people().key(person.getValue()),
            at,
            end != null && end.isBefore(at) ? end.plusDays(1) : end,
            null,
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
    date.setValue(day.getValue());
    if (days != null && person.getValue() != null && day.getValue() != null) {
      int chosen = (int) day.getValue().toEpochDay();
      onDay.accept(person.getValue(), chosen);
      if (kind.getValue() == Kind.CLOCK_OUT) {
        date.setValue(CorrectionHints.clockOutDate(days, person.getValue(), chosen));
      }
    }
  }

  private static VBox field(String key, Control control, double width) {
    control.setId("correction-" + key);
    VBox field = Controls.captioned(TEXTS.get("correct." + key), control);
    field.setPrefWidth(width);
    return field;
  }
}
