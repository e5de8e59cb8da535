import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.stream.Stream;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.xssf.streaming.SXSSFWorkbook;
import org.dhatim.fastexcel.Worksheet;
import org.dhatim.fastexcel.reader.ReadableWorkbook;

/**
 * Reads or writes a workbook with another library, and prints the seconds it took. It stands apart
 * from the test sources, since the project does not depend on fastexcel.
 *
 * <p>Arguments: {@code read WORKBOOK ROWS}, or {@code sxssf|fastexcel|shared|xls CSV WORKBOOK}.
 */
class ExcelPeer {
  public static void main(String[] arguments) throws IOException {
    String job = arguments[0];
    Path source = Path.of(arguments[1]);
    List<Object[]> rows = job.equals("read") ? List.of() : cellsOf(source);
    long start = System.nanoTime();
    if (job.equals("read")) {
      read(source, Integer.parseInt(arguments[2]));
    } else {
      try (OutputStream out = Files.newOutputStream(Path.of(arguments[2]))) {
        switch (job) {
          case "fastexcel" -> writeFast(rows, out);
          case "sxssf" -> write(new SXSSFWorkbook(), rows, out);
          // With a table of shared strings, as Excel saves a workbook.
          case "shared" -> write(new SXSSFWorkbook(null, 100, false, true), rows, out);
          case "xls" -> write(new HSSFWorkbook(), rows, out);
          default -> throw new IllegalArgumentException(job);
        }
      }
    }
    System.out.println((System.nanoTime() - start) / 1e9);
  }

  private static void read(Path file, int expected) throws IOException {
    try (ReadableWorkbook book = new ReadableWorkbook(file.toFile());
        var rows = book.getFirstSheet().openStream()) {
      long filled = rows.filter(row -> row.getCell(0).getValue() != null).count();
      if (filled != expected + 1) {
        throw new IllegalStateException("Read " + filled + " rows");
      }
    }
  }

  private static void write(Workbook book, List<Object[]> rows, OutputStream out)
      throws IOException {
    try (book) {
      CellStyle stamp = book.createCellStyle();
      stamp.setDataFormat(book.createDataFormat().getFormat("yyyy-mm-dd hh:mm:ss"));
      Sheet sheet = book.createSheet();
      for (int r = 0; r < rows.size(); r++) {
        Row row = sheet.createRow(r);
        for (int c = 0; c < rows.get(r).length; c++) {
          Cell cell = row.createCell(c);
          Object value = rows.get(r)[c];
          if (value instanceof LocalDateTime time) {
            cell.setCellValue(time);
            cell.setCellStyle(stamp);
          } else if (value instanceof Double number) {
            cell.setCellValue(number);
          } else {
            cell.setCellValue((String) value);
          }
        }
      }
      book.write(out);
    }
  }

  /** At its fastest: the lightest compression, and no styles. */
  private static void writeFast(List<Object[]> rows, OutputStream out) throws IOException {
    try (var book = new org.dhatim.fastexcel.Workbook(out, "Benchmark", "1.0")) {
      book.setCompressionLevel(1);
      Worksheet sheet = book.newWorksheet("Sheet");
      for (int r = 0; r < rows.size(); r++) {
        for (int c = 0; c < rows.get(r).length; c++) {
          Object value = rows.get(r)[c];
          if (value instanceof LocalDateTime time) {
            sheet.value(r, c, time);
          } else if (value instanceof Double number) {
            sheet.value(r, c, number);
          } else {
            sheet.value(r, c, (String) value);
          }
        }
        if (r % 1000 == 999) {
          sheet.flush();
        }
      }
    }
  }

  private static List<Object[]> cellsOf(Path csv) throws IOException {
    try (Stream<String> lines = Files.lines(csv)) {
      return lines.map(line -> Stream.of(line.split(",")).map(ExcelPeer::typed).toArray()).toList();
    }
  }

  private static Object typed(String text) {
    if (!Character.isDigit(text.charAt(0))) {
      return text;
    }
    if (text.contains(" ")) {
      return LocalDateTime.parse(text.replace(' ', 'T'));
    }
    return text.contains(":") ? text : Double.valueOf(text);
  }
}
