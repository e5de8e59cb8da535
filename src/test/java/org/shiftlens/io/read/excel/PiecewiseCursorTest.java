package org.shiftlens.io.read.excel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Named.named;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.shiftlens.io.read.Reading;
import org.shiftlens.io.read.Rows;

/** A sheet of many pieces gives the same rows however its XML is written. */
class PiecewiseCursorTest {
  private static final int ROWS = 30_000;
  private static final String SHEET = "xl/worksheets/sheet1.xml";

  @TempDir Path folder;

  static Stream<Named<UnaryOperator<String>>> spellings() {
    return Stream.of(
        named("as Excel writes it", xml -> xml),
        named(
            "with numbers only where rows are skipped",
            xml -> xml.replaceAll("<row r=\"\\d*[2-9]\">", "<row>")),
        named(
            "with such rows only far down",
            xml -> xml.replaceAll("<row r=\"2\\d{3}[2-9]\">", "<row>")),
        named(
            "with ends of rows in comments", xml -> xml.replace("</row>", "</row><!-- </row> -->")),
        named(
            "with a prefix",
            xml -> xml.replaceAll("<(/?)(?=\\w)", "<$1x:").replace("xmlns=", "xmlns:x=")),
        named(
            "with a long opening",
            xml -> xml.replace("<sheetData>", " ".repeat(99_999) + "<sheetData>")));
  }

  @ParameterizedTest
  @MethodSource("spellings")
  void givesEveryRowInItsPlace(UnaryOperator<String> spelling) throws IOException {
    try (Book book = Books.open(save(spelling), true, null);
        Book.Cursor cursor = book.open(book.tabs().get(0))) {
      List<String> rows = new ArrayList<>();
      for (String[] cells = cursor.next(); cells != null; cells = cursor.next()) {
        rows.add(cursor.number() + " " + String.join("|", cells));
      }
      assertThat(rows)
          .isEqualTo(
              numbers().mapToObj(row -> row + " Zoë " + row + "||2026-05-04 12:00:00").toList());
      assertThat(
              IntStream.rangeClosed(1, ROWS)
                  .filter(row -> cursor.hiddenDates().contains(2, row))
                  .toArray())
          .isEqualTo(numbers().toArray());
      assertThat(cursor.merges()).containsExactly(new Rows.Merge(0, 0, 1, 2));
    }
  }

  @Test
  void refusesDamageFarDown() throws IOException {
    Path file = save(xml -> xml.replace("<row r=\"20001\">", "<row r=\"20001\"><c>"));
    assertThatThrownBy(() -> Reading.files(file)).hasMessageContaining("damaged");
  }

  /** Every tenth row is empty. */
  private static IntStream numbers() {
    return IntStream.rangeClosed(1, ROWS).filter(row -> row % 10 != 0);
  }

  private Path save(UnaryOperator<String> spelling) throws IOException {
    Path file = folder.resolve("a.xlsx");
    try (Workbook book = new XSSFWorkbook();
        OutputStream out = Files.newOutputStream(file)) {
      book.createSheet();
      book.createCellStyle().setDataFormat(book.createDataFormat().getFormat("hh:mm"));
      book.write(out);
    }
    String xml =
        numbers()
            .mapToObj(
                row ->
                    "<row r=\""
                        + row
                        + "\"><c t=\"inlineStr\"><is><t>Zoë "
                        + row
                        + "</t></is></c><c/><c s=\"1\"><v>46146.5</v></c></row>")
            .collect(
                Collectors.joining(
                    "",
                    "<worksheet xmlns=\"urn:sheet\"><sheetData>",
                    "</sheetData><mergeCells><mergeCell ref=\"A1:A2\"/></mergeCells></worksheet>"));
    try (FileSystem zip = FileSystems.newFileSystem(file)) {
      Files.writeString(zip.getPath(SHEET), spelling.apply(xml));
    }
    return file;
  }
}
