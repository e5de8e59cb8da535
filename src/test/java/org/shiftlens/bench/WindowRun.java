package org.shiftlens.bench;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.shiftlens.compare.CompareOptions;
import org.shiftlens.compare.CompareResult;
import org.shiftlens.export.Export;
import org.shiftlens.export.Tabular;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.join.Relationship;
import org.shiftlens.join.TemporalJoin;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.project.Project;
import org.shiftlens.project.ProjectFile;
import org.shiftlens.project.Source;
import org.shiftlens.query.ColumnFilter;
import org.shiftlens.query.Query;
import org.shiftlens.records.RecordColumns;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.records.punches.PunchLog;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.text.Language;
import org.shiftlens.ui.results.ExportAction;
import org.shiftlens.ui.timeline.TimelineView;
import org.shiftlens.ui.workspace.Focus;

/** Works through every feature of the window, on the files of the working folder. */
final class WindowRun {
  static final String OPENING = "Load a comparison";

  private static final Path PROJECT = Path.of("out.shiftlens").toAbsolutePath();

  private final TimedWindow window;

  private WindowRun(TimedWindow window) {
    this.window = window;
  }

  public static void main(String[] arguments) {
    try {
      Language.use(Locale.UK);
      saveProject();
      new WindowRun(TimedWindow.open()).run();
    } catch (Exception e) {
      System.err.println(e);
      System.exit(1);
    }
    System.exit(0);
  }

  private static void saveProject() throws IOException {
    try (InputStream in = WindowRun.class.getResourceAsStream("company.shiftlens")) {
      Files.copy(in, PROJECT);
    }
    ProjectFile.save(
        ProjectFile.open(PROJECT)
            .withSource(Slot.INPUT, source("records.csv"))
            .withSource(Slot.INTERVALS, source("schedule.csv"))
            .withSource(Slot.HOLIDAYS, source("holidays.csv")),
        PROJECT);
  }

  private void run() {
    window.step(OPENING, () -> window.main.open(List.of(PROJECT)));
    useGrid();
    useTimeline();
    // The project opens with the first result, which so comes last.
    List<CompareResult> results = Arrays.asList(CompareResult.values());
    Collections.rotate(results, -1);
    for (CompareResult result : results) {
      edit(
          "Compare: " + Company.nameOf(result),
          p -> p.withCompare(CompareOptions.of(result).withLanes(p.compare().lanes())));
    }
    edit("Attendance", p -> p.withActive(AnalysisKind.ATTENDANCE));
    ReviewSteps.run(window);
    usePages();
    edit("Load punches, pair and compare", WindowRun::punched);
    edit(
        "Load a join",
        p ->
            p.withActive(AnalysisKind.JOIN)
                .withSource(Slot.INPUT, null)
                .withSource(Slot.TARGET, source("records.csv"))
                .withSource(Slot.JOIN, source("events.csv")));
    for (Relationship relationship : Relationship.values()) {
      edit(
          "Join: " + Company.nameOf(relationship), p -> p.withJoin(joined(p.join(), relationship)));
    }
    edit(
        "Load a timeliness check",
        p -> p.withActive(AnalysisKind.TIMELINESS).withSource(Slot.CHECKED, source("records.csv")));
    for (Export<Tabular> format : List.of(Export.CSV, Export.XLSX)) {
      window.save(
          "Export timeliness as " + format.extension(),
          format.extension(),
          () -> new ExportAction(window.main.workspace(), window.grid()).start(format));
    }
    if (Files.exists(Path.of("records.xlsx"))) {
      edit(
          "Load a workbook for timeliness",
          p -> p.withSource(Slot.CHECKED, source("records.xlsx")));
    }
  }

  private void useGrid() {
    window.frames("Grid frames: scroll at the start", way -> window.scrollGrid(75));
    window.step("Grid: Ctrl+A", () -> window.press("#result-grid", KeyCode.A, true));
    window.step("Grid: End", () -> window.press("#result-grid", KeyCode.END, false));
    window.frames("Grid frames: scroll at the end", way -> window.scrollGrid(-75));
    for (String column : List.of("Employee", "Hours")) {
      refine("Sort by " + column, Query.ALL.withSort(List.of(new Query.SortKey(column, false))));
    }
    refine("Unsort", Query.ALL);
    search("Search for a name", "e0001");
    search("Search for a time", "08:15");
    refine("Filter by Hours", Query.ALL.withFilter("Hours", new ColumnFilter.Between(4, 8)));
    refine("Show all rows", Query.ALL);
  }

  private void usePages() {
    Focus focus = window.main.workspace().focus();
    for (String page :
        List.of("overview", "findings", Focus.PEOPLE_PAGE, "sums", "accounts", "pay")) {
      window.step("Attendance: open " + page, () -> focus.showPage(page), () -> !window.isBusy());
    }
    window.step("Attendance: back to the rows", () -> focus.showPage(Focus.RESULT_PAGE));
    window.save(
        "Timesheets of the last month",
        "pdf",
        () -> {
          new ExportAction(window.main.workspace(), window.grid()).timesheets();
          window.confirmDialog();
        });
  }

  private void useTimeline() {
    window.frames(
        "Timeline frames: pan a week", way -> window.wheelOnTimeline(-30 * way, 0, false));
    window.frames("Timeline frames: zoom", way -> window.wheelOnTimeline(0, -20 * way, true));
    window.step("Timeline: show all", () -> window.press("#timeline-canvas", KeyCode.A, false));
    window.frames(
        "Timeline frames: pan the year", way -> window.wheelOnTimeline(-10 * way, 0, false));
    window.frames(
        "Timeline frames: scroll the lanes", way -> window.wheelOnTimeline(0, -40 * way, false));
    window.step("Timeline: show a week", () -> window.press("#timeline-canvas", KeyCode.W, false));
    window.save(
        "Timeline: save as PNG",
        "png",
        () -> ((TimelineView) window.find("#timeline")).askToSave(Export.PNG));
    window.save(
        "Timeline: save as PDF",
        "pdf",
        () -> ((TimelineView) window.find("#timeline")).askToSave(Export.PDF));
  }

  private void edit(String name, UnaryOperator<Project> change) {
    window.step(name, () -> window.main.workspace().project().edit(change));
  }

  private void search(String name, String word) {
    window.step(name, () -> ((TextField) window.find("#result-grid-search")).setText(word));
  }

  private void refine(String name, Query query) {
    window.step(name, () -> window.grid().refine(old -> query));
  }

  private static Project punched(Project project) {
    RecordColumns old = project.records();
    SpanColumns time = new SpanColumns(new ColumnRef("Time"), null, null, null, null);
    return project
        .withActive(AnalysisKind.COMPARE)
        .withSource(Slot.INPUT, source("punches.csv"))
        .withRecords(new RecordColumns(old.identifiers(), old.person(), time, PunchLog.DEFAULT));
  }

  private static TemporalJoin joined(TemporalJoin old, Relationship relationship) {
    return new TemporalJoin(old.target(), old.join(), relationship, old.distance(), old.output());
  }

  private static Source source(String name) {
    return new Source.OnDisk(List.of(PROJECT.resolveSibling(name)), ImportChoices.AUTOMATIC);
  }
}
