package org.shiftlens.ui.sources;

import atlantafx.base.theme.Styles;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.Recipe;
import org.shiftlens.table.CellRef;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.Toggles;

/** Leads the user through pointing at the first person, the first day and their value. */
final class PointingBar extends HBox {
  private static final Texts TEXTS = Texts.of(PointingBar.class);

  private enum Target {
    PEOPLE,
    DAYS,
    VALUES
  }

  private final Map<Target, ToggleButton> buttons = new EnumMap<>(Target.class);
  private final Map<Target, CellRef> pointed = new EnumMap<>(Target.class);
  private final Label prompt = Controls.paragraph("");
  private final Button nobody =
      Controls.button(
          "point-nobody", TEXTS.get("point.nobody"), null, this::skipPeople, Styles.SMALL);
  private final Consumer<Recipe> finished;
  private final Runnable awaiting;
  private @Nullable Target wanted;
  private boolean withoutPeople;

  /**
   * @param awaiting runs whenever a cell is asked for
   */
  PointingBar(Consumer<Recipe> finished, Runnable awaiting) {
    this.finished = finished;
    this.awaiting = awaiting;
    getStyleClass().add("pointing-bar");
    for (Target target : Target.values()) {
      ToggleButton button = Toggles.of("point-" + target, "", Styles.SMALL);
      button.setOnAction(event -> ask(target));
      button.setMinWidth(USE_PREF_SIZE);
      buttons.put(target, button);
    }
    prompt.setId("point-prompt");
    getChildren().addAll(Toggles.pills(buttons.values()), prompt, Controls.spacer(), nobody);
  }

  /** Shows a recipe's cells; without one, asks for the first. */
  void start(@Nullable Recipe recipe) {
    pointed.clear();
    withoutPeople = recipe != null && recipe.people() == null;
    if (recipe != null) {
      Optional.ofNullable(recipe.people()).ifPresent(cell -> pointed.put(Target.PEOPLE, cell));
      Optional.ofNullable(recipe.days()).ifPresent(cell -> pointed.put(Target.DAYS, cell));
      Optional.ofNullable(recipe.values()).ifPresent(cell -> pointed.put(Target.VALUES, cell));
    }
    ask(missing());
  }

  boolean wantsCell() {
    return wanted != null;
  }

  List<CellRef> cells() {
    return List.copyOf(pointed.values());
  }

  void pointAt(CellRef cell) {
    if (wanted != null) {
      pointed.put(wanted, cell);
      goOn();
    }
  }

  private void skipPeople() {
    pointed.remove(Target.PEOPLE);
    withoutPeople = true;
    goOn();
  }

  private void goOn() {
    ask(missing());
    if (wanted == null) {
      finished.accept(
          new Recipe(
              pointed.get(Target.PEOPLE), pointed.get(Target.DAYS), pointed.get(Target.VALUES)));
    }
  }

  private @Nullable Target missing() {
    return Stream.of(Target.values()).filter(target -> !isSettled(target)).findFirst().orElse(null);
  }

  private boolean isSettled(Target target) {
    return pointed.containsKey(target) || (target == Target.PEOPLE && withoutPeople);
  }

  private void ask(@Nullable Target target) {
    wanted = target;
    buttons.forEach(
        (each, button) -> {
          CellRef cell = pointed.get(each);
          button.setText(
              TEXTS.of(each) + ": " + (cell != null ? cell : isSettled(each) ? "–" : "?"));
          button.setSelected(each == target);
        });
    prompt.setText(target == null ? TEXTS.get("point.done") : TEXTS.of(target, "prompt"));
    nobody.setVisible(target == Target.PEOPLE);
    nobody.setManaged(nobody.isVisible());
    if (target != null) {
      awaiting.run();
    }
  }
}
