package org.shiftlens.io.read;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;

/** Writes small workbooks for tests. */
public final class SampleBooks {
  private SampleBooks() {}

  public static Workbook newBook(String format) {
    return format.equals("xls") ? new HSSFWorkbook() : new XSSFWorkbook();
  }

  /**
   * Cells are separated by bars: {@code 0.5@hh:mm} is a number with its format, {@code =} a
   * formula.
   */
  public static Sheet addSheet(Workbook book, String name, String... lines) {
    Sheet sheet = book.createSheet(name);
    for (int index = 0; index < lines.length; index++) {
      Row row = sheet.createRow(index);
      String[] cells = lines[index].split("\\|", -1);
      for (int column = 0; column < cells.length; column++) {
        fill(row.createCell(column), cells[column].split("@", -1));
      }
    }
    return sheet;
  }

  /** Saves and closes the workbook. */
  public static Path save(Workbook book, Path file) throws IOException {
    try (book;
        OutputStream out = Files.newOutputStream(file)) {
      book.write(out);
    }
    return file;
  }

  private static void fill(Cell cell, String[] valueAndFormat) {
    String value = valueAndFormat[0];
    if (value.startsWith("=")) {
      cell.setCellFormula(value.substring(1));
    } else if (valueAndFormat.length > 1) {
      cell.setCellValue(Double.parseDouble(value));
    } else if (!value.isEmpty()) {
      cell.setCellValue(value);
    }
    if (valueAndFormat.length > 1) {
      Workbook book = cell.getSheet().getWorkbook();
      CellStyle style = book.createCellStyle();
      style.setDataFormat(book.createDataFormat().getFormat(valueAndFormat[1]));
      cell.setCellStyle(style);
    }
  }
}
