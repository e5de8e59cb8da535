package org.shiftlens.ui.schedule.holidays;

import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableBooleanValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;
import org.shiftlens.io.read.calendar.HolidayCalendars.Offer;
import org.shiftlens.io.read.calendar.HolidayCalendars.Standing;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DisplayText;
import org.shiftlens.ui.support.Controls;

/** A calendar's holidays, each with a tick that says whether it is a day off here. */
final class HolidayTicks extends ScrollPane {
  private static final Texts TEXTS = Texts.of(HolidayTicks.class);
  private static final int DAYS_IN_TOOLTIP = 10;

  private final VBox list = new VBox(6);
  private final ObservableList<Offer> ticked = FXCollections.observableArrayList();

  /** The user's own ticks by name, which outlast a change of the years. */
  private final Map<String, Boolean> chosen = new HashMap<>();

  HolidayTicks() {
    setId("holiday-ticks");
    getStyleClass().add("holiday-ticks");
    setContent(list);
    setFitToWidth(true);
    Controls.followFocus(this);
  }

  List<Offer> ticked() {
    return List.copyOf(ticked);
  }

  ObservableBooleanValue noneTicked() {
    return Bindings.isEmpty(ticked);
  }

  void forgetChoices() {
    chosen.clear();
  }

  /** Shows a sentence, or nothing, in place of any holidays. */
  void showInstead(String text) {
    ticked.clear();
    list.getChildren().setAll(Controls.paragraph(text, "field-label"));
  }

  void show(List<Offer> offers) {
    ticked.clear();
    list.getChildren().clear();
    for (Standing standing : Standing.values()) {
      List<Offer> alike = offers.stream().filter(offer -> offer.standing() == standing).toList();
      if (!alike.isEmpty()) {
        list.getChildren()
            .add(Controls.paragraph(TEXTS.get("standing." + standing.name()), "field-label"));
        alike.forEach(offer -> list.getChildren().add(tickOf(offer)));
      }
    }
  }

  private CheckBox tickOf(Offer offer) {
    LocalDate first = offer.days().get(0);
    CheckBox tick = Controls.wrapping(new CheckBox(DisplayText.date(first) + "  " + offer.name()));
    tick.setMnemonicParsing(false);

    tick.setTooltip(
        new Tooltip(
            offer.days().stream()
                .limit(DAYS_IN_TOOLTIP)
                .map(DisplayText::date)
                .collect(Collectors.joining(", "))));
    tick.selectedProperty()
        .addListener(
            (property, old, selected) -> {
              ticked.remove(offer);
              if (selected) {
                ticked.add(offer);
              }
            });
    tick.setSelected(chosen.getOrDefault(offer.name(), offer.standing() == Standing.USUAL));
    tick.setOnAction(event -> chosen.put(offer.name(), tick.isSelected()));
    return tick;
  }
}
