package org.shiftlens.ui.sources;

import java.time.Month;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.format.TextStyle;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.scene.layout.HBox;
import org.shiftlens.text.Language;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.Chooser;

/** A month and its year. Neither is suggested, since a wrong one would move every record. */
final class MonthField extends HBox {
  private static final Texts TEXTS = Texts.of(MonthField.class);
  private static final int YEARS_OFFERED = 40;

  private final Chooser<Month> month =
      new Chooser<>(
          "import-month",
          TEXTS.get("import.month"),
          value -> value.getDisplayName(TextStyle.FULL_STANDALONE, Language.locale()));
  private final Chooser<Integer> year =
      new Chooser<>("import-year", TEXTS.get("import.year"), String::valueOf);

  MonthField(Consumer<YearMonth> given) {
    super(6);
    int next = Year.now(ZoneId.systemDefault()).getValue() + 1;
    month.getItems().setAll(Month.values());
    year.getItems()
        .setAll(IntStream.range(0, YEARS_OFFERED).mapToObj(back -> next - back).toList());
    for (Chooser<?> box : List.of(month, year)) {
      box.setPromptText(box.getAccessibleText());
      box.setMinWidth(USE_PREF_SIZE);
      box.onChoice(
          any -> {
            if (month.getValue() != null && year.getValue() != null) {
              given.accept(YearMonth.of(year.getValue(), month.getValue()));
            }
          });
      getChildren().add(box);
    }
  }

  void show(YearMonth value) {
    month.offer(month.getItems(), value.getMonth());
    year.offer(year.getItems(), value.getYear());
  }
}
