package org.shiftlens.ui.schedule.week;

import java.util.List;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.shiftlens.scheduleedit.Group;
import org.shiftlens.scheduleedit.picture.Mode;
import org.shiftlens.scheduleedit.picture.Picture;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.Changes;
import org.shiftlens.ui.support.Chooser;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.Services;

/** The group, the weekly hours and the totals of one side of the week view. */
final class SideCard extends HBox {
  private static final Texts TEXTS = Texts.of(SideCard.class);

  private final Services services;
  private final WeekModel model;
  private final int side;
  private final WeekTotals totals;
  private final Chooser<Group> group;
  private final Label weekly = Controls.label("", "total-value");
  private final TotalsTable figures;

  SideCard(Services services, WeekModel model, int side, WeekTotals totals, String id) {
    this.services = services;
    this.model = model;
    this.side = side;
    this.totals = totals;
    this.group = new Chooser<>("group-" + id, TEXTS.get("group." + side), Group::label);
    this.figures = new TotalsTable(services, "totals-" + id);
    getStyleClass().add("side-card");
    weekly.setId("weekly-" + id);
    group.setMinWidth(60);
    group.setMaxWidth(Double.MAX_VALUE);
    group.onChoice(chosen -> model.choose(side, chosen));
    VBox head = new VBox(group, weekly);
    head.getStyleClass().add("side-head");
    figures.disableProperty().bind(totals.currentProperty().not());
    Label obstacle = Controls.label("", "field-help", "side-obstacle");
    obstacle.textProperty().bind(totals.obstacleProperty());
    getChildren()
        .addAll(
            head,
            Controls.spacer(),
            Controls.shownWhen(figures, totals.totalsProperty().map(Optional::isPresent)),
            Controls.unlessEmpty(obstacle));
    setHgrow(this, Priority.ALWAYS);

    Changes.on(
        this::follow, model.pictureProperty(), totals.totalsProperty(), services.decimalHours());
  }

  private void follow() {
    Picture picture = model.pictureProperty().get();
    if (side >= picture.sides().size()) {
      return;
    }
    Picture.Side shown = picture.sides().get(side);

    if (!namesOf(group.getItems()).equals(namesOf(picture.groups()))) {
      group.offer(List.of(), null);
    }
    group.offer(picture.groups(), shown.group());

    boolean proposing = model.modeProperty().get() == Mode.PROPOSED;
    String hours = services.hours(shown.week().weekly());
    weekly.setText(
        proposing ? TEXTS.get("weeklyOf", shown.name(), hours) : TEXTS.get("weekly", hours));
    totals
        .totalsProperty()
        .get()
        .ifPresent(
            found -> figures.show(found, shown.group(), proposing && picture.groups().size() > 1));
  }

  /** Equal groups may be spelled differently. */
  private static List<List<String>> namesOf(List<Group> groups) {
    return groups.stream().map(Group::names).toList();
  }
}
