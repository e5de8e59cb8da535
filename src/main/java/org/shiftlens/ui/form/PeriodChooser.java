package org.shiftlens.ui.form;

import java.time.LocalDate;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.DatePicker;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.ui.support.DatePickers;
import org.shiftlens.ui.support.Echo;

/** A first and a last day. The period changes once both are given, or both are empty. */
public final class PeriodChooser extends HBox {
  private static final Texts TEXTS = Texts.of(PeriodChooser.class);

  private final ObjectProperty<DateRange> period = new SimpleObjectProperty<>();
  private final StringProperty error = new SimpleStringProperty("");
  private final DatePicker first;
  private final DatePicker last;
  private final Echo echo = new Echo();

  /** The two pickers get this id with {@code -first} and {@code -last}. */
  public PeriodChooser(String id) {
    super(6);
    first = picker(id + "-first", TEXTS.get("firstDay"));
    last = picker(id + "-last", TEXTS.get("lastDay"));
    getChildren().addAll(first, last);
    period.addListener((property, old, range) -> show(range));
    echo.onChange(first.valueProperty(), day -> take());
    echo.onChange(last.valueProperty(), day -> take());
  }

  /** Holds null for no period. */
  public ObjectProperty<DateRange> periodProperty() {
    return period;
  }

  /** Why the dates are not taken yet, or empty. */
  public ReadOnlyStringProperty errorProperty() {
    return error;
  }

  private void show(@Nullable DateRange range) {
    echo.mute(() -> first.setValue(range == null ? null : range.first()));
    echo.mute(() -> last.setValue(range == null ? null : range.last()));
    error.set("");
  }

  private void take() {

    LocalDate from = first.getValue();
    LocalDate to = last.getValue();
    error.set((from == null) == (to == null) ? "" : TEXTS.get("bothDays"));
    if (error.get().isEmpty()) {
      period.set(from == null ? null : new DateRange(from, to));
    }
  }

  private static DatePicker picker(String id, String name) {
    DatePicker picker = DatePickers.named(name);
    picker.setId(id);
    picker.setMinWidth(0);
    picker.setPrefWidth(150);
    picker.setMaxWidth(Double.MAX_VALUE);
    setHgrow(picker, Priority.ALWAYS);
    return picker;
  }
}
