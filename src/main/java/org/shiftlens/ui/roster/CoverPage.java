package org.shiftlens.ui.roster;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongUnaryOperator;
import java.util.stream.Collectors;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.scene.AccessibleRole;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.report.DayStory;
import org.shiftlens.attendance.settings.DemandColumns;
import org.shiftlens.attendance.settings.DemandField;
import org.shiftlens.drawing.Theme;
import org.shiftlens.export.Export;
import org.shiftlens.export.roster.RosterPaper;
import org.shiftlens.roster.Scores;
import org.shiftlens.roster.picture.HeatPainter;
import org.shiftlens.roster.picture.RosterView;
import org.shiftlens.scheduleedit.DemandSheet;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Zone;
import org.shiftlens.ui.sheet.SheetEditor;
import org.shiftlens.ui.sheet.SheetPane;
import org.shiftlens.ui.support.CanvasSurface;
import org.shiftlens.ui.support.Changes;
import org.shiftlens.ui.support.Chooser;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.StyleSheets;
import org.shiftlens.ui.workspace.Workspace;

/**
 * Cover as a heat map, beside who is there in the chosen hour, and above the demand while that is
 * edited.
 */
final class CoverPage extends VBox {
  private static final Texts TEXTS = Texts.of(CoverPage.class);

  private record Reading(@Nullable Table table, DemandColumns columns)
      implements SheetEditor.Reading<DemandSheet> {
    @Override
    public DemandSheet read() {
      return table == null ? DemandSheet.empty() : new DemandSheet(table, columns);
    }
  }

  private final RosterModel model;
  private final Canvas canvas = new Canvas();
  private final CanvasSurface surface = new CanvasSurface(canvas);
  private final Chooser<String> groups =
      new Chooser<>("cover-group", DemandField.DEMAND_ID.label(), name -> name);
  private final Label when = Controls.label("", "field-label");
  private final Label level = Controls.paragraph("");
  private final ListView<String> there = new ListView<>();
  private final ObservableValue<Boolean> inView = Controls.inView(this);
  private int column;
  private int hour = 8;

  CoverPage(RosterModel model) {
    this.model = model;
    getStylesheets().add(StyleSheets.of(CoverPage.class, "roster.css"));
    Pane map = new Pane(canvas);
    map.setMinSize(0, 0);
    canvas.setManaged(false);
    canvas.setId("cover-map");
    canvas.setFocusTraversable(true);
    canvas.setAccessibleRole(AccessibleRole.IMAGE_VIEW);
    canvas.widthProperty().bind(map.widthProperty());
    canvas.heightProperty().bind(map.heightProperty());
    HBox.setHgrow(map, Priority.ALWAYS);
    level.setId("cover-level");
    there.setId("cover-there");
    there.setAccessibleText(TEXTS.get("there"));
    there.getStyleClass().add(Styles.DENSE);
    there.setPlaceholder(Controls.label(TEXTS.get("nobody"), Styles.TEXT_MUTED));
    there.setPrefHeight(0);
    setVgrow(there, Priority.ALWAYS);
    VBox side = new VBox(when, level, there);
    side.getStyleClass().add("cover-side");
    HBox middle = new HBox(map, side);
    middle.setMinHeight(0);
    setVgrow(middle, Priority.ALWAYS);
    groups.getStyleClass().add(Styles.SMALL);
    groups.managedProperty().bind(groups.visibleProperty());
    getChildren()
        .addAll(
            new RosterBar(
                model,
                "cover",
                List.of(
                    groups,
                    Controls.spacer(),
                    RosterBar.toggle(
                        "cover-edit", TEXTS.get("editDemand"), model.editingDemandProperty())),
                List.of(
                    new RosterActions(model)
                        .export(
                            "heatMap", Export.PNG, view -> RosterPaper.heatMap(view, group())))),
            new Scorecard(model, "cover-scorecard"),
            middle,
            demand());
    canvas.setOnMousePressed(this::point);
    canvas.setOnKeyPressed(this::pressKey);
    Changes.on(this::show, map.layoutBoundsProperty(), groups.valueProperty(), inView);
    model.observe(this::show);
  }

