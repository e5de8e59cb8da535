package org.shiftlens.ui.schedule.week;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Objects;
import javafx.geometry.HPos;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.GridPane;
import org.shiftlens.analysis.Total;
import org.shiftlens.scheduleedit.Group;
import org.shiftlens.scheduleedit.GroupTotals;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.Services;
import org.shiftlens.ui.support.Swatches;

/** A group's totals, and perhaps those of all groups below them, under one line of headings. */
final class TotalsTable extends GridPane {
  private static final Texts TEXTS = Texts.of(TotalsTable.class);

  private final Services services;

  TotalsTable(Services services, String id) {
    this.services = services;
    setId(id);
    getStyleClass().add("side-figures");
    setMinWidth(USE_PREF_SIZE);
  }

  void show(GroupTotals totals, Group group, boolean withAll) {
    getChildren().clear();
    List<Total> figures = totals.shareOf(group).figures();
    for (int index = 0; index < figures.size(); index++) {
      Label heading = Controls.label(figures.get(index).label(), Styles.TEXT_MUTED);
      heading.setGraphic(
          Swatches.of(Objects.requireNonNull(figures.get(index).shade()), services.theme()));
      if (!totals.all().note().isEmpty()) {
        heading.setTooltip(new Tooltip(totals.all().note()));
      }
      place(heading, index + 1, 0);
    }
    addLine(1, withAll ? TEXTS.get("thisGroup") : "", figures);
    if (withAll) {
      addLine(2, TEXTS.get("allGroups"), totals.all().figures());
    }
  }

  private void addLine(int line, String caption, List<Total> figures) {
    add(Controls.label(caption, Styles.TEXT_MUTED), 0, line);
    for (int index = 0; index < figures.size(); index++) {
      Total total = figures.get(index);
      Label value = Controls.label(TEXTS.get("hours", services.show(total.value())), "total-value");
      value.setAccessibleText(String.join(" ", caption, total.label(), value.getText()));
      place(value, index + 1, line);
    }
  }

  private void place(Label label, int column, int line) {
    setHalignment(label, HPos.RIGHT);
    add(label, column, line);
  }
}
