package org.shiftlens.io.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.shiftlens.io.read.Reading.files;
import static org.shiftlens.io.read.Reading.lines;
import static org.shiftlens.io.read.Reading.topics;
import static org.shiftlens.io.read.SampleBooks.addSheet;
import static org.shiftlens.io.read.SampleBooks.newBook;
import static org.shiftlens.io.read.SampleBooks.save;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.namespace.QName;
import org.apache.poi.hssf.record.crypto.Biff8EncryptionKey;
import org.apache.poi.poifs.crypt.EncryptionInfo;
import org.apache.poi.poifs.crypt.EncryptionMode;
import org.apache.poi.poifs.crypt.Encryptor;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.xssf.streaming.SXSSFWorkbook;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.apache.xmlbeans.XmlCursor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openxmlformats.schemas.spreadsheetml.x2006.main.CTCell;
import org.shiftlens.table.Place;
import org.shiftlens.table.Problem;
import org.shiftlens.text.Refusal;
import org.shiftlens.work.Progress;

class WorkbookImportTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"xlsx", "xls"})
  void takesValuesFromSerialsAndFormats(String format) throws IOException {
    Workbook book = newBook(format);
    addSheet(
        book,
        "Times",
        "Case|Value",
        "date|45448@dd.mm.yyyy",
        "hidden time|45448.5@m/d/yy",
        "noise|45448.99998837@m/d/yy h:mm",
        "midnight|45448@m/d/yy h:mm",
        "time|0.3125@hh:mm \"Uhr\"",
        "end of day|1@h:mm",
        "next day|1.25@h:mm AM/PM",
        "elapsed|1.5@[h]:mm",
        "dummy date|0.25@m/d/yy h:mm",
        "typed|21-Oct-14 8:00AM",
        "formula|=45448+1@[$-F800]dddd, mmmm dd, yyyy",
        "error|=1/0",
        "flag|=1=1",
        "joined|=\"a\"&\"b\"",
        "blank|=\"\"",
        "zeros|7@000",
        "hours|7.3@0.00 \"days\"",
        "sum|=0.1+0.2");
    book.getCreationHelper().createFormulaEvaluator().evaluateAll();
    assertThat(lines(files(save(book, folder.resolve("a.csv")))))
        .containsExactly(
            "Case|Value",
            "date|2024-06-05",
            "hidden time|2024-06-05 12:00:00",
            "noise|2024-06-05 23:59:59",
            "midnight|2024-06-05 00:00:00",
            "time|07:30:00",
            "end of day|24:00:00",
            "next day|06:00:00",
            "elapsed|36:00:00",
            "dummy date|06:00:00",
            "typed|2014-10-21 08:00:00",
            "formula|2024-06-06",
            "error|#DIV/0!",
            "flag|true",
            "joined|ab",
            "blank|",
            "zeros|007",
            "hours|7.3",
            "sum|0.3");
  }

  @ParameterizedTest
  @ValueSource(strings = {"xlsx", "xls"})
  void aMergedCellCountsForEachOfItsRows(String format) throws IOException {
    Workbook book = newBook(format);
    Sheet sheet =
        addSheet(
            book,
            "Times",
            "|Timesheet",
            "",
            "|Name|From",
            "|Ada|8:00",
            "||13:00",
            "|Ben|9:00",
            "||10:00");
    sheet.addMergedRegion(CellRangeAddress.valueOf("B1:C1"));
    sheet.addMergedRegion(CellRangeAddress.valueOf("B4:B5"));
    Imported imported = files(save(book, folder.resolve("a")));
    assertThat(lines(imported))
        .containsExactly("Name|From", "Ada|08:00:00", "Ada|13:00:00", "Ben|09:00:00", "|10:00:00");
    assertThat(imported.table().origins().of(2)).isEqualTo(new Place("a", "Times", 6));
  }

  @ParameterizedTest
  @ValueSource(strings = {"xlsx", "xls"})
  void asksWhichSheetIfSeveralHoldAnything(String format) throws IOException {
    Workbook book = newBook(format);
    addSheet(book, "Blank", "|");
    addSheet(book, "May", "Name", "Ada");
    addSheet(book, "June", "Name", "Ben");
    addSheet(book, "Lists", "Name", "Cy");
    book.setSheetHidden(3, true);
    Path file = save(book, folder.resolve("a"));
    assertThat(files(file).sheets()).containsExactly("May", "June");
    assertThat(lines(files(file))).endsWith("Ada");
    assertThat(topics(files(file))).containsExactly(Imported.Topic.SHEET);
    assertThat(lines(sheet(file, "june"))).endsWith("Ben");
    assertThat(sheet(file, "june").questions()).isEmpty();
    assertThatThrownBy(() -> sheet(file, "July"))
        .hasMessage("a has no sheet “July”. Its sheets are: May, June.");
  }

  @Test
  void honoursThe1904SystemAndNamesAFormulaWithoutResult() throws IOException {
    XSSFWorkbook book = new XSSFWorkbook();
    book.getCTWorkbook().getWorkbookPr().setDate1904(true);
    addSheet(book, "Times", "Date|From|To", "35064@m/d/yy|0.5@h:mm|=B2+1");
    assertThat(lines(files(save(book, folder.resolve("a")))))
        .endsWith("2000-01-01|12:00:00|(formula without a saved result)");
  }

  @Test
  void streamsManyRowsOfInlineText() throws IOException {
    Workbook book = new SXSSFWorkbook();
    addSheet(
        book,
        "Times",
        IntStream.range(0, 20_000)
            .mapToObj(
                row -> row == 0 ? "Id|From" : "E" + row + "|8:00" + (row == 19_999 ? "|late" : ""))
            .toArray(String[]::new));
    assertThat(lines(files(save(book, folder.resolve("a")))))
        .hasSize(20_000)
        .startsWith("Id|From|Column 3", "E1|08:00:00|")
        .endsWith("E19999|08:00:00|late");
  }

  @Test
  void asksForThePasswordOfAnXlsx() throws IOException, GeneralSecurityException {
    Path file = folder.resolve("a");
    try (Workbook book = newBook("xlsx");
        POIFSFileSystem parts = new POIFSFileSystem();
        OutputStream out = Files.newOutputStream(file)) {
      addSheet(book, "Times", "Name", "Ada");
      Encryptor encryptor = new EncryptionInfo(EncryptionMode.agile).getEncryptor();
      encryptor.confirmPassword("secret");
      try (OutputStream encrypted = encryptor.getDataStream(parts)) {
        book.write(encrypted);
      }
      parts.writeFilesystem(out);
    }
    assertOpensOnlyWithPassword(file);
  }

  @Test
  void asksForThePasswordOfAnXls() throws IOException {
    Workbook book = newBook("xls");
    addSheet(book, "Times", "Name", "Ada");
    Biff8EncryptionKey.setCurrentUserPassword("secret");
    Path file = save(book, folder.resolve("a"));
    Biff8EncryptionKey.setCurrentUserPassword(null);
    assertOpensOnlyWithPassword(file);
  }

  @ParameterizedTest
  @ValueSource(strings = {"xlsx", "xls"})
  void refusesAWorkbookThatIsCutOff(String format) throws IOException {
    Workbook book = newBook(format);
    addSheet(book, "Times", "Name", "Ada");
    Path file = save(book, folder.resolve("a"));
    byte[] whole = Files.readAllBytes(file);
    Files.write(file, Arrays.copyOf(whole, whole.length / 3));
    assertThatThrownBy(() -> files(file))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("damaged");
  }

  private static void assertOpensOnlyWithPassword(Path file) {
    assertThatThrownBy(() -> files(file))
        .isInstanceOf(PasswordNeeded.class)
        .hasMessageContaining("protected");
    assertThatThrownBy(
            () -> new Importer(ImportChoices.AUTOMATIC, Progress.NONE).read(List.of(file), "guess"))
        .isInstanceOf(PasswordNeeded.class)
        .hasMessageContaining("does not open");
    assertThat(
            lines(
                new Importer(ImportChoices.AUTOMATIC, Progress.NONE).read(List.of(file), "secret")))
        .containsExactly("Name", "Ada");
  }

  private static Imported sheet(Path file, String name) {
    return new Importer(ImportChoices.AUTOMATIC.withSheet(name), Progress.NONE)
        .read(List.of(file), null);
  }

  @ParameterizedTest
  @ValueSource(strings = {"xlsx", "xls"})
  void aShownDateWinsOverAStaleOneBehindATime(String format) throws IOException {
    Imported imported =
        times(
            format,
            "Date|In|Out|Sum",
            "46146@m/d/yy|46000.25@hh:mm|46000.75@hh:mm|1.5@[h]:mm",
            "46147@m/d/yy|46001.75@h:mm AM/PM|1@hh:mm|0.25@[h]:mm",
            "46148@m/d/yy|0.5@hh:mm|46150.5@m/d/yy h:mm|2@[h]:mm");
    assertThat(lines(imported))
        .endsWith(
            "2026-05-04|06:00:00|18:00:00|36:00:00",
            "2026-05-05|18:00:00|24:00:00|06:00:00",
            "2026-05-06|12:00:00|2026-05-08 12:00:00|48:00:00");
    assertThat(imported.table().problems())
        .extracting(Problem::column)
        .containsExactly("In", "Out");
    assertThat(lines(times(format, "Datum|Von|Bis", "46146@m/d/yy|46146.875@hh:mm|46146.25@hh:mm")))
        .endsWith("2026-05-04|21:00:00|06:00:00");
    assertThat(lines(times(format, "Datum|Von|Bis", "46146@m/d/yy|46146.25@hh:mm|46147.75@hh:mm")))
        .endsWith("2026-05-04|06:00:00|18:00:00");
    assertThat(
            lines(
                times(
                    format, "Am|Von", "46146@m/d/yy|40000.25@hh:mm", "46147@m/d/yy|40000.5@hh:mm")))
        .endsWith("2026-05-05|12:00:00");
  }

  @ParameterizedTest
  @ValueSource(strings = {"xlsx", "xls"})
  void aHiddenDateStaysIfNoDayContradictsIt(String format) throws IOException {
    String night = "|46146.875@hh:mm|46147.25@hh:mm";
    for (String first :
        List.of(
            "Name:Ada",
            "Date of birth:30000@m/d/yy",
            "Exported on:46170@m/d/yy",
            "Date:46146@m/d/yy")) {
      String[] column = first.split(":", -1);
      Imported imported = times(format, column[0] + "|In|Out", column[1] + night);
      assertThat(lines(imported).get(1)).endsWith("|2026-05-04 21:00:00|2026-05-05 06:00:00");
      assertThat(imported.table().problems()).isEmpty();
    }
  }

  @Test
  void cellsInIsoFormAreRoundedToTheSecond() throws IOException {
    XSSFWorkbook book = new XSSFWorkbook();
    addSheet(
        book,
        "Times",
        "Date|In|Out|Left|Sum|Seen",
        "1@m/d/yy|1@hh:mm|1@hh:mm|1@m/d/yy h:mm|1@[h]:mm|1@hh:mm");
    List<String> stored =
        List.of(
            "2026-05-03T23:59:59.9999",
            "07:59:59.999",
            "1899-12-31T15:59:59.999",
            "2026-05-04T15:59:59.999",
            "PT29H59M59.9999999997S",
            "2020-01-01T09:00:00.001");
    for (int column = 0; column < stored.size(); column++) {
      CTCell cell = book.getSheetAt(0).getRow(1).getCell(column).getCTCell();
      cell.setV(stored.get(column));
      try (XmlCursor cursor = cell.newCursor()) {
        cursor.setAttributeText(new QName("t"), "d");
      }
    }
    assertThat(lines(files(save(book, folder.resolve("a")))))
        .endsWith("2026-05-04|08:00:00|16:00:00|2026-05-04 16:00:00|30:00:00|09:00:00");
  }

  @Test
  void opensAWorkbookOfManySheets() throws IOException {
    Workbook book = newBook("xlsx");
    for (int number = 1; number <= 1100; number++) {
      addSheet(book, "P" + number, "Name", "E" + number);
    }
    Path file = save(book, folder.resolve("a"));
    Imported imported = sheet(file, "P1100");
    assertThat(lines(imported)).containsExactly("Name", "E1100");
    assertThat(
            new Importer(ImportChoices.AUTOMATIC, Progress.NONE)
                .readSheets(List.of(file), imported.sheets(), null))
        .extracting(each -> each.table().cell(0, 0).text())
        .hasSize(1100)
        .startsWith("E1", "E2");
  }

  @Test
  void namesTheLimitThatAWorkbookIsPast() throws IOException {
    Workbook book = newBook("xlsx");
    addSheet(book, "Times", "Name", "Ada");
    Path file = save(book, folder.resolve("a"));
    try (FileSystem zip = FileSystems.newFileSystem(file)) {
      Path sheet = zip.getPath("xl/worksheets/sheet1.xml");
      Files.writeString(
          sheet,
          Files.readString(sheet).replace("<sheetData>", " ".repeat(20 << 20) + "<sheetData>"));
    }
    assertThatThrownBy(() -> files(file)).hasMessageContaining("more than 500 times its size");
    try (FileSystem zip = FileSystems.newFileSystem(file)) {
      for (int part = 0; part < Limits.WORKBOOK_PARTS; part++) {
        Files.createFile(zip.getPath("xl/p" + part + ".xml"));
      }
    }
    assertThatThrownBy(() -> files(file)).hasMessageContaining("more than 20,000 sheets, pictures");
  }

  private Imported times(String format, String... lines) throws IOException {
    Workbook book = newBook(format);
    addSheet(book, "Times", lines);
    return files(save(book, folder.resolve("a")));
  }
}
