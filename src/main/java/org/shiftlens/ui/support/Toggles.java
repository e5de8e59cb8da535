package org.shiftlens.ui.support;

import atlantafx.base.theme.Styles;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import javafx.beans.property.Property;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.shiftlens.settings.Choice;

/** Buttons for choices of which one is on. */
public final class Toggles {
  private Toggles() {}

  /** A button that a second click does not turn off. */
  public static ToggleButton of(String id, String text, String... styleClasses) {
    ToggleButton button = new ToggleButton(text);
    button.setId(id);
    button.getStyleClass().addAll(styleClasses);
    button.addEventHandler(ActionEvent.ACTION, event -> button.setSelected(true));
    return button;
  }

  /** The same, with the choice's help as its tooltip. */
  public static ToggleButton of(String id, Choice choice) {
    ToggleButton button = of(id, choice.label());
    button.setTooltip(new Tooltip(choice.help()));
    return button;
  }

  /**
   * Has a button of a group that its owner marks, with the echo muted, run the action whenever the
   * user selects it. The arrow keys do that without firing it.
   */
  public static void onSelected(ToggleButton button, Echo echo, Runnable action) {
    echo.onChange(
        button.selectedProperty(),
        selected -> {
          if (selected) {
            action.run();
          }
        });
  }

  /** The bar of a page's modes. A button's id is the prefix, a dash and its mode. */
  public static <T extends Choice> HBox modes(String prefix, T[] modes, Property<T> chosen) {
    HBox bar = bar(List.of(modes), chosen, mode -> of(prefix + "-" + mode, mode));
    bar.setMinWidth(Region.USE_PREF_SIZE);
    return bar;
  }

  /** A bar that shows and sets a value. The arrow keys select a button, and fire no action. */
  public static <T> HBox bar(
      List<T> values, Property<T> chosen, Function<T, ToggleButton> buttonOf) {
    ToggleGroup group = new ToggleGroup();
    List<ToggleButton> buttons = values.stream().map(buttonOf).toList();
    group.getToggles().setAll(buttons);
    group.selectToggle(buttons.get(values.indexOf(chosen.getValue())));
    chosen.addListener(
        (property, old, value) -> group.selectToggle(buttons.get(values.indexOf(value))));
    group
        .selectedToggleProperty()
        .addListener(
            (property, old, button) -> {
              if (button != null) {
                chosen.setValue(values.get(group.getToggles().indexOf(button)));
              }
            });
    return pills(buttons);
  }

  /** Joins buttons into one bar with round ends. */
  public static HBox pills(Collection<? extends Node> buttons) {
    HBox bar = Controls.row(0, buttons.toArray(Node[]::new));
    for (int at = 0, last = buttons.size() - 1; last > 0 && at <= last; at++) {
      String shape =
          at == 0 ? Styles.LEFT_PILL : at == last ? Styles.RIGHT_PILL : Styles.CENTER_PILL;
      bar.getChildren().get(at).getStyleClass().add(shape);
    }
    return bar;
  }
}
