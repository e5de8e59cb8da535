package org.shiftlens.ui;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleGroup;
import org.shiftlens.drawing.Theme;
import org.shiftlens.export.Export;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.closing.MonthActions;
import org.shiftlens.ui.grid.GridView;
import org.shiftlens.ui.projects.ProjectActions;
import org.shiftlens.ui.projects.Sample;
import org.shiftlens.ui.sources.SourceActions;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.Services;
import org.shiftlens.ui.timeline.TimelineView;
import org.shiftlens.ui.workspace.Focus;
import org.shiftlens.ui.workspace.ProjectModel;
import org.shiftlens.ui.workspace.Workspace;

/** The menus and their shortcuts. */
final class MainMenu extends MenuBar {
  private static final Texts TEXTS = Texts.of(MainMenu.class);

  private final MainWindow window;
  private final Workspace workspace;
  private final ProjectActions projects;

  MainMenu(MainWindow window, ProjectActions projects) {
    this.window = window;
    this.workspace = window.workspace();
    this.projects = projects;
    setUseSystemMenuBar(true);
    addMenu("file", this::file);
    addMenu("edit", this::edit);
    addMenu("view", this::view);
    addMenu("help", this::help);
  }

  /** The entries follow the first frame, which shows none of them. */
  private void addMenu(String key, Supplier<List<MenuItem>> entries) {
    Menu menu = menu(key);
    getMenus().add(menu);
    workspace.services().tasks().afterDrawing(() -> menu.getItems().setAll(entries.get()));
  }

  private List<MenuItem> file() {
    Menu recent = new Menu(TEXTS.get("menu.recent"));
    Runnable fillRecent =
        () -> {
          recent
              .getItems()
              .setAll(
                  projects.recent().stream()
                      .map(
                          file ->
                              Controls.menuItem(
                                  "menu-recent", file.toString(), () -> projects.open(file)))
                      .toList());
          recent.setDisable(projects.recent().isEmpty());
        };
    projects.recent().addListener((InvalidationListener) changed -> fillRecent.run());
    fillRecent.run();
    Menu samples = new Menu(TEXTS.get("menu.samples"));
    Stream.of(Sample.values())
        .forEach(
            sample ->
                samples
                    .getItems()
                    .add(
                        Controls.menuItem(
                            "menu-" + sample, sample.label(), () -> projects.open(sample))));
    MonthActions months = new MonthActions(workspace);
    ObservableValue<Boolean> noResult = workspace.results().noResult();
    ObservableValue<Boolean> idle = window.workingProperty().not();
    return List.of(
        item("new", "Shortcut+N", window::startNew),
        item("openTables", "Shortcut+O", new SourceActions(workspace)::chooseFiles),
        item("openProject", "Shortcut+Shift+O", projects::choose),
        recent,
        samples,
        item(
            "reload",
            "F5",
            () -> workspace.project().get().sources().keySet().forEach(workspace.tables()::reload),
            idle),
        new SeparatorMenuItem(),
        item("save", "Shortcut+S", projects::save, idle),
        item("saveAs", "Shortcut+Shift+S", projects::saveAs, idle),
        new SeparatorMenuItem(),
        item("closeMonth", "", months::close, months.unavailable()),
        item("nextMonth", "", months::startNext, otherAnalysis()),
        new SeparatorMenuItem(),
        item("exportExcel", "Shortcut+E", () -> window.export(Export.XLSX), noResult),
        item("exportCsv", "", () -> window.export(Export.CSV), noResult),
        item("exportCsvForExcel", "", () -> window.export(Export.CSV_FOR_EXCEL), noResult),
        new AttendanceExports(window, "menu-").timesheets(),
        new AttendanceExports(window, "menu-").payroll(),
        new AttendanceExports(window, "menu-").departments(),
        onTimeline("savePng", "", shown -> shown.askToSave(Export.PNG)),
        onTimeline("savePdf", "Shortcut+P", shown -> shown.askToSave(Export.PDF)),
        new SeparatorMenuItem(),
        item("quit", "Shortcut+Q", window::quit));
  }

