package org.shiftlens.ui.roster;

import atlantafx.base.theme.Styles;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.BooleanProperty;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import org.controlsfx.control.SegmentedButton;
import org.kordamp.ikonli.feather.Feather;
import org.shiftlens.roster.Version;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.Echo;
import org.shiftlens.ui.support.Toggles;

/** The choice of roster and days, a page's own tools, and the exports. */
final class RosterBar extends HBox {
  private static final Texts TEXTS = Texts.of(RosterBar.class);

  private final RosterModel model;

  RosterBar(RosterModel model, String id, List<Node> tools, List<MenuItem> exports) {
    this.model = model;
    getStyleClass().add("roster-bar");
    setMinHeight(USE_PREF_SIZE);

    getChildren().addAll(versions(id), pager(id));
    getChildren().addAll(tools);
    getChildren()
        .add(Controls.menu(id + "-export", TEXTS.get("export"), Feather.DOWNLOAD, exports));
  }

  static ToggleButton toggle(String id, String text, BooleanProperty state) {
    ToggleButton button = new ToggleButton(text);
    button.setId(id);
    button.getStyleClass().add(Styles.SMALL);
    button.setMinWidth(USE_PREF_SIZE);
    button.selectedProperty().bindBidirectional(state);
    return button;
  }

  static Button icon(String id, String key, Feather icon, Runnable action) {
    Button button = Controls.iconButton(id, TEXTS.get(key), icon, action);
    button.getStyleClass().add(Styles.SMALL);
    button.setFocusTraversable(false);
    return button;
  }

  private Node versions(String id) {
    SegmentedButton choice = new SegmentedButton();
    choice.setMinWidth(USE_PREF_SIZE);
    Echo echo = new Echo();
    Map<Version, ToggleButton> buttons = new EnumMap<>(Version.class);
    for (Version version : Version.values()) {
      ToggleButton button = Toggles.of(id + "-" + version, version.label(), Styles.SMALL);
      Toggles.onSelected(button, echo, () -> model.choose(version));
      buttons.put(version, button);
    }
    model.observeView(
        view -> {
          List<ToggleButton> offered =
              buttons.keySet().stream()
                  .filter(version -> version != Version.WORKED || view.scores().has(version))
                  .map(buttons::get)
                  .toList();
          if (!offered.equals(choice.getButtons())) {
            choice.getButtons().setAll(offered);
          }
          buttons.forEach(
              (version, button) -> {
                button.setDisable(!view.scores().has(version));
                echo.mute(() -> button.setSelected(version == view.version()));
              });
        });
    return choice;
  }

  private Node pager(String id) {
    Label title = Controls.label("", "field-label");
    title.setId(id + "-days");
    Button earlier =
        icon(
            id + "-earlier",
            "earlier",
            Feather.CHEVRON_LEFT,
            () -> model.view().ifPresent(view -> model.turnTo(view.days().firstDay() - 1)));
    Button later =
        icon(
            id + "-later",
            "later",
            Feather.CHEVRON_RIGHT,
            () -> model.view().ifPresent(view -> model.turnTo(view.days().lastDay() + 1)));
    model.observeView(
        view -> {
          DateRange period = view.scores().rosters().period();
          title.setText(view.title());
          earlier.setDisable(view.days().firstDay() == period.firstDay());
          later.setDisable(view.days().lastDay() == period.lastDay());
        });
    HBox pager = new HBox(earlier, title, later);
    pager.setAlignment(Pos.CENTER);
    return pager;
  }
}
