package org.shiftlens.export;

import java.util.List;
import org.shiftlens.analysis.Listed;
import org.shiftlens.io.write.Report;
import org.shiftlens.work.Progress;

/** A list to export: CSV holds it alone, and a workbook opens on it. */
public interface Tabular {
  Listed listed();

  Report workbook(Progress progress);

  /** A list that has a workbook to itself. */
  record Alone(String name, Listed listed) implements Tabular {
    @Override
    public Report workbook(Progress progress) {
      return new Report(List.of(new Report.Sheet(name, listed.table())));
    }
  }
}
