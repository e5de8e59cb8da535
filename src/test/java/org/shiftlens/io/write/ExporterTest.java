package org.shiftlens.io.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.shiftlens.table.Cell;
import org.shiftlens.table.Table;
import org.shiftlens.table.Tables;
import org.shiftlens.text.Language;
import org.shiftlens.text.Refusal;
import org.shiftlens.work.Progress;

class ExporterTest {
  private static final Table SHIFTS =
      Tables.of(
          "shifts", "No.,Name,From,Rate\n007,Zoë,2024-03-05 07:58:04,7.5\n-,=1+1,2024-03-06,-2");
  private static final Report REPORT = new Report(List.of(new Report.Sheet("Result", SHIFTS)));

  @TempDir Path folder;

  @AfterEach
  void restoreLanguage() {
    Language.use(Locale.UK);
  }

  @Test
  void plainCsvIsTheSameInEveryLanguage() throws IOException {
    Language.use(Locale.GERMANY);
    assertThat(Files.readString(export(ExportFormat.CSV)))
        .isEqualTo("No.,Name,From,Rate\n007,Zoë,2024-03-05 07:58:04,7.5\n-,'=1+1,2024-03-06,-2\n");
  }

  @Test
  void csvForExcelFollowsTheLocale() throws IOException {
    Language.use(Locale.GERMANY);
    assertThat(Files.readString(export(ExportFormat.CSV_FOR_EXCEL)))
        .isEqualTo(
            "\uFEFFNo.;Name;From;Rate\n\"=\"\"007\"\"\";Zoë;05.03.2024 07:58:04;7,5\n-;'=1+1;06.03.2024;-2\n");
    Language.use(Locale.US);
    assertThat(Files.readString(export(ExportFormat.CSV_FOR_EXCEL)))
        .contains(",Zoë,03/05/2024 07:58:04,7.5\n");
  }

  @Test
  void workbookOpens() throws IOException {
    try (InputStream in = Files.newInputStream(export(ExportFormat.XLSX));
        XSSFWorkbook workbook = new XSSFWorkbook(in)) {
      assertThat(workbook.getSheet("Result").getRow(1).getCell(1).getStringCellValue())
          .isEqualTo("Zoë");
    }
  }

  @Test
  void clipboardTextIsTabSeparatedAndLocal() {
    Language.use(Locale.GERMANY);
    Table second = SHIFTS.select(new int[] {1});
    assertThat(Exporter.clipboardText(second, false)).isEqualTo("-\t'=1+1\t06.03.2024\t-2");
    assertThat(Exporter.clipboardText(second, true)).startsWith("No.\tName\tFrom\tRate\n-");
  }

  @Test
  void clipboardRefusesTooManyCellsOrTooMuchText() {
    Table longText = Workbooks.column("Note", Cell.ofText("x".repeat(1000)));
    for (Table table : List.of(SHIFTS.select(new int[250_001]), longText.select(new int[60_000]))) {
      assertThatThrownBy(() -> Exporter.clipboardText(table, true))
          .isInstanceOf(Refusal.class)
          .hasMessageContaining("1,000,000 cells and 50 MB");
    }
  }

  @ParameterizedTest
  @EnumSource(ExportFormat.class)
  void cancellingKeepsTheOldFile(ExportFormat format) throws IOException {
    Path file = Files.writeString(folder.resolve("old"), "old");
    Report large = new Report(List.of(new Report.Sheet("Result", SHIFTS.select(new int[300_000]))));
    Progress cancelling =
        fraction -> {
          if (fraction > 0.1) {
            throw new CancellationException();
          }
        };
    assertThatThrownBy(() -> Exporter.write(large, format, Target.file(file), cancelling))
        .isInstanceOf(CancellationException.class);
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("old");
  }

  @Test
  void aClosedOutputIsRefused() throws IOException {
    OutputStream closed = OutputStream.nullOutputStream();
    closed.close();
    for (OutputStream out :
        List.of(closed, new PrintStream(closed, false, StandardCharsets.UTF_8))) {
      assertThatThrownBy(() -> Exporter.writeCsv(SHIFTS, out, Progress.NONE))
          .isInstanceOf(Refusal.class);
    }
  }

  private Path export(ExportFormat format) {
    Path file = folder.resolve("result." + format.extension());
    Exporter.write(REPORT, format, Target.file(file), Progress.NONE);
    return file;
  }
}
