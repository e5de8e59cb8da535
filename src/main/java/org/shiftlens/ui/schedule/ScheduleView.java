package org.shiftlens.ui.schedule;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.shiftlens.scheduleedit.picture.Mode;
import org.shiftlens.settings.Slot;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.form.AnalysisForm;
import org.shiftlens.ui.schedule.holidays.HolidayPane;
import org.shiftlens.ui.schedule.sheet.Sheets;
import org.shiftlens.ui.schedule.week.WeekModel;
import org.shiftlens.ui.schedule.week.WeekPane;
import org.shiftlens.ui.schedule.week.WeekTotals;
import org.shiftlens.ui.sheet.SheetEditor;
import org.shiftlens.ui.sources.SourceActions;
import org.shiftlens.ui.sources.SourceButton;
import org.shiftlens.ui.support.Changes;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.StyleSheets;
import org.shiftlens.ui.support.Toggles;
import org.shiftlens.ui.workspace.Focus;
import org.shiftlens.ui.workspace.Workspace;

/** The page: its modes, and whichever pane the mode and the project's tables call for. */
public final class ScheduleView extends BorderPane {
  private static final Texts TEXTS = Texts.of(ScheduleView.class);

  private final Workspace workspace;
  private final Sheets sheets;
  private final WeekModel model;
  private final WeekTotals todaysTotals;
  private final WeekTotals proposedTotals;
  private final WeekPane week;
  private final HolidayPane holidays;
  private final TemplateChooser todaysTemplates;
  private final TemplateChooser proposedTemplates;
  private final StackPane body = new StackPane();
  private final Label obstacle = Controls.paragraph("", "sheet-obstacle");
  private final ObservableValue<Boolean> inView =
      sceneProperty()
          .flatMap(scene -> parentProperty())
          .flatMap(Node::visibleProperty)
          .orElse(false);
  private boolean proposingTemplate;

  public static AnalysisForm.Page page(Workspace workspace) {
    return new AnalysisForm.Page(
        Focus.SCHEDULE_PAGE, TEXTS.get("title"), () -> new ScheduleView(workspace), false);
  }

  private ScheduleView(Workspace workspace) {
    this.workspace = workspace;
    sheets = new Sheets(workspace);
    model = new WeekModel(workspace, sheets);
    todaysTotals = new WeekTotals(workspace, Slot.INTERVALS);
    proposedTotals = new WeekTotals(workspace, Slot.PROPOSED);
    week =
        new WeekPane(
            workspace, sheets, model, todaysTotals, proposedTotals, () -> proposeTemplate(true));
    holidays = new HolidayPane(workspace, sheets.holidays);
    todaysTemplates =
        new TemplateChooser(
            workspace,
            sheets,
            Slot.INTERVALS,
            Controls.button(
                "open-schedule",
                TEXTS.get("openInstead"),
                Feather.FOLDER,
                () -> new SourceActions(workspace).choose(Slot.INTERVALS)));
    proposedTemplates =
        new TemplateChooser(
            workspace,
            sheets,
            Slot.PROPOSED,
            Controls.button(
                "cancel-template", TEXTS.get("cancel"), Feather.X, () -> proposeTemplate(false)));
    obstacle.setId("sheet-obstacle");
    getStyleClass().add("schedule-page");
    getStylesheets().add(StyleSheets.of(ScheduleView.class, "schedule.css"));
    setTop(bar());
    setCenter(body);

    inView.addListener((property, was, shown) -> follow());
    model.modeProperty().addListener((property, old, mode) -> proposeTemplate(false));
    for (SheetEditor<?> editor : List.of(sheets.today, sheets.proposed, sheets.holidays)) {
      Changes.on(this::arrange, editor.sheetProperty(), editor.obstacleProperty());
    }
    workspace.results().pictureCurrentProperty().addListener((property, was, current) -> follow());
    workspace.tables().observe(this::follow);
    workspace.focus().onEdit(this::edit);
  }

  private Node bar() {

    SourceButton source = new SourceButton(workspace, Slot.PROPOSED);
    source.setId("proposed-source");
    source.setMaxWidth(240);
    Label caption = Controls.label(TEXTS.get("proposedTable"), Styles.TEXT_MUTED);
    caption.setLabelFor(source);
    Button adopt =
        Controls.button("adopt", TEXTS.get("adopt"), Feather.CHECK, sheets::adoptProposed);
    adopt.setTooltip(new Tooltip(TEXTS.get("adopt.help")));
    adopt
        .disableProperty()
        .bind(
            sheets
                .proposed
                .sheetProperty()
                .map(sheet -> sheet.map(read -> !read.trouble().isEmpty()).orElse(true)));
    HBox proposing = Controls.row(8, caption, source, adopt);
    HBox bar =
        new HBox(
            Toggles.modes("mode", Mode.values(), model.modeProperty()),
            Controls.spacer(),
            Controls.shownWhen(proposing, model.modeProperty().isEqualTo(Mode.PROPOSED)));
    bar.getStyleClass().add("mode-bar");
    return bar;
  }

  private void edit(Slot slot) {
    if (getScene() == null) {
      return;
    }
    model
        .modeProperty()
        .set(
            slot == Slot.HOLIDAYS
                ? Mode.HOLIDAYS
                : slot == Slot.PROPOSED ? Mode.PROPOSED : Mode.SCHEDULE);
    proposeTemplate(slot == Slot.PROPOSED && !workspace.has(slot));
    // Controls within a scroll pane or a split pane are in the scene only once those have skins.
    applyCss();
    if (slot == Slot.HOLIDAYS) {
      holidays.focusStart(workspace.has(slot));
    } else if (workspace.has(slot)) {
      week.focusGrid();
    } else {
      (slot == Slot.PROPOSED ? proposedTemplates : todaysTemplates).focusStart();
    }
  }

  private void proposeTemplate(boolean wanted) {
    proposingTemplate = wanted;
    follow();
  }

  /** What is out of view starts no work, and holds on to no records, which may be many. */
  private void follow() {
    boolean shown = inView.getValue();
    Mode mode = model.modeProperty().get();
    if (shown || sheets.hasEditsUnderWay()) {
      sheets.follow();
    }
    model.setWanted(shown);
    todaysTotals.follow(shown && mode != Mode.HOLIDAYS);
    proposedTotals.follow(shown && mode == Mode.PROPOSED);
    if (!shown || workspace.has(Slot.INTERVALS)) {
      todaysTemplates.rest();
    }
    arrange();
  }

  private void arrange() {
    if (!inView.getValue()) {
      return;
    }
    proposingTemplate = proposingTemplate && !workspace.has(Slot.PROPOSED);
    boolean ofHolidays = model.modeProperty().get() == Mode.HOLIDAYS;
    SheetEditor<?> editor = ofHolidays ? sheets.holidays : sheets.today;
    TemplateChooser templates =
        !workspace.has(Slot.INTERVALS)
            ? todaysTemplates
            : proposingTemplate ? proposedTemplates : null;
    if (!ofHolidays && templates != null) {
      templates.follow();
      Controls.showOnly(body, List.of(templates));
    } else if (!editor.obstacleProperty().get().isEmpty()) {
      obstacle.setText(TEXTS.get("obstacle", editor.obstacleProperty().get()));
      Controls.showOnly(body, List.of(obstacle));
    } else if (ofHolidays) {
      holidays.follow();
      Controls.showOnly(body, List.of(holidays));
    } else {
      Controls.showOnly(body, List.of(week));
    }
  }
}
