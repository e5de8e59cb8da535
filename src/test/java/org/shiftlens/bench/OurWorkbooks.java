package org.shiftlens.bench;

import java.nio.file.Path;
import java.util.List;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.io.read.Importer;
import org.shiftlens.io.write.ExportFormat;
import org.shiftlens.io.write.Exporter;
import org.shiftlens.io.write.Report;
import org.shiftlens.io.write.Target;
import org.shiftlens.table.Table;
import org.shiftlens.work.Progress;

/**
 * Reads or writes a workbook as Shiftlens does, and prints the seconds that this alone took.
 *
 * <p>Arguments: {@code read WORKBOOK ROWS}, or {@code write CSV WORKBOOK}.
 */
final class OurWorkbooks {
  private OurWorkbooks() {}

  public static void main(String[] arguments) {
    long start = System.nanoTime();
    Table table =
        new Importer(ImportChoices.AUTOMATIC, Progress.NONE)
            .read(List.of(Path.of(arguments[1])), null)
            .table();
    if (arguments[0].equals("write")) {
      start = System.nanoTime();
      Report report = new Report(List.of(new Report.Sheet("Sheet", table)));
      Exporter.write(report, ExportFormat.XLSX, Target.file(Path.of(arguments[2])), Progress.NONE);
    } else if (table.rowCount() != Integer.parseInt(arguments[2])) {
      throw new IllegalStateException("Read " + table.rowCount() + " rows");
    }
    System.out.println((System.nanoTime() - start) / 1e9);
  }
}
