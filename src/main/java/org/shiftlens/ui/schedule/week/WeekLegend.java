package org.shiftlens.ui.schedule.week;

import atlantafx.base.theme.Styles;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.shiftlens.drawing.Ink;
import org.shiftlens.drawing.Theme;
import org.shiftlens.scheduleedit.Era;
import org.shiftlens.scheduleedit.WeekDifference;
import org.shiftlens.scheduleedit.picture.Picture;
import org.shiftlens.scheduleedit.picture.WeekInks;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Spans;
import org.shiftlens.ui.support.Changes;
import org.shiftlens.ui.support.Chooser;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.Services;
import org.shiftlens.ui.support.Swatches;

/** What the fills of the week view mean and how many hours each has, or else how to drag. */
final class WeekLegend extends HBox {
  private static final Texts TEXTS = Texts.of(WeekLegend.class);

  private final Services services;
  private final WeekModel model;
  private final HBox entries = new HBox(16);
  private final Chooser<Integer> week =
      new Chooser<>(
          "rotation-week", TEXTS.get("rotationWeek"), index -> TEXTS.get("weekNumber", index + 1));
  private final Chooser<Era> era = new Chooser<>("era", TEXTS.get("era"), Era::label);

  WeekLegend(Services services, WeekModel model) {
    this.services = services;
    this.model = model;
    getStyleClass().add("week-legend");
    entries.setId("legend");
    entries.setAlignment(Pos.CENTER_LEFT);
    entries.setMinWidth(0);
    setUp(week, model::chooseWeek);
    setUp(era, model::chooseEra);
    getChildren().addAll(era, week, entries);
    setMinHeight(USE_PREF_SIZE);
    Changes.on(this::follow, model.pictureProperty(), services.decimalHours());
    follow();
  }

  private <T> void setUp(Chooser<T> chooser, Consumer<T> choose) {
    chooser.managedProperty().bind(chooser.visibleProperty());
    chooser.setMinWidth(USE_PREF_SIZE);
    chooser.onChoice(choose);
  }

  private void follow() {
    Picture picture = model.pictureProperty().get();

    week.setVisible(picture.rotation() > 1);
    week.offer(IntStream.range(0, picture.rotation()).boxed().toList(), picture.weekIndex());
    Optional<Picture.Side> dated =
        picture.sides().stream()
            .filter(side -> !side.era().equals(Era.ALWAYS))
            .max(Comparator.comparingInt(side -> side.eras().size()));
    era.setVisible(dated.isPresent());
    dated.ifPresent(side -> era.offer(side.eras(), side.era()));

    entries.getChildren().clear();
    picture
        .difference()
        .map(WeekDifference::counted)
        .ifPresent(
            difference -> {
              add(TEXTS.get("inBoth"), difference.common(), WeekInks::common);
              add(
                  TEXTS.get("only.0", picture.sides().get(0).name()),
                  difference.onlyFirst(),
                  theme -> WeekInks.only(0, theme));
              add(
                  TEXTS.get("only.1", picture.sides().get(1).name()),
                  difference.onlySecond(),
                  theme -> WeekInks.only(1, theme));
            });
    if (picture.sides().size() == 1 && picture.sides().get(0).editable()) {
      entries.getChildren().add(Controls.label(TEXTS.get("dragHint"), Styles.TEXT_MUTED));
    }
  }

  private void add(String name, Spans time, Function<Theme, Ink> ink) {
    Label label = Controls.label(name, Styles.TEXT_MUTED);
    label.setGraphic(Swatches.of(ink, services.theme()));
    Label hours = Controls.label(TEXTS.get("hours", services.hours(time.length())), "total-value");
    hours.setMinWidth(USE_PREF_SIZE);
    entries.getChildren().add(new HBox(6, label, hours));
  }
}
