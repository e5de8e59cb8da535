package org.shiftlens.ui.timeline;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.shiftlens.drawing.Drawing;
import org.shiftlens.drawing.Theme;
import org.shiftlens.export.Export;
import org.shiftlens.table.Place;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.timeline.Timeline;
import org.shiftlens.timeline.TimelineLink;
import org.shiftlens.timeline.layout.Frame;
import org.shiftlens.timeline.layout.LaneOrder;
import org.shiftlens.timeline.layout.Selection;
import org.shiftlens.timeline.paint.Legend;
import org.shiftlens.timeline.paint.Printout;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.SaveAs;
import org.shiftlens.ui.support.Services;
import org.shiftlens.ui.support.StyleSheets;
import org.shiftlens.ui.support.Swatches;

/** A timeline with its toolbar and legend. Use on the JavaFX thread. */
public final class TimelineView extends StackPane {
  private static final Texts TEXTS = Texts.of(TimelineView.class);

  private final TimelineModel model;
  private final Commands commands;
  private final TimelineBar bar;
  private final Services services;
  private final HBox sourceSlot = new HBox();
  private Consumer<Export<Drawing>> onSave = export -> {};

  public TimelineView(Services services) {
    model = new TimelineModel(services);
    commands = new Commands(model, services.messages());
    this.services = services;
    bar = new TimelineBar(commands, this::askToSave);
    Plot plot = new Plot(commands, services);
    HBox legend = legendRow(services);
    BorderPane content = new BorderPane(plot, bar, null, legend, null);
    content.setMinSize(0, 0);
    plot.visibleProperty().bind(model.frameProperty().isNotNull());
    legend.visibleProperty().bind(plot.visibleProperty());
    Label placeholder = Controls.label(TEXTS.get("placeholder"), Styles.TEXT_MUTED);
    placeholder.setId("timeline-placeholder");
    placeholder.visibleProperty().bind(model.frameProperty().isNull());
    setId("timeline");
    getStyleClass().add("timeline");
    getStylesheets().add(StyleSheets.of(TimelineView.class, "timeline.css"));
    getChildren().addAll(content, placeholder, new Card(plot.canvas, model, services));
    setMinSize(0, 0);
  }

  private HBox legendRow(Services services) {
    HBox row = new HBox();
    row.setMinWidth(0);
    row.setId("timeline-legend");
    Label hint = Controls.label(TEXTS.get("hint"));
    hint.setMinWidth(0);
    hint.setTooltip(new Tooltip(TEXTS.get("plot.keys")));
    model
        .frameProperty()
        .map(Frame::chart)
        .addListener(
            (property, old, chart) -> {
              if (chart != null) {
                row.getChildren()
                    .setAll(
                        new Legend(chart)
                            .entries().stream().map(entry -> labelOf(entry, services)).toList());
                row.getChildren().addAll(Controls.spacer(), sourceSlot, hint);
              }
            });
    return row;
  }

  private static Label labelOf(Legend.Entry entry, Services services) {
    Label label =
        new Label(
            entry.label(),
            entry.ink() == null
                ? new FontIcon(Feather.ALERT_TRIANGLE)
                : entry.isLine()
                    ? Swatches.line(entry.ink(), services.theme())
                    : Swatches.of(entry.ink(), services.theme()));
    label.setMinWidth(USE_PREF_SIZE);
    return label;
  }

  /**
   * Shows a timeline, or for null a placeholder, and clears the selection. One with the same days
   * as the last keeps zoom, scroll, search and sort.
   */
  public void show(@Nullable Timeline timeline) {
    model.show(timeline);
  }

  /** Selects a row of the result and scrolls to it, without calling back; -1 clears. */
  public void showRow(int resultRow) {
    model.selector.showRow(resultRow);
  }

  /** Zooms to the day and lane of a spot, and marks it. */
  public void reveal(TimelineLink.Spot spot) {
    model.selector.reveal(spot);
  }

  /** The handler gets the row of the result for what the user selects, if there is one. */
  public void setOnRowChosen(IntConsumer handler) {
    model.selector.setOnRowChosen(handler);
  }

  /** Puts the control that chooses what the lanes are into the toolbar. */
  public void setLaneChooser(@Nullable Node chooser) {
    bar.setLaneChooser(chooser);
  }

  /**
   * Puts a button beside the legend, which Enter presses too. The handler hears where the
   * selection's rows stand.
   */
  public void setSourceButton(Button button, Consumer<List<Place>> selected) {
    sourceSlot.getChildren().setAll(button);
    lookup("#timeline-canvas")
        .addEventHandler(KeyEvent.KEY_PRESSED, Controls.onKey(KeyCode.ENTER, button::fire));
    model
        .frameProperty()
        .map(Frame::selection)
        .map(Selection::pick)
        .addListener(
            (property, old, pick) ->
                selected.accept(
                    model.frame().filter(frame -> pick != null).stream()
                        .flatMap(
                            frame -> new Explainer(frame, services).of(pick).sources().stream())
                        .flatMap(source -> Stream.ofNullable(source.place()))
                        .toList()));
  }

  /** The handler hears that the user wants a file, and answers with {@link #save}. */
  public void setOnSave(Consumer<Export<Drawing>> handler) {
    onSave = handler;
  }

  /** Saves some of the lanes that the search leaves; which ones is asked off the JavaFX thread. */
  public void save(Export<Drawing> export, SaveAs saveAs, Supplier<IntPredicate> lanes) {
    Frame frame = model.frame().orElse(null);
    if (frame == null || !model.isReady() || frame.order().size() == 0) {
      services.messages().inform(TEXTS.get("save.nothing"));
      return;
    }
    String search = model.search.get().strip();
    Theme theme = services.theme().get();
    saveAs.start(
        export,
        TEXTS.get("save.name", frame.days().first().toString()),
        progress -> {
          Frame chosen = only(lanes.get(), frame).withCoverageCounted(progress);
          Printout printout = new Printout(chosen, search, services::hours);
          return export == Export.PNG ? printout.picture(theme) : printout.pages();
        },
        file -> TEXTS.get("save.done", file));
  }

  private static Frame only(IntPredicate lanes, Frame frame) {
    LaneOrder order = frame.order().only(lanes, frame.chart());
    if (order.size() == 0) {
      throw new Refusal(TEXTS.get("save.nothing"));
    }
    int scroll = order.size() == frame.order().size() ? frame.scroll() : 0;
    return new Frame(frame.chart(), order, frame.scale(), scroll, frame.lanesHeight(), null, null);
  }

  /** Waits for a timeline that is still being laid out. */
  public void askToSave(Export<Drawing> export) {
    model.onceReady(frame -> onSave.accept(export));
  }

  public void goToGap(boolean later) {
    commands.gap(later);
  }

  public void zoom(boolean in) {
    commands.zoom(in);
  }

  TimelineModel model() {
    return model;
  }
}
