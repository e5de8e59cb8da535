package org.shiftlens.ui;

import java.util.EnumMap;
import java.util.Map;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.StackPane;
import javafx.stage.Screen;
import org.jspecify.annotations.Nullable;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.ui.attendance.AttendanceForm;
import org.shiftlens.ui.compare.CompareForm;
import org.shiftlens.ui.form.AnalysisForm;
import org.shiftlens.ui.join.JoinForm;
import org.shiftlens.ui.results.ResultArea;
import org.shiftlens.ui.roster.RosterForm;
import org.shiftlens.ui.support.Tasks;
import org.shiftlens.ui.timeliness.TimelinessForm;
import org.shiftlens.ui.workspace.Workspace;

/** The tables and the form of the active analysis, beside its result. */
final class Workbench extends SplitPane {
  private final Workspace workspace;
  private final Map<AnalysisKind, AnalysisForm> forms = new EnumMap<>(AnalysisKind.class);
  private final Map<AnalysisKind, Sidebar> sidebars = new EnumMap<>(AnalysisKind.class);
  private final StackPane side = new StackPane();

  private @Nullable ResultArea results;

  /** Its two halves follow in the next frames. */
  Workbench(Workspace workspace) {
    this.workspace = workspace;
    side.setMinWidth(Screen.getPrimary().getVisualBounds().getWidth() > 1600 ? 340 : 290);
    side.setMaxWidth(560);
    setResizableWithParent(side, false);
    StackPane main = new StackPane();
    getItems().addAll(side, main);
    setDividerPositions(0);
    Tasks tasks = workspace.services().tasks();
    tasks.afterFrame(this::results);
    tasks.afterFrame(
        () -> {
          main.getChildren().add(results());
          main.applyCss();
        });
    workspace.tables().observe(this::followAnalysis);
  }

  ResultArea results() {
    if (results == null) {
      results = new ResultArea(workspace, this::formOf);
    }
    return results;
  }

  /** A first showing gets a frame of its own, apart from that of the analysis's tabs. */
  private void followAnalysis() {
    if (sidebars.containsKey(workspace.project().get().active())) {
      showSidebar();
    } else {
      side.getChildren().clear();
      workspace.services().tasks().afterFrame(this::showSidebar);
    }
  }

  private void showSidebar() {
    Sidebar sidebar = sidebars.computeIfAbsent(workspace.project().get().active(), this::sidebarOf);
    if (!side.getChildren().contains(sidebar)) {
      side.getChildren().setAll(sidebar);
      workspace.focus().setSettings(sidebar);
    }
  }

  static AnalysisForm newForm(AnalysisKind kind) {
    return switch (kind) {
      case COMPARE -> new CompareForm();
      case ATTENDANCE -> new AttendanceForm();
      case ROSTER -> new RosterForm();
      case JOIN -> new JoinForm();
      case TIMELINESS -> new TimelinessForm();
    };
  }

  private AnalysisForm formOf(AnalysisKind kind) {
    return forms.computeIfAbsent(kind, Workbench::newForm);
  }

  private Sidebar sidebarOf(AnalysisKind kind) {
    return new Sidebar(workspace, kind, formOf(kind), workspace.services().tasks()::afterFrame);
  }
}
