package org.shiftlens.export;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.shiftlens.analysis.Excerpt;
import org.shiftlens.analysis.Listed;
import org.shiftlens.analysis.Total;
import org.shiftlens.analysis.Totals;
import org.shiftlens.io.write.Report;
import org.shiftlens.project.Project;
import org.shiftlens.project.ProjectField;
import org.shiftlens.project.Result;
import org.shiftlens.project.Source;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Cell;
import org.shiftlens.table.Place;
import org.shiftlens.table.Problem;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
import org.shiftlens.work.Progress;

/**
 * One of a result's lists. Its workbook has the analysis's sheets, the problems and the settings.
 */
public record ResultList(Result result, Listed listed) implements Tabular {
  private static final Texts TEXTS = Texts.of(ResultList.class);

  /** The rows of the result, all and in their own order. */
  public static ResultList whole(Result result) {
    return new ResultList(result, Listed.whole(result.outcome().table()));
  }

  @Override
  public Report workbook(Progress progress) {
    Excerpt excerpt = result.outcome().excerpt(listed, progress);
    List<Problem> problems = result.problems(progress);
    if (listed.filtered()) {
      problems = result.own(problems, excerpt.sourceRows());
    }
    long badRecords = problems.stream().filter(Problem::isBadRecord).count();
    List<Report.Sheet> sheets = new ArrayList<>(excerpt.report().sheets());
    sheets.add(new Report.Sheet(TEXTS.get("sheet.problems"), Problem.tabulate(problems)));
    sheets.add(
        new Report.Sheet(TEXTS.get("sheet.settings"), settings(badRecords, excerpt.totals())));
    return new Report(sheets, excerpt.report().opensOn());
  }

  private Table settings(long badRecords, Totals totals) {
    Project project = result.project();
    SettingLines lines =
        new SettingLines().add(TEXTS.get("analysis"), Cell.ofText(project.active().label()));
    for (Slot slot : project.analysis().slots()) {
      Source source = project.sources().get(slot);
      Table table = result.inputs().find(slot);
      if (source != null && table != null) {
        lines.add(slot, nameOf(source, table));
      }
    }
    lines.addAll(result.outcome().used(), result.inputs());
    lines.add(ProjectField.ZONE, project.zone().getId());
    lines.add(
        TEXTS.get("rows"),
        Cell.ofText(TEXTS.get(listed.filtered() ? "rows.filtered" : "rows.all", listed.size())));
    lines.add(TEXTS.get("badRecords"), Cell.ofNumber((double) badRecords));
    for (Total total : totals.figures()) {
      lines.add(
          TEXTS.get(total.value() instanceof Cell.Elapsed ? "total.hours" : "total", total.label()),
          total.value());
    }
    return lines.add(TEXTS.get("total.note"), Cell.ofText(totals.note())).toTable();
  }

  /** There may be a file or a sheet for each person, so an excerpt does not name those. */
  private String nameOf(Source source, Table table) {
    List<Path> files = source.files();
    Place first = table.origins().source();
    if (listed.filtered() || result.outcome().scope().isPresent()) {
      return files.size() > 1 ? TEXTS.get("files", files.size()) : first.file();
    }
    return files.size() > 1
        ? files.stream()
            .map(file -> String.valueOf(file.getFileName()))
            .collect(Collectors.joining(", "))
        : first.describe();
  }
}
