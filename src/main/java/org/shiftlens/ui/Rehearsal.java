package org.shiftlens.ui;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.DatePicker;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitMenuButton;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import org.controlsfx.control.SearchableComboBox;
import org.controlsfx.control.SegmentedButton;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.Table;
import org.shiftlens.time.Stamps;
import org.shiftlens.timeline.Shade;
import org.shiftlens.ui.grid.GridView;
import org.shiftlens.ui.grid.RowMarks;
import org.shiftlens.ui.results.ResultArea;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.Services;
import org.shiftlens.ui.support.Tasks;
import org.shiftlens.ui.timeline.TimelineView;
import org.shiftlens.ui.workspace.Workspace;

/**
 * Builds and styles the workbench's parts out of sight, a little at a time, and throws them away.
 * JavaFX takes many times as long over the first control of each kind, and all of them at once
 * would hold the window for a second.
 */
final class Rehearsal {
  private final Services services;
  private final Tasks tasks;
  private boolean controlsPending;
  private boolean stopped;
  private Runnable waiting = () -> {};

  Rehearsal(Services services) {
    this.services = services;
    this.tasks = services.tasks();
  }

  /** Begins once the window has been drawn. */
  void start(List<String> styleSheets) {
    controlsPending = true;
    tasks.afterDrawing(() -> plan(styleSheets));
  }

  private void plan(List<String> styleSheets) {
    StackPane stage = new StackPane();
    new Scene(stage, 800, 300).getStylesheets().addAll(styleSheets);
    Workspace props =
        Workspace.of(
            new Services(
                Tasks.immediate(),
                services.files(),
                services.messages(),
                new SimpleObjectProperty<>(services.theme().get()),
                new SimpleBooleanProperty()));
    controls().forEach(control -> show(control, stage, tasks::afterFrame));
    show(() -> new TimelineView(props.services()), stage, tasks::afterFrame);
    show(() -> grid(1, props.services()), stage, tasks::afterFrame);
    tasks.afterFrame(
        () -> {
          controlsPending = false;
          waiting.run();
        });
    show(() -> new ResultArea(props, Workbench::newForm), stage, this::unlessStopped);
    for (int columns : List.of(3, 6, 9)) {
      show(() -> grid(columns, props.services()), stage, this::unlessStopped);
    }
    unlessStopped(() -> showSidebars(List.of(AnalysisKind.values()), props, stage));
  }

  /** Ends it for the real thing, which still waits for the controls that it would need anyway. */
  void giveWayTo(Runnable performance) {
    stopped = true;
    if (controlsPending) {
      waiting = performance;
    } else {
      performance.run();
    }
  }

  private void showSidebars(List<AnalysisKind> kinds, Workspace props, Pane stage) {
    if (!kinds.isEmpty()) {
      AnalysisKind kind = kinds.get(0);
      stage
          .getChildren()
          .setAll(new Sidebar(props, kind, Workbench.newForm(kind), this::unlessStopped));
      stage.applyCss();
      unlessStopped(stage::layout);
      unlessStopped(() -> showSidebars(kinds.subList(1, kinds.size()), props, stage));
    }
  }

  private void unlessStopped(Runnable step) {
    tasks.afterFrame(
        () -> {
          if (!stopped) {
            step.run();
          }
        });
  }

  private static void show(Supplier<Node> part, Pane stage, Executor steps) {
    steps.execute(() -> stage.getChildren().setAll(part.get()));
    steps.execute(stage::applyCss);
    steps.execute(stage::layout);
  }

  private static Node grid(int columns, Services services) {
    Table.Builder table = new Table.Builder("");
    for (int column = 0; column < columns; column++) {
      table.add("", CodedColumn.of(Collections.nCopies(10, Cell.ofStamp(Stamps.dateTime(0)))));
    }
    GridView grid = new GridView(services, "", "");
    grid.show(table.build(), new RowMarks.Shades(row -> Optional.of(Shade.OVERLAP)), List.of());
    return grid;
  }

  private static List<Supplier<Node>> controls() {
    return List.of(
        MenuButton::new,
        ListView::new,
        ComboBox::new,
        TextField::new,
        DatePicker::new,
        SearchableComboBox::new,
        CheckBox::new,
        ProgressBar::new,
        () -> Controls.named(new Button(), ""),
        TitledPane::new,
        ScrollPane::new,
        SplitPane::new,
        SegmentedButton::new,
        SplitMenuButton::new,
        () -> new TabPane(new Tab()),
        TableView::new);
  }
}
