package org.shiftlens.ui.timeline;

import atlantafx.base.theme.Styles;
import javafx.beans.binding.Bindings;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.shiftlens.text.Texts;
import org.shiftlens.timeline.Shade;
import org.shiftlens.timeline.layout.Frame;
import org.shiftlens.timeline.layout.LaneOrder;
import org.shiftlens.ui.support.Controls;

/** The headings over the lane labels, which sort the lanes as those of a table do. */
final class LaneHeadings extends HBox {
  private static final Texts TEXTS = Texts.of(LaneHeadings.class);

  LaneHeadings(TimelineModel model) {
    getStyleClass().add("lane-headings");
    Button name = heading(model, "timeline-sort-name", LaneOrder.Sort.NAME, Feather.ARROW_UP);
    Button gaps = heading(model, "timeline-sort-gaps", LaneOrder.Sort.GAPS, Feather.ARROW_DOWN);
    name.setMinWidth(0);
    Controls.named(name, TEXTS.get("sort.name"));
    getChildren().addAll(name, Controls.spacer(), gaps);
    model
        .frameProperty()
        .map(Frame::chart)
        .addListener(
            (property, old, chart) -> {
              if (chart == null) {
                return;
              }
              name.setText(
                  chart.timeline().laneTitle().isEmpty()
                      ? TEXTS.get("lanes")
                      : chart.timeline().laneTitle());
              Shade shade = chart.gapShade();
              gaps.setVisible(shade != null);
              gaps.setText(shade == null ? "" : shade.label());
              Controls.named(gaps, TEXTS.get(shade == Shade.LATE ? "sort.late" : "sort.missing"));
            });
  }

  private static Button heading(TimelineModel model, String id, LaneOrder.Sort sort, Ikon arrow) {
    Button button = Controls.button(id, "", arrow, () -> model.sort.set(sort), Styles.FLAT);
    button.setContentDisplay(ContentDisplay.RIGHT);
    button
        .getGraphic()
        .opacityProperty()
        .bind(Bindings.when(model.sort.isEqualTo(sort)).then(1).otherwise(0.25));
    return button;
  }
}