  private SheetPane demand() {
    Workspace workspace = model.workspace();
    SheetEditor<DemandSheet> editor = new SheetEditor<>(workspace, Slot.DEMAND);
    SheetPane pane =
        new SheetPane(
            workspace, editor, () -> editor.edit(DemandSheet::withNewRow, Integer.MAX_VALUE));
    pane.setMinHeight(190);
    pane.setPrefHeight(190);
    editor.followTable(
        table -> new Reading(table, workspace.project().get().attendance().demand()));
    editor
        .obstacleProperty()
        .addListener(
            (property, old, why) ->
                pane.grid()
                    .setPlaceholder(
                        Controls.paragraph(
                            why.isEmpty() ? TEXTS.get("noDemand") : why, Styles.TEXT_MUTED)));
    return Controls.shownWhen(pane, model.editingDemandProperty());
  }

  private int group() {
    return Math.max(0, groups.getItems().indexOf(groups.getValue()));
  }

  private Optional<HeatPainter> painter() {
    return model
        .view()
        .map(view -> new HeatPainter(view, group(), canvas.getWidth(), canvas.getHeight()));
  }

  private void point(MouseEvent event) {
    canvas.requestFocus();
    painter()
        .ifPresent(
            painter ->
                painter
                    .axis()
                    .dayAt(event.getX())
                    .ifPresent(
                        day -> {
                          column = day - painter.view().days().firstDay();
                          hour = (int) ((event.getY() - painter.y(0)) / painter.rowHeight());
                          show();
                        }));
  }

  private void pressKey(KeyEvent event) {
    KeyCode key = event.getCode();
    if (key.isArrowKey()) {
      column += key == KeyCode.RIGHT ? 1 : key == KeyCode.LEFT ? -1 : 0;
      hour += key == KeyCode.DOWN ? 1 : key == KeyCode.UP ? -1 : 0;
      show();
      event.consume();
    }
  }

  private void show() {
    RosterView view = model.view().orElse(null);
    if (!inView.getValue()) {
      return;
    }
    canvas.getGraphicsContext2D().clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
    if (view == null) {
      when.setText("");
      there.getItems().clear();
      level.setText(
          model.workspace().results().errors().stream()
              .map(SettingIssue::message)
              .collect(Collectors.joining("\n")));
      return;
    }
    List<String> names = view.scores().cover().demand().groups();
    groups.setVisible(names.size() > 1);
    if (!groups.getItems().equals(names)) {
      String chosen = groups.getValue();
      groups.setItems(FXCollections.observableArrayList(names));
      groups.setValue(chosen != null && names.contains(chosen) ? chosen : names.get(0));
    }
    column = Math.max(0, Math.min(view.days().dayCount() - 1, column));
    hour = Math.max(0, Math.min(HeatPainter.HOURS - 1, hour));
    HeatPainter painter = painter().orElseThrow();
    Theme theme = model.workspace().services().theme().get();
    int day = view.days().firstDay() + column;
    painter.paint(surface, theme);
    surface.outline(
        painter.axis().x(day) - 0.5,
        painter.y(hour) - 0.5,
        painter.axis().step(),
        painter.rowHeight(),
        2,
        theme.accent());
    describe(view, day);
  }

  private void describe(RosterView view, int day) {
    Scores scores = view.scores();
    long from = view.start(day, hour);
    long to = view.start(day, hour + 1);
    Zone zone = scores.rosters().zone();
    when.setText(DayStory.date(day) + ", " + range(hour * Millis.HOUR, (hour + 1) * Millis.HOUR));
    level.setText(
        view.level(group(), day, hour)
            .map(
                own ->
                    TEXTS.get(
                        !scores.cover().demand().names(group())
                            ? "level.heads"
                            : own.surplus() < 0
                                ? "level.short"
                                : own.surplus() > 0 ? "level.over" : "level.met",
                        own.heads(),
                        own.needed()))
            .orElse(TEXTS.get("level.unknown")));
    canvas.setAccessibleText(when.getText() + " " + level.getText());
    RosterView everybody = RosterView.whole(scores, view.version());
    List<String> lines = new ArrayList<>();
    LongUnaryOperator clock = instant -> Millis.timeOfDay(zone.toWall(instant));
    for (int person = 0; person < scores.rosters().members().size(); person++) {
      String name = everybody.name(person);
      scores
          .score(view.version(), person)
          .workWithin(
              group(),
              from,
              to,
              (start, end) ->
                  lines.add(range(clock.applyAsLong(start), clock.applyAsLong(end)) + "  " + name));
    }
    there.getItems().setAll(lines);
  }

  private static String range(long from, long to) {
    return DisplayText.time(from) + "–" + DisplayText.time(to);
  }
}
