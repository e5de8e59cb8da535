package org.shiftlens.ui.roster;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.shiftlens.roster.Criterion;
import org.shiftlens.roster.Scores;
import org.shiftlens.roster.Version;
import org.shiftlens.roster.picture.RosterView;
import org.shiftlens.table.Cell;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.Controls;

/** The figures of the current roster, and beside each that of the other one. */
final class Scorecard extends HBox {
  private record Tile(Criterion line, Label title, Label current, Label other) {}

  private final RosterModel model;
  private final List<Tile> tiles = new ArrayList<>();

  Scorecard(RosterModel model, String id) {
    this.model = model;
    setId(id);
    getStyleClass().add("scorecard");
    setMinHeight(USE_PREF_SIZE);
    for (Criterion line : Criterion.values()) {
      Tile tile =
          new Tile(
              line,
              Controls.label("", "score-title"),
              Controls.label("", "score"),
              Controls.label("", "score"));
      Label title = tile.title();
      title.setTooltip(new Tooltip(line.help()));
      HBox figures = new HBox(5, tile.current(), tile.other());
      figures.setId(id + "-" + line);
      figures.setAlignment(Pos.BASELINE_LEFT);
      VBox box = new VBox(title, figures);
      box.getStyleClass().add("score-tile");
      setHgrow(box, Priority.ALWAYS);
      getChildren().add(box);
      tiles.add(tile);
    }
    model.observeView(this::show);
  }

  private void show(RosterView view) {
    Scores scores = view.scores();
    Version other = view.version() == Version.WORKED ? Version.WORKED : Version.PROPOSED;
    // Records of a part of the period would look like a roster full of gaps.
    boolean comparable =
        scores.has(other)
            && (other != Version.WORKED
                || scores.rosters().workforce().period().holds(scores.rosters().period()));
    for (Tile tile : tiles) {
      Cell current = tile.line().of(scores, Version.CURRENT);
      boolean both = comparable && !current.isEmpty();
      tile.title()
          .setText(
              tile.line().label()
                  + (other == Version.WORKED && !comparable
                      ? " (" + Version.CURRENT.label() + ")"
                      : ""));
      int worse = both ? tile.line().compare(scores, other) : 0;
      tile.current()
          .setText(
              current.isEmpty()
                  ? Texts.of(Scorecard.class)
                      .get(
                          tile.line() == Criterion.RULES
                              ? "noRules"
                              : tile.line() == Criterion.SHORT || tile.line() == Criterion.OVER
                                  ? "noDemand"
                                  : "noShifts")
                  : model.workspace().services().show(current));
      tile.current()
          .pseudoClassStateChanged(PseudoClass.getPseudoClass("former"), both || current.isEmpty());
      tile.other()
          .setText(
              both ? "→ " + model.workspace().services().show(tile.line().of(scores, other)) : "");
      tile.other().pseudoClassStateChanged(Styles.STATE_SUCCESS, worse < 0);
      tile.other().pseudoClassStateChanged(Styles.STATE_DANGER, worse > 0);
    }
  }
}
