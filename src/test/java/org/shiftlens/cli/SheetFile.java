package org.shiftlens.cli;

import com.opencsv.CSVWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;

/** The ways in which people save the same cells. */
enum SheetFile {
  COMMAS,
  /** With semicolons, in Windows-1252 and in capitals, and with dates as in Germany. */
  CAPITALS,
  /** Dates, times and numbers are stored as such. */
  WORKBOOK,
  TEXT_WORKBOOK;

  /** A cell that is merged with the one to its left, or above it. */
  static final Set<String> MERGED = Set.of("<", "^");

  boolean hasSheets() {
    return this == WORKBOOK || this == TEXT_WORKBOOK;
  }

  Path write(Path folder, String name, Map<String, List<List<String>>> sheets) throws IOException {
    Path file = folder.resolve(name + (hasSheets() ? ".xlsx" : ".csv"));
    if (hasSheets()) {
      writeBook(file, sheets);
    } else {
      writeText(file, sheets.values().iterator().next());
    }
    return file;
  }

  private void writeText(Path file, List<List<String>> rows) throws IOException {
    int width = rows.stream().mapToInt(List::size).max().orElseThrow();
    Writer out =
        Files.newBufferedWriter(
            file, this == COMMAS ? StandardCharsets.UTF_8 : Charset.forName("windows-1252"));
    try (CSVWriter csv = new CSVWriter(out, this == COMMAS ? ',' : ';', '"', '"', "\r\n")) {
      for (List<String> row : rows) {
        csv.writeNext(
            IntStream.range(0, width)
                .mapToObj(column -> column < row.size() ? row.get(column) : "")
                .map(
                    text ->
                        this == COMMAS
                            ? text
                            : text.toUpperCase(Locale.ROOT)
                                .replaceFirst("^(\\d{4})-(\\d\\d)-(\\d\\d)$", "$3.$2.$1"))
                .toArray(String[]::new),
            false);
      }
    }
  }

  private void writeBook(Path file, Map<String, List<List<String>>> sheets) throws IOException {
    try (Workbook book = new XSSFWorkbook();
        OutputStream out = Files.newOutputStream(file)) {
      CellStyle date = style(book, "ddd dd.mm.");
      CellStyle time = style(book, "hh:mm");
      sheets.forEach(
          (name, rows) -> {
            Sheet sheet = book.createSheet(name);
            for (int row = 0; row < rows.size(); row++) {
              Row cells = sheet.createRow(row);
              for (int column = 0; column < rows.get(row).size(); column++) {
                if (!MERGED.contains(rows.get(row).get(column))) {
                  set(cells.createCell(column), rows.get(row).get(column), date, time);
                  merge(sheet, rows, row, column);
                }
              }
            }
          });
      book.write(out);
    }
  }

  private void set(Cell cell, String text, CellStyle date, CellStyle time) {
    if (this == WORKBOOK && text.matches("\\d{4}-\\d\\d-\\d\\d|\\d\\d\\.\\d\\d\\.\\d{4}")) {
      cell.setCellValue(
          LocalDate.parse(text.replaceFirst("(\\d\\d)\\.(\\d\\d)\\.(\\d{4})", "$3-$2-$1")));
      cell.setCellStyle(date);
    } else if (this == WORKBOOK && text.matches("[0-2]?\\d:\\d\\d")) {
      cell.setCellValue(
          LocalTime.parse(text.length() == 4 ? "0" + text : text).toSecondOfDay() / 86_400.0);
      cell.setCellStyle(time);
    } else if (this == WORKBOOK && text.matches("\\d+([.,]\\d+)?")) {
      cell.setCellValue(Double.parseDouble(text.replace(',', '.')));
    } else if (!text.isEmpty()) {
      cell.setCellValue(text);
    }
  }

  private static void merge(Sheet sheet, List<List<String>> rows, int row, int column) {
    int right = (int) rows.get(row).stream().skip(column + 1L).takeWhile("<"::equals).count();
    int down =
        (int)
            rows.stream()
                .skip(row + 1L)
                .takeWhile(cells -> column < cells.size() && cells.get(column).equals("^"))
                .count();
    if (right + down > 0) {
      sheet.addMergedRegion(new CellRangeAddress(row, row + down, column, column + right));
    }
  }

  private static CellStyle style(Workbook book, String format) {
    CellStyle style = book.createCellStyle();
    style.setDataFormat(book.createDataFormat().getFormat(format));
    return style;
  }
}
