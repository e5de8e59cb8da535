package org.shiftlens.ui.results;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.StackPane;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.query.Query;
import org.shiftlens.settings.Slot;
import org.shiftlens.timeline.TimelineLink;
import org.shiftlens.ui.form.AnalysisForm;
import org.shiftlens.ui.grid.GridView;
import org.shiftlens.ui.schedule.ScheduleView;
import org.shiftlens.ui.sources.SheetLink;
import org.shiftlens.ui.sources.SourceActions;
import org.shiftlens.ui.timeline.TimelineView;
import org.shiftlens.ui.workspace.ResultModel;
import org.shiftlens.ui.workspace.ResultState;
import org.shiftlens.ui.workspace.Workspace;

/** The tabs of the active analysis above the timeline, with their selection linked both ways. */
public final class ResultArea extends SplitPane {
  private static final double USUAL_DIVIDER = 0.44;

  private final Workspace workspace;
  private final Function<AnalysisKind, AnalysisForm> forms;
  private final TimelineView timeline;
  private final Map<AnalysisKind, ResultTabs> tabsOfKind = new EnumMap<>(AnalysisKind.class);
  private final Map<AnalysisKind, Optional<Node>> laneChoosers = new EnumMap<>(AnalysisKind.class);
  private final StackPane top = new StackPane();
  private final BooleanProperty timelineWanted;
  private double divider = USUAL_DIVIDER;
  private AnalysisKind kind;
  private boolean choosingOnTimeline;

  /** What another tab hides waits, so that the page in view has the processor. */
  private boolean rowsBehind;

  private boolean timelineBehind;

  public ResultArea(Workspace workspace, Function<AnalysisKind, AnalysisForm> forms) {
    this.workspace = workspace;
    this.forms = forms;
    this.timelineWanted = workspace.focus().timelineWantedProperty();
    this.timeline = new TimelineView(workspace.services());
    this.kind = workspace.project().get().active();
    setOrientation(Orientation.VERTICAL);
    getItems().add(top);
    SheetLink toSheet = new SheetLink("timeline-in-sheet", new SourceActions(workspace));
    timeline.setSourceButton(toSheet, toSheet::leadTo);
    timeline.setOnRowChosen(this::chooseOnTimeline);
    timeline.setOnSave(export -> export().start(export, timeline));

    ResultModel results = workspace.results();
    results.stateProperty().addListener((property, old, state) -> follow());
    workspace
        .project()
        .projectProperty()
        .addListener(
            (property, old, project) -> {
              if (project.active() != kind) {
                follow();
              }
            });
    results.timelineProperty().addListener((property, old, shown) -> followTimeline());

    results
        .pictureCurrentProperty()
        .addListener(
            (property, was, current) -> {
              // Sorted or filtered rows take a while, and an export from another tab needs them.
              if (current
                  && !tabs().result().grid().model().queryProperty().get().equals(Query.ALL)) {
                catchUpRows();
              }
            });
    timelineWanted.addListener((property, old, wanted) -> arrange());
    workspace.focus().rowProperty().addListener((property, old, row) -> showRow(row.intValue()));
    workspace.focus().onReveal(this::reveal);
    workspace.focus().onPage(id -> tabs().showPage(id));
    follow();
    showTimeline();
  }

  public TimelineView timeline() {
    catchUpTimeline();
    return timeline;
  }

  /** The grid of the tab in view, if it has one. */
  public Optional<GridView> gridInView() {
    return tabs().grid();
  }

  /** Exports the list in view; from a tab that has none, the result's rows. */
  public ExportAction export() {
    catchUpRows();
    return new ExportAction(workspace, gridInView().orElse(tabs().result().grid()).model());
  }

  private void follow() {
    AnalysisKind active = workspace.project().get().active();
    if (active != kind) {
      tabs().result().forget();
      kind = active;
    }
    if (!top.getChildren().contains(tabs())) {
      top.getChildren().setAll(tabs());
      timeline.show(null);
      timeline.setLaneChooser(
          laneChoosers
              .computeIfAbsent(
                  kind, same -> Optional.ofNullable(forms.apply(kind).laneChooser(workspace)))
              .orElse(null));
    }
    workspace.focus().rowProperty().set(-1);
    int parts = getItems().size();
    arrange();
    if (getItems().size() > parts) {
      // Styling the timeline and a first page of rows in one frame would hold the window.
      tabs().result().show(new ResultState.Pending());
      workspace.services().tasks().afterFrame(this::showState);
    } else if (tabs().showsResult() || workspace.results().result().isEmpty()) {
      showState();
    } else {
      rowsBehind = true;
    }
  }

  private void catchUpRows() {
    if (rowsBehind) {
      showState();
    }
  }

  private void showState() {
    rowsBehind = false;
    tabs().result().show(workspace.results().state());
  }

  private ResultTabs tabs() {
    return tabsOfKind.computeIfAbsent(
        kind,
        same -> {
          AnalysisForm form = forms.apply(kind);
          List<AnalysisForm.Page> pages = new ArrayList<>(form.pages(workspace));
          if (workspace
              .project()
              .get()
              .withActive(kind)
              .analysis()
              .slots()
              .contains(Slot.INTERVALS)) {
            pages.add(ScheduleView.page(workspace));
          }
          ResultTabs tabs = new ResultTabs(workspace, kind, pages, form.resultTools(workspace));
          tabs.getSelectionModel()
              .selectedItemProperty()
              .addListener(
                  (property, old, tab) -> {
                    if (tabs.showsResult()) {
                      catchUpRows();
                    }
                    arrange();
                    if (tabs.showsTimeline()) {
                      catchUpTimeline();
                    }
                  });
          return tabs;
        });
  }

  private void arrange() {
    boolean refused = workspace.results().state() instanceof ResultState.Refused;
    boolean shown =
        timelineWanted.get()
            && tabs().showsTimeline()
            && !refused
            && (getItems().contains(timeline) || workspace.results().result().isPresent());
    if (shown && !getItems().contains(timeline)) {
      getItems().add(timeline);
      setDividerPosition(0, divider);
    } else if (!shown && getItems().contains(timeline)) {
      divider = getDividerPositions()[0];
      getItems().remove(timeline);
    }
  }

  private void followTimeline() {
    timelineBehind = true;
    if (tabs().showsTimeline() || workspace.results().timelineProperty().get().isEmpty()) {
      showTimeline();
    }
  }

  /** While the picture is outdated, the next one is on its way. */
  private void catchUpTimeline() {
    if (timelineBehind && workspace.results().pictureCurrentProperty().get()) {
      showTimeline();
    }
  }

  private void showTimeline() {
    timelineBehind = false;
    timeline.show(workspace.results().timelineProperty().get().orElse(null));
    timeline.showRow(workspace.focus().rowProperty().get());
  }

  private void chooseOnTimeline(int row) {
    if (workspace.results().pictureCurrentProperty().get()) {
      choosingOnTimeline = true;
      workspace.focus().rowProperty().set(row);
      choosingOnTimeline = false;
    }
  }

  private void showRow(int row) {
    if (row >= 0) {
      catchUpRows();
    }
    GridView grid = tabs().result().grid();
    if (grid.currentRowProperty().get() != row) {
      grid.select(row);
    }
    if (!choosingOnTimeline
        && !timelineBehind
        && workspace.results().pictureCurrentProperty().get()) {
      timeline.showRow(row);
    }
  }

  private void reveal(TimelineLink.Spot spot) {
    timelineWanted.set(true);
    if (!tabs().showsTimeline()) {
      tabs().getSelectionModel().selectFirst();
    }
    layout();
    timeline.reveal(spot);
  }
}
