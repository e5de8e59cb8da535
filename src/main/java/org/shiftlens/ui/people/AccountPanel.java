package org.shiftlens.ui.people;

import java.util.List;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.report.Statement;
import org.shiftlens.drawing.Surface;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.HoursFormat;
import org.shiftlens.ui.support.CanvasSurface;
import org.shiftlens.ui.support.Changes;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.Services;

/** The course of a person's account, above the sums from which their figures come. */
final class AccountPanel extends VBox {
  private static final Texts TEXTS = Texts.of(AccountPanel.class);
  private static final double CHART_HEIGHT = 190;

  private final Services services;
  private final Canvas canvas = new Canvas(0, CHART_HEIGHT);
  private final Surface surface = new CanvasSurface(canvas);
  private final VBox time = part("person-time");
  private final VBox vacation = part("person-vacation");
  private final VBox sickness = part("person-sickness");
  private @Nullable Statement statement;

  AccountPanel(Services services) {
    this.services = services;
    Pane chart = new Pane(canvas);
    chart.setMinHeight(CHART_HEIGHT);
    canvas.setId("person-chart");
    canvas.setManaged(false);
    canvas.widthProperty().bind(chart.widthProperty());
    Changes.on(
        () -> show(statement), canvas.widthProperty(), services.theme(), services.decimalHours());
    getStyleClass().add("account-panel");
    getChildren()
        .addAll(
            new VBox(Controls.label(TEXTS.get("person.course"), "field-label"), chart),
            time,
            vacation,
            sickness);
  }

  void show(@Nullable Statement shown) {
    statement = shown;
    setVisible(shown != null);
    if (shown == null) {
      return;
    }
    HoursFormat format = services.hoursFormat();
    List<Statement.Line> hours = shown.time(format);
    fill(time, TEXTS.get("person.time", DisplayText.month(shown.month())), hours);
    fill(
        vacation,
        TEXTS.get("person.vacation", Integer.toString(shown.month().getYear())),
        shown.vacation());
    fill(
        sickness,
        TEXTS.get("person.sickness", DisplayText.month(shown.sicknessSince())),
        List.of(shown.sickness()));
    canvas.setAccessibleText(
        TEXTS.get("person.course") + ": " + hours.get(hours.size() - 1).value());
    canvas.getGraphicsContext2D().clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
    new CoursePainter(
            surface, services.theme().get(), format, shown, canvas.getWidth(), CHART_HEIGHT)
        .paint();
  }

  private static void fill(VBox part, String title, List<Statement.Line> lines) {
    part.getChildren().setAll(Controls.label(title, "field-label"));
    for (Statement.Line line : lines) {
      Label label = Controls.label(line.label());
      Label value = Controls.label(line.value());
      List.of(label, value).forEach(whole -> whole.setMinWidth(USE_PREF_SIZE));
      HBox row =
          new HBox(label, Controls.label(line.detail(), "field-help"), Controls.spacer(), value);
      row.getStyleClass()
          .addAll(line.isResult() ? List.of("sum-line", "result") : List.of("sum-line"));
      part.getChildren().add(row);
    }
  }

  private static VBox part(String id) {
    VBox part = new VBox(2);
    part.setId(id);
    return part;
  }
}