  private List<MenuItem> edit() {
    ProjectModel model = workspace.project();
    return List.of(
        item("undo", "Shortcut+Z", model::undo, model.canUndoProperty().not()),
        item("redo", "Shortcut+Y", model::redo, model.canRedoProperty().not()),
        new SeparatorMenuItem(),
        onGrid("copy", "Shortcut+C", GridView::copy),
        onGrid("selectAll", "Shortcut+A", GridView::selectAll),
        onGrid("find", "Shortcut+F", GridView::focusSearch));
  }

  private List<MenuItem> view() {
    List<MenuItem> view = new ArrayList<>();
    for (AnalysisKind kind : AnalysisKind.values()) {
      MenuItem item = Controls.menuItem("menu-" + kind, kind.label(), () -> window.show(kind));
      item.setAccelerator(Shortcut.named("Shortcut+" + (kind.ordinal() + 1)));
      view.add(item);
    }
    Services services = workspace.services();
    CheckMenuItem dark =
        check("dark", "", new SimpleBooleanProperty(services.theme().get() == Theme.DARK));
    dark.selectedProperty()
        .addListener((property, was, on) -> services.theme().set(on ? Theme.DARK : Theme.LIGHT));
    Collections.addAll(
        view,
        new SeparatorMenuItem(),
        item(
            "review",
            "Shortcut+R",
            () -> workspace.focus().showPage(Focus.REVIEW_PAGE),
            otherAnalysis()),
        check("timeline", "Shortcut+T", workspace.focus().timelineWantedProperty()),
        onTimeline("zoomIn", "Shortcut+Plus", shown -> shown.zoom(true)),
        onTimeline("zoomOut", "Shortcut+Minus", shown -> shown.zoom(false)),
        onTimeline("nextGap", "F8", shown -> shown.goToGap(true)),
        onTimeline("previousGap", "Shift+F8", shown -> shown.goToGap(false)),
        new SeparatorMenuItem(),
        check("decimalHours", "", services.decimalHours()),
        dark,
        languages());
    return view;
  }

  private Menu languages() {
    Menu menu = menu("language");
    ToggleGroup one = new ToggleGroup();
    for (LanguageChoice language : LanguageChoice.values()) {
      RadioMenuItem item = new RadioMenuItem(language.label());
      item.setId("menu-" + language);
      item.setToggleGroup(one);
      item.setSelected(language == window.language());
      item.setOnAction(event -> Platform.runLater(() -> window.switchTo(language)));
      menu.getItems().add(item);
    }
    return menu;
  }

  private List<MenuItem> help() {
    return List.of(item("guide", "F1", Help::showGuide), item("about", "", Help::showAbout));
  }

  private ObservableValue<Boolean> otherAnalysis() {
    return workspace
        .project()
        .projectProperty()
        .map(project -> project.active() != AnalysisKind.ATTENDANCE);
  }

  private MenuItem onTimeline(String key, String shortcut, Consumer<TimelineView> action) {
    return item(
        key,
        shortcut,
        () -> action.accept(window.results().timeline()),
        workspace.results().timelineProperty().map(Optional::isEmpty));
  }

  private MenuItem onGrid(String key, String shortcut, Consumer<GridView> action) {
    return item(
        key,
        shortcut,
        () -> window.results().gridInView().ifPresent(action),
        window.workingProperty().not());
  }

  private static Menu menu(String key) {
    Menu menu = new Menu(TEXTS.get("menu." + key));
    menu.setId("menu-" + key);
    return menu;
  }

  private static MenuItem item(
      String key, String shortcut, Runnable action, ObservableValue<Boolean> disabled) {
    MenuItem item = item(key, shortcut, action);
    item.disableProperty().bind(disabled);
    return item;
  }

  private static MenuItem item(String key, String shortcut, Runnable action) {
    MenuItem item = Controls.menuItem("menu-" + key, TEXTS.get("menu." + key), action);
    item.setAccelerator(Shortcut.named(shortcut));
    return item;
  }

  private static CheckMenuItem check(String key, String shortcut, BooleanProperty state) {
    CheckMenuItem item = new CheckMenuItem(TEXTS.get("menu." + key));
    item.setId("menu-" + key);
    item.setAccelerator(Shortcut.named(shortcut));
    item.selectedProperty().bindBidirectional(state);
    return item;
  }
}
