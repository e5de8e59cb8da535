package org.shiftlens.io.write;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.shiftlens.io.write.xlsx.XlsxWriter;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.Table;
import org.shiftlens.work.Progress;

/** Writes reports and reads them back with POI's ordinary reader. */
final class Workbooks {
  private Workbooks() {}

  static XSSFWorkbook of(Report.Sheet... sheets) throws IOException {
    return of(new XlsxWriter(new Report(List.of(sheets))));
  }

  static XSSFWorkbook of(XlsxWriter writer) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    writer.write(out, Progress.NONE);
    return new XSSFWorkbook(new ByteArrayInputStream(out.toByteArray()));
  }

  static Table column(String name, Cell... cells) {
    return new Table.Builder("test").add(name, CodedColumn.of(List.of(cells))).build();
  }
}
