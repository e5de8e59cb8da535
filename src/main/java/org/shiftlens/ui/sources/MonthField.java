package org.shiftlens.ui.sources;

import java.time.Month;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.format.TextStyle;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.HBox;
import org.shiftlens.text.Language;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.Choosers;

/** A month and its year. Neither is suggested, since a wrong one would move every record. */
final class MonthField extends HBox {
  private static final Texts TEXTS = Texts.of(MonthField.class);
  private static final int YEARS_OFFERED = 40;

  private final ComboBox<Month> month =
      Choosers.of(
          "import-month",
          TEXTS.get("import.month"),
          value -> value.getDisplayName(TextStyle.FULL_STANDALONE, Language.locale()));
  private final ComboBox<Integer> year =
      Choosers.of("import-year", TEXTS.get("import.year"), String::valueOf);
  private boolean showing;

  MonthField(Consumer<YearMonth> given) {
    super(6);
    int next = Year.now(ZoneId.systemDefault()).getValue() + 1;
    month.getItems().setAll(Month.values());
    year.getItems()
        .setAll(IntStream.range(0, YEARS_OFFERED).mapToObj(back -> next - back).toList());
    for (ComboBox<?> box : List.of(month, year)) {
      box.setPromptText(box.getAccessibleText());
      box.setMinWidth(USE_PREF_SIZE);
      box.valueProperty()
          .addListener(
              (property, old, value) -> {
                if (!showing && month.getValue() != null && year.getValue() != null) {
                  given.accept(YearMonth.of(year.getValue(), month.getValue()));
                }
              });
      getChildren().add(box);
    }
  }

  void show(YearMonth value) {
    showing = true;
    month.setValue(value.getMonth());
    year.setValue(value.getYear());
    showing = false;
  }
}
