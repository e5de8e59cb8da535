package org.shiftlens.ui.review;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.days.DaySpans;
import org.shiftlens.attendance.days.Figure;
import org.shiftlens.attendance.report.DayStory;
import org.shiftlens.attendance.report.PersonLanes;
import org.shiftlens.attendance.totals.Listings;
import org.shiftlens.drawing.Surface;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Zone;
import org.shiftlens.timeline.layout.Chart;
import org.shiftlens.timeline.layout.Frame;
import org.shiftlens.timeline.layout.LaneOrder;
import org.shiftlens.timeline.layout.TimeScale;
import org.shiftlens.timeline.paint.FramePainter;
import org.shiftlens.ui.support.CanvasSurface;
import org.shiftlens.ui.support.Changes;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.Services;
import org.shiftlens.work.Progress;

/** A person's day on the timeline, above the days around it in words. */
final class DayPicture extends VBox {
  private static final Texts TEXTS = Texts.of(DayPicture.class);
  private static final int NEIGHBOURS = 3;
  private static final int COLUMNS = 4;

  private final Services services;
  private final Canvas canvas = new Canvas();
  private final Surface surface = new CanvasSurface(canvas);
  private final Pane strip = new Pane(canvas);
  private final GridPane around = new GridPane();
  private final Label times = Controls.paragraph("", Styles.TEXT_MUTED);
  private final List<List<Label>> lines = new ArrayList<>();
  private @Nullable Chart chart;
  private TimeScale scale = new TimeScale(0, Millis.DAY, 1);

  DayPicture(Services services) {
    super(8);
    this.services = services;
    canvas.setId("review-timeline");
    canvas.setManaged(false);
    canvas.relocate(1, 1);
    canvas.widthProperty().bind(strip.widthProperty().subtract(2));
    strip.getStyleClass().add("day-strip");
    strip.setMinHeight(USE_PREF_SIZE);
    times.setId("review-times");
    around.setId("review-around");
    around.getStyleClass().add("around");
    for (int line = 0; line <= 2 * NEIGHBOURS; line++) {
      String style = line == NEIGHBOURS ? "in-hand" : Styles.TEXT_MUTED;
      lines.add(Stream.generate(() -> Controls.label("", style)).limit(COLUMNS).toList());
      lines.get(line).subList(0, COLUMNS - 1).forEach(label -> label.setMinWidth(110));
      around.addRow(line, lines.get(line).toArray(Label[]::new));
    }
    Changes.on(this::paint, canvas.widthProperty(), services.theme());
    getChildren().addAll(strip, times, around);
  }

  void show(Listings listings, int person, int day) {
    DayRows days = listings.days();
    Zone zone = days.workforce().zone();
    LongSummaryStatistics extent = DaySpans.of(days, person, day).extent();
    boolean empty = extent.getCount() == 0;
    long middle =
        empty ? zone.startOf(day) + Millis.DAY / 2 : (extent.getMin() + extent.getMax()) / 2;
    long reach = Math.max(6 * Millis.HOUR, empty ? 0 : middle - extent.getMin() + Millis.HOUR);
    scale = new TimeScale(middle - reach, middle + reach, 1);
    chart = Chart.of(PersonLanes.around(days, person, day), Progress.NONE);
    times.setText(DayStory.times(days, person, day, services::hours).replace("\n", "     "));
    canvas.setAccessibleText(times.getText());

    for (int each = day - NEIGHBOURS; each <= day + NEIGHBOURS; each++) {
      showLine(listings, person, each, lines.get(each - day + NEIGHBOURS));
    }
    paint();
  }

  private void showLine(Listings listings, int person, int day, List<Label> labels) {
    DayRows days = listings.days();
    int row = days.rowOf(person, day);
    boolean inPeriod = days.period().holds(day);
    List<String> texts =
        row < 0
            ? List.of(
                DayStory.date(day),
                "",
                "",
                TEXTS.get(
                    !inPeriod
                        ? "around.outside"
                        : days.workforce().sheet().schedule().holidays().contains(day)
                            ? "around.holiday"
                            : "around.free"))
            : List.of(
                DayStory.date(day),
                days.firstIn(row) < 0
                    ? ""
                    : DisplayText.time(days.firstIn(row))
                        + "–"
                        + DisplayText.time(days.lastOut(row)),
                TEXTS.get(
                    "around.hours",
                    services.hours(days.get(Figure.WORKED, row)),
                    services.hours(days.get(Figure.PLANNED, row))),
                DayStory.remarks(listings, row));
    IntStream.range(0, COLUMNS).forEach(column -> labels.get(column).setText(texts.get(column)));
  }

  private void paint() {
    if (chart != null && canvas.getWidth() > 0) {
      LaneOrder order = LaneOrder.of(chart, "", LaneOrder.Sort.NAME, chart.timeline().days());
      Frame frame =
          new Frame(
              chart, order, scale.withWidth(canvas.getWidth()), 0, order.height(), null, null);
      canvas.setHeight(frame.lanesBottom());
      strip.setPrefHeight(frame.lanesBottom() + 1);
      canvas.getGraphicsContext2D().clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
      // The heading names the person, so the lane's label stays outside.
      surface.moveOrigin(-Frame.LABELS, 0);
      new FramePainter(surface, frame, services.theme().get(), services::hours).paint();
      surface.moveOrigin(Frame.LABELS, 0);
    }
  }
}
