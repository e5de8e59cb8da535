package org.shiftlens.ui.results;

import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.ButtonBar.ButtonData;
import org.jspecify.annotations.Nullable;
import org.shiftlens.analysis.Listed;
import org.shiftlens.attendance.AttendanceOutcome;
import org.shiftlens.drawing.Drawing;
import org.shiftlens.export.Export;
import org.shiftlens.export.ProblemList;
import org.shiftlens.export.ResultList;
import org.shiftlens.export.Split;
import org.shiftlens.export.Tabular;
import org.shiftlens.project.Result;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
import org.shiftlens.timeline.Timeline;
import org.shiftlens.ui.grid.GridModel;
import org.shiftlens.ui.support.Chooser;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.Prompt;
import org.shiftlens.ui.support.SaveAs;
import org.shiftlens.ui.timeline.TimelineView;
import org.shiftlens.ui.workspace.ExportCheck;
import org.shiftlens.ui.workspace.ResultModel;
import org.shiftlens.ui.workspace.Workspace;
import org.shiftlens.work.Progress;

/** Exports the list in view, or the timeline below it, and says what went into the file. */
public record ExportAction(Workspace workspace, GridModel grid) {
  private static final Texts TEXTS = Texts.of(ExportAction.class);

  /** Rows go in the grid's order. If the grid is filtered, the user says which rows they mean. */
  public void start(Export<Tabular> export) {
    Result result = workspace.results().result().orElse(null);
    GridModel.View view = grid.settledView().orElse(null);
    Function<Listed, Tabular> content =
        result == null || view == null ? null : contentOf(result, view.table());
    if (result == null || view == null || content == null) {
      askForPatience();
      return;
    }

    Table list = view.table();
    choose(
        view,
        "export.which",
        TEXTS.get("export.all", list.rowCount()),
        TEXTS.get("export.filtered", view.size()),
        (saveAs, filtered) ->
            saveAs.start(
                export,
                suggestedName(result, list),
                progress -> content.apply(listed(view, filtered, progress)),
                file -> summary(result, view, filtered, file)));
  }

  /** For an attendance result. They hold the chosen department, whatever a grid's filter is. */
  public void timesheets() {
    withAttendance(
        (result, outcome) -> saveAs -> new TimesheetDialog(outcome.listings(), saveAs).show());
  }

  /**
   * A file for each department with the list in view, or with the result's if that is a table or
   * the problems.
   */
  public void byDepartment() {
    withAttendance(
        (result, outcome) ->
            saveAs -> {
              Table list =
                  outcome.gives(grid.view().table()) ? grid.view().table() : outcome.table();
              Chooser<Export<Tabular>> format =
                  new Chooser<>("departments-format", "", Export::label);
              format.offer(Export.OF_TABLES, Export.XLSX);
              new Prompt(
                      Split.DEPARTMENT.label(),
                      TEXTS.get("departments.help", list.origins().source().file()),
                      Controls.captioned(TEXTS.get("export.files"), format))
                  .ask(
                      TEXTS.get("export.save"),
                      () ->
                          saveAs.startEach(
                              format.getValue(),
                              suggestedName(result, list),
                              progress -> Split.byDepartment(result, list)));
            });
  }

  private void withAttendance(BiFunction<Result, AttendanceOutcome, Consumer<SaveAs>> export) {
    Result result = workspace.results().result().orElse(null);
    if (result != null && result.outcome() instanceof AttendanceOutcome outcome) {
      new ExportCheck(workspace).pass(export.apply(result, outcome));
    } else {
      askForPatience();
    }
  }

  /** The timeline does not follow the grid's filter, so the user says whether its file does. */
  void start(Export<Drawing> export, TimelineView view) {
    ResultModel results = workspace.results();
    Result result = results.result().orElse(null);
    GridModel.View rows = grid.settledView().orElse(null);
    if (result == null
        || rows == null
        || !results.pictureCurrentProperty().get()
        || (rows.query().narrows() && !result.outcome().gives(rows.table()))) {
      askForPatience();
      return;
    }
    Optional<Timeline> timeline = results.timelineProperty().get();
    choose(
        rows,
        "export.whichLanes",
        TEXTS.get("export.allLanes"),
        TEXTS.get("export.filteredLanes"),
        (saveAs, filtered) ->
            view.save(
                export,
                saveAs,
                () ->
                    filtered
                        ? result
                                .outcome()
                                .lanesOf(
                                    new Listed(rows.table(), rows.rows(), true),
                                    timeline.orElseThrow())
                            ::get
                        : lane -> true));
  }

  private void choose(
      GridModel.View view,
      String questionKey,
      String allText,
      String filteredText,
      BiConsumer<SaveAs, Boolean> write) {
    new ExportCheck(workspace)
        .pass(
            saveAs -> {
              if (!view.query().narrows()) {
                write.accept(saveAs, false);
                return;
              }
              Prompt prompt = new Prompt(TEXTS.get("export"), TEXTS.get(questionKey));
              prompt.offer(allText, ButtonData.OTHER, () -> write.accept(saveAs, false));
              prompt.ask(filteredText, () -> write.accept(saveAs, true));
            });
  }

  /** Null for a list that is still that of an earlier result. */
  private @Nullable Function<Listed, Tabular> contentOf(Result result, Table list) {
    if (result.outcome().gives(list)) {
      return listed -> new ResultList(result, listed);
    }
    ResultModel results = workspace.results();
    if (results.areProblemsCurrent() && list == results.problemsProperty().get().table()) {
      return listed -> new ProblemList(result, listed);
    }
    String name = sourceName(result, list).orElse(null);
    return name == null ? null : listed -> new Tabular.Alone(name, listed);
  }

  private Listed listed(GridModel.View view, boolean filtered, Progress progress) {
    if (filtered || !view.query().narrows()) {
      return new Listed(view.table(), view.rows(), filtered);
    }
    int[] all =
        view.query().withoutNarrowing().rowsOf(view.table(), workspace.services()::show, progress);
    return new Listed(view.table(), all, false);
  }

  private void askForPatience() {
    workspace.services().messages().inform(TEXTS.get("export.notReady"));
  }

  private static Optional<String> sourceName(Result result, Table list) {
    return result.project().analysis().slots().stream()
        .filter(slot -> result.inputs().find(slot) == list)
        .map(TEXTS::of)
        .findFirst();
  }

  private static String summary(Result result, GridModel.View view, boolean filtered, String file) {
    Table list = view.table();
    String rows =
        filtered
            ? TEXTS.get("exported.filtered", view.size(), list.rowCount(), file)
            : TEXTS.get("exported.all", list.rowCount(), file);
    int bad = (result.outcome().gives(list) ? result.badRecords() : list.badRecords()).size();
    return bad == 0 ? rows : rows + " " + TEXTS.get("exported.leftOut", bad);
  }

  /** Names the list too, unless it is the result's own, so that one does not replace another. */
  private static String suggestedName(Result result, Table list) {
    StringJoiner name = new StringJoiner(" – ");
    Table first = result.inputs().find(result.project().analysis().slots().get(0));
    if (first != null) {
      name.add(first.origins().source().file().replaceFirst("\\.[^.]*$", ""));
    }
    name.add(result.project().active().label());
    if (list != result.outcome().table()) {
      name.add(sourceName(result, list).orElse(list.origins().source().file()));
    }
    return name.toString().replaceAll("[\\\\/:*?\"<>|]", " ");
  }
}
