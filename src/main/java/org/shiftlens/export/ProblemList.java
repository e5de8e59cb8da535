package org.shiftlens.export;

import java.util.ArrayList;
import java.util.List;
import org.shiftlens.analysis.Listed;
import org.shiftlens.io.write.Report;
import org.shiftlens.project.Result;
import org.shiftlens.text.Texts;
import org.shiftlens.work.Progress;

/** A result's problems. Its whole workbook opens on them, unless the user has chosen only some. */
public record ProblemList(Result result, Listed listed) implements Tabular {
  @Override
  public Report workbook(Progress progress) {
    Report.Sheet shown =
        new Report.Sheet(Texts.of(ProblemList.class).get("sheet.problems"), listed.table());
    if (listed.filtered()) {
      return new Report(List.of(shown));
    }
    List<Report.Sheet> sheets =
        new ArrayList<>(ResultList.whole(result).workbook(progress).sheets());
    int index = sheets.stream().map(Report.Sheet::name).toList().lastIndexOf(shown.name());
    sheets.set(index, shown);
    return new Report(sheets, index);
  }
}
