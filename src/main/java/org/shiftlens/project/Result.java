package org.shiftlens.project;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.analysis.Outcome;
import org.shiftlens.analysis.Total;
import org.shiftlens.analysis.Totals;
import org.shiftlens.io.write.ExportFormat;
import org.shiftlens.io.write.Exporter;
import org.shiftlens.io.write.Report;
import org.shiftlens.records.RecordField;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.SettingLines;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Cell;
import org.shiftlens.table.Place;
import org.shiftlens.table.Problem;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Zone;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/** An outcome with the project and tables that gave it: all that an export needs. */
public record Result(Project project, Inputs inputs, Outcome outcome) {
  private static final Texts TEXTS = Texts.of(Result.class);

  /** Runs the project's active analysis. */
  public static Result compute(
      Project project, Map<Slot, Table> tables, Memo memo, Progress progress) {
    Inputs inputs = new Inputs(tables, Zone.of(project.zone()));
    memo.startRun();
    return new Result(project, inputs, project.analysis().run(inputs, memo, progress));
  }

  /**
   * Bad records first, then the advice on settings, whose fields may be out of sight, then notices.
   */
  public List<Problem> problems(Progress progress) {
    Stream<Problem> advice =
        outcome.advice().stream()
            .map(
                issue ->
                    new Problem(
                        Problem.Severity.NOTICE,
                        new Place("", "", 0),
                        "",
                        "",
                        issue.setting().label() + ": " + issue.message()));
    return Stream.of(outcome.badRecords().stream(), advice, notices(progress).stream())
        .flatMap(part -> part)
        .toList();
  }

  /** The analysis's notices, then those of reading. */
  public List<Problem> notices(Progress progress) {
    Stream<Problem> ofReading =
        project.analysis().slots().stream()
            .filter(inputs::has)
            .flatMap(slot -> inputs.get(slot).problems().stream())
            .filter(problem -> !problem.isBadRecord())
            .distinct();
    return Stream.concat(outcome.notices(progress).stream(), ofReading).toList();
  }

  /**
   * Writes the result, never over a source.
   *
   * @param rows the rows to write, in that order; null for all
   */
  public void export(int @Nullable [] rows, ExportFormat format, Path file, Progress progress) {
    SourceGuard.refuseSource(project, file);
    Table table = rows == null ? outcome.table() : outcome.table().select(rows);
    Report.Sheet sheet = new Report.Sheet(TEXTS.get("sheet.result"), table);
    if (format != ExportFormat.XLSX) {
      Exporter.write(new Report(List.of(sheet)), format, file, progress);
      return;
    }
    Progress preparing = progress.part(0, 0.1);
    List<Report.Sheet> sheets = new ArrayList<>(outcome.sheets(sheet, preparing));
    List<Problem> problems = problems(preparing);
    if (!problems.isEmpty()) {
      sheets.add(new Report.Sheet(TEXTS.get("sheet.problems"), Problem.tabulate(problems)));
    }
    sheets.add(
        new Report.Sheet(TEXTS.get("sheet.settings"), settings(table.rowCount(), preparing)));
    Exporter.write(new Report(sheets), format, file, progress.part(0.1, 1));
  }

  private Table settings(int exportedRows, Progress progress) {
    SettingLines lines =
        new SettingLines().add(TEXTS.get("analysis"), Cell.ofText(project.active().label()));
    for (Slot slot : project.analysis().slots()) {
      Source source = project.sources().get(slot);
      if (source != null && inputs.has(slot)) {
        lines.add(
            slot,
            source.files().size() > 1
                ? namesOf(source)
                : inputs.get(slot).origins().source().describe());
      }
    }
    outcome.describe(lines);
    lines.add(RecordField.ZONE, project.zone().getId());
    int allRows = outcome.table().rowCount();
    lines.add(
        TEXTS.get("rows"),
        Cell.ofText(
            exportedRows == allRows
                ? TEXTS.get("rows.all", allRows)
                : TEXTS.get("rows.filtered", exportedRows, allRows)));
    lines.add(TEXTS.get("badRecords"), Cell.ofNumber(outcome.badRecords().size()));
    Totals totals = outcome.totals(progress);
    for (Total total : totals.figures()) {
      lines.add(
          TEXTS.get(total.value() instanceof Cell.Elapsed ? "total.hours" : "total", total.label()),
          total.value());
    }
    return lines.add(TEXTS.get("total.note"), Cell.ofText(totals.note())).toTable();
  }

  private static String namesOf(Source source) {
    return source.files().stream()
        .map(file -> String.valueOf(file.getFileName()))
        .collect(Collectors.joining(", "));
  }
}
