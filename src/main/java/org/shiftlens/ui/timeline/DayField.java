package org.shiftlens.ui.timeline;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.util.Locale;
import javafx.scene.control.DateCell;
import javafx.scene.control.DatePicker;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;
import org.shiftlens.text.Language;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DisplayText;
import org.shiftlens.timeline.layout.Zoom;

/** Shows the day in view, and goes to the day that is typed or chosen in its calendar. */
final class DayField extends DatePicker {
  private static final Texts TEXTS = Texts.of(DayField.class);

  private final Commands commands;
  private boolean displaying;

  DayField(Commands commands) {
    this.commands = commands;
    setId("timeline-date");
    // It has no tooltip, which would cover the open calendar.
    setAccessibleText(TEXTS.get("goTo"));
    setConverter(new Dates());
    setShowWeekNumbers(false);
    valueProperty().addListener((property, old, day) -> goTo(day));
    // Choosing the day that is already displayed changes no value, but still means "show it".
    addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ENTER
              && getEditor().getText().equals(getConverter().toString(getValue()))) {
            goTo(getValue());
          }
        });
    setDayCellFactory(
        picker -> {
          DateCell cell = new DateCell();
          cell.addEventFilter(MouseEvent.MOUSE_CLICKED, event -> goTo(cell.getItem()));
          return cell;
        });
  }

  void display(LocalDate day) {
    displaying = true;
    setValue(day);
    displaying = false;
  }

  private void goTo(@Nullable LocalDate day) {
    if (!displaying && day != null) {
      commands.model().navigation.show(Zoom.DAY, day);
    }
  }

  private final class Dates extends StringConverter<LocalDate> {
    @Override
    public String toString(@Nullable LocalDate day) {
      return day == null ? "" : DisplayText.date(day);
    }

    /** Takes any signs between the numbers, and a year of two digits; else keeps the day. */
    @Override
    public LocalDate fromString(String text) {
      String order = DisplayText.datePattern(Language.locale()).replaceAll("[^dMy]+", " ").strip();
      String lenient = order.replace("dd", "d").replace("MM", "M").replace("yyyy", "[uuuu][uu]");
      String numbers = text.replaceAll("\\D+", " ").strip();
      try {
        return LocalDate.parse(
            numbers,
            DateTimeFormatter.ofPattern(
                    numbers.matches("\\d{4} .*") ? "uuuu M d" : lenient, Locale.ROOT)
                .withResolverStyle(ResolverStyle.STRICT));
      } catch (DateTimeParseException e) {
        if (!text.isBlank()) {
          commands.messages().inform(TEXTS.get("goTo.unreadable", text, toString(getValue())));
        }
        return getValue();
      }
    }
  }
}
