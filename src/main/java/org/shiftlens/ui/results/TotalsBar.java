package org.shiftlens.ui.results;

import atlantafx.base.theme.Styles;
import java.text.NumberFormat;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.shiftlens.analysis.Total;
import org.shiftlens.analysis.Totals;
import org.shiftlens.table.Cell;
import org.shiftlens.text.Language;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.Services;
import org.shiftlens.ui.support.Swatches;

/**
 * Figures in a row, or in as many rows as they need, each with its swatch, and how they were
 * counted.
 */
public final class TotalsBar extends FlowPane {
  private final Services services;
  private Totals totals = Totals.NONE;

  public TotalsBar(Services services, String id) {
    this.services = services;
    setId(id);
    setMinWidth(0);
    HBox.setHgrow(this, Priority.ALWAYS);
    getStyleClass().add("totals");
    services.decimalHours().addListener((property, old, decimal) -> show(totals));
  }

  public void show(Totals shown) {
    totals = shown;
    getChildren().clear();
    for (Total total : shown.figures()) {
      Label name = Controls.label(total.label(), Styles.TEXT_MUTED);
      if (total.shade() != null) {
        name.setGraphic(Swatches.of(total.shade(), services.theme()));
      }
      Label value = Controls.label(textOf(total.value(), services), "total-value");
      value.setMinWidth(USE_PREF_SIZE);
      name.setMinWidth(USE_PREF_SIZE);
      getChildren().add(new HBox(6, name, value));
    }
    if (!shown.note().isEmpty()) {
      getChildren().add(Controls.label(shown.note(), "field-help"));
    }
  }

  static String textOf(Cell value, Services services) {
    if (value instanceof Cell.Numeric number && number.value() == Math.rint(number.value())) {
      return NumberFormat.getIntegerInstance(Language.locale()).format(number.value());
    }
    return value instanceof Cell.Elapsed
        ? Texts.of(TotalsBar.class).get("hours", services.show(value))
        : services.show(value);
  }
}
