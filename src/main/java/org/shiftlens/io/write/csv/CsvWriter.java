package org.shiftlens.io.write.csv;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import org.shiftlens.io.write.print.Bytes;
import org.shiftlens.io.write.print.Printer;
import org.shiftlens.io.write.print.Printers;
import org.shiftlens.io.write.print.RowPipeline;
import org.shiftlens.table.Cell;
import org.shiftlens.table.Table;
import org.shiftlens.work.Progress;

/** Writes a table as lines of separated cells, in UTF-8. */
public record CsvWriter(CsvSyntax syntax) {
  public static CsvWriter plain() {
    return new CsvWriter(new CsvSyntax(','));
  }

  public static CsvWriter forExcel(Locale locale) {
    return new CsvWriter(new LocalCsvSyntax(LocalCsvSyntax.listSeparator(locale), locale));
  }

  public static CsvWriter forClipboard(Locale locale) {
    return new CsvWriter(new LocalCsvSyntax('\t', locale));
  }

  public void write(Table table, boolean withHeader, OutputStream out, Progress progress)
      throws IOException {
    if (table.columnCount() == 0) {
      return;
    }
    if (withHeader) {
      Bytes header = new Bytes();
      table.names().forEach(name -> syntax.cell(Cell.ofText(name), header));
      endLine(header);
      header.writeTo(out);
    }
    Printer line = Printer.inTurn(List.of(new Printers(syntax).of(table), CsvWriter::endLines));
    RowPipeline.write(line, table.rowCount(), table.columnCount(), out, progress);
  }

  private static void endLines(int[] rows, Bytes[] lines) {
    for (int at = 0; at < rows.length; at++) {
      endLine(lines[at]);
    }
  }

  private static void endLine(Bytes line) {
    line.dropLast();
    if (line.size() == 0) {
      // Readers skip an empty line, which would lose the row.
      line.add("\"\"");
    }
    line.add('\n');
  }
}
