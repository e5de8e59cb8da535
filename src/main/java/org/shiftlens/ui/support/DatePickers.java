package org.shiftlens.ui.support;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import javafx.scene.control.DatePicker;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;
import org.shiftlens.text.Language;
import org.shiftlens.time.DisplayText;

/** Date pickers that show dates as the grid does, and keep their date when the text is none. */
public final class DatePickers {
  private DatePickers() {}

  public static DatePicker named(String name) {
    DatePicker picker = new DatePicker();
    picker.setPromptText(name);
    picker.setAccessibleText(name);
    String pattern =
        DisplayText.datePattern(Language.locale())
            .replace("dd", "d")
            .replace("MM", "M")
            .replace("yyyy", "[uuuu][uu]");
    DateTimeFormatter typed =
        DateTimeFormatter.ofPattern("[uuuu-MM-dd][" + pattern + "]", Language.locale())
            .withResolverStyle(ResolverStyle.STRICT);
    picker.setConverter(
        new StringConverter<>() {
          @Override
          public String toString(@Nullable LocalDate date) {
            return date == null ? "" : DisplayText.date(date);
          }

          @Override
          public @Nullable LocalDate fromString(@Nullable String text) {
            try {
              return text == null || text.isBlank() ? null : LocalDate.parse(text.strip(), typed);
            } catch (DateTimeParseException e) {
              picker.getEditor().setText(toString(picker.getValue()));
              return picker.getValue();
            }
          }
        });
    return picker;
  }
}
