package org.shiftlens.io.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.DateUtil;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.xssf.usermodel.XSSFCell;
import org.apache.poi.xssf.usermodel.XSSFRow;
import org.apache.poi.xssf.usermodel.XSSFSheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.shiftlens.io.read.Reading;
import org.shiftlens.io.write.xlsx.XlsxWriter;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.DurationColumn;
import org.shiftlens.table.StampColumn;
import org.shiftlens.table.Table;
import org.shiftlens.table.Tables;
import org.shiftlens.table.values.TimeRole;
import org.shiftlens.text.Refusal;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Stamps;

class XlsxWriterTest {
  private static final Table DAYS = Tables.of("days", "Name,Hours\nAda,1\nBo,2\nCy,3\nDi,4\nEd,5");

  @Test
  void valuesKeepTheirTypes() throws IOException {
    Table table =
        new Table.Builder("test")
            .addAll(
                Tables.of(
                    "test",
                    "A,B,C,D,E,F,G,H\n2024-03-31,2024-03-31 07:58:04,08:00,24:00,,-7.5,007,1899-01-01"))
            .add("I", CodedColumn.of(List.of(new Cell.Flag(true))))
            .add("J", new StampColumn(new long[] {Stamps.time(-Millis.HOUR)}, List.of()))
            .build();
    XSSFRow row = sheetOf(table).getRow(1);
    assertThat(row.getCell(0).getCellStyle().getDataFormatString()).isEqualTo("dd/mm/yyyy");
    assertThat(row.getCell(0).getLocalDateTimeCellValue()).isEqualTo("2024-03-31T00:00");
    assertThat(DateUtil.isCellDateFormatted(row.getCell(1))).isTrue();
    assertThat(row.getCell(1).getLocalDateTimeCellValue()).isEqualTo("2024-03-31T07:58:04");
    assertThat(row.getCell(2).getNumericCellValue()).isEqualTo(8.0 / 24);
    assertThat(row.getCell(3).getNumericCellValue()).isEqualTo(1);
    assertThat(row.getCell(3).getCellStyle().getDataFormatString()).isEqualTo("[h]:mm");
    assertThat(row.getCell(4).getCellType()).isEqualTo(CellType.BLANK);
    assertThat(row.getCell(5).getNumericCellValue()).isEqualTo(-7.5);
    assertThat(row.getCell(6).getStringCellValue()).isEqualTo("007");
    assertThat(row.getCell(7).getStringCellValue()).isEqualTo("1899-01-01");
    assertThat(row.getCell(8).getBooleanCellValue()).isTrue();
    assertThat(row.getCell(9).getStringCellValue()).isEqualTo("-01:00:00");
  }

  @Test
  void durationsAreUnroundedHours() throws IOException {
    long[] millis =
        new Random(5).longs(500, -200_000, 200_000).map(s -> s * Millis.SECOND).toArray();
    XSSFSheet sheet =
        sheetOf(
            new Table.Builder("test")
                .add("Hours", new DurationColumn(500, row -> millis[row]))
                .build());
    for (int row = 0; row < millis.length; row++) {
      assertThat(sheet.getRow(row + 1).getCell(0).getNumericCellValue())
          .isEqualTo(millis[row] / 3.6e6);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "=1+1",
        " a ",
        "a\r\nb\tc",
        "\u0000\u001b\uffff",
        "_x000D_",
        "_x005F_x000D_",
        "_x0041\r",
        "<&]]>",
        "😀\ud800"
      })
  void textComesBackTheSame(String text) throws IOException {
    for (var row : sheetOf(Workbooks.column(text, Cell.ofText(text)))) {
      assertThat(row.getCell(0).getCellType()).isEqualTo(CellType.STRING);
      assertThat(row.getCell(0).getStringCellValue()).isEqualTo(text);
    }
  }

  @Property(seed = "13", tries = 15)
  void anyTextComesBackTheSame(@ForAll String text) throws IOException {
    assertThat(
            sheetOf(Workbooks.column("A", Cell.ofText(text)))
                .getRow(1)
                .getCell(0)
                .getStringCellValue())
        .isEqualTo(text);
  }

  @Test
  void anOverLongCellSaysThatItWasCut() throws IOException {
    XSSFCell cell =
        sheetOf(Workbooks.column("A", Cell.ofText("x".repeat(40_000)))).getRow(1).getCell(0);
    assertThat(cell.getStringCellValue())
        .hasSize(32_767)
        .contains("cannot hold all 40,000 characters");
  }

  @Test
  void longTextWrapsInATallerRow() throws IOException {
    XSSFSheet sheet = sheetOf(Workbooks.column("A", Cell.ofText("word ".repeat(30))));
    assertThat(sheet.getColumnWidth(0) / 256).isEqualTo(62);
    assertThat(sheet.getRow(1).getCell(0).getCellStyle().getWrapText()).isTrue();
    assertThat(sheet.getRow(1).getHeightInPoints()).isEqualTo(45);
  }

  @Test
  void aPlainSheetIsReadyToFilterAndPrint() throws IOException {
    XSSFSheet sheet = sheetOf(DAYS);
    assertThat(sheet.getRow(0).getCell(0).getCellStyle().getFont().getBold()).isTrue();
    assertThat(sheet.getPaneInformation().getHorizontalSplitPosition()).isEqualTo((short) 1);
    assertThat(sheet.getCTWorksheet().getAutoFilter().getRef()).isEqualTo("A1:B6");
    assertThat(sheet.getCTWorksheet().getDimension().getRef()).isEqualTo("A1:B6");
    assertThat(sheet.getRepeatingRows().formatAsString()).isEqualTo("1:1");
    assertThat(sheet.getPrintSetup().getLandscape()).isTrue();
    assertThat(sheet.getFitToPage()).isTrue();
    assertThat(sheet.getFooter().getRight()).isEqualTo("Page &P of &N");
  }

  @Test
  void aLayoutAddsHeadingTintsAndTotals() throws IOException {
    SheetLayout layout =
        SheetLayout.PLAIN
            .withTitle("March")
            .withNotes(List.of("In hours"))
            .withFrozenColumns(1)
            .withoutFilter()
            .withTotals(List.of(Cell.ofText("Total"), Cell.ofNumber(15)))
            .withTints((row, column) -> row == 1 && column == 1 ? Tint.MISSING : Tint.NONE);
    XSSFSheet sheet = Workbooks.of(new Report.Sheet("Days", DAYS, layout)).getSheetAt(0);
    assertThat(firstColumn(sheet))
        .containsExactly("March", "In hours", "Name", "Ada", "Bo", "Cy", "Di", "Ed", "Total");
    assertThat(sheet.getPaneInformation().getHorizontalSplitPosition()).isEqualTo((short) 4);
    assertThat(sheet.getPaneInformation().getVerticalSplitPosition()).isEqualTo((short) 1);
    assertThat(sheet.getCTWorksheet().isSetAutoFilter()).isFalse();
    assertThat(sheet.getRow(5).getCell(1).getCellStyle().getFillForegroundColorColor().getARGBHex())
        .isEqualTo("FFF0BF99");
    assertThat(sheet.getRow(5).getCell(0).getCellStyle().getFillForegroundColorColor()).isNull();
    assertThat(sheet.getRow(9).getCell(1).getCellStyle().getFont().getBold()).isTrue();
  }

  @Test
  void rowsPastTheLimitGoOnFurtherSheets() throws IOException {
    SheetLayout layout = SheetLayout.PLAIN.withTotals(List.of(Cell.ofText("Total")));
    XSSFWorkbook workbook =
        Workbooks.of(
            new XlsxWriter(new Report(List.of(new Report.Sheet("Days", DAYS, layout))), 6));
    assertThat(workbook).extracting(Sheet::getSheetName).containsExactly("Days", "Days (2)");
    assertThat(firstColumn(workbook.getSheetAt(0))).containsExactly("Name", "Ada", "Bo", "Cy");
    assertThat(firstColumn(workbook.getSheetAt(1))).containsExactly("Name", "Di", "Ed", "Total");
    assertThat(workbook.getSheetAt(1).getCTWorksheet().getAutoFilter().getRef()).isEqualTo("A1:B3");
  }

  @Test
  void sheetNamesAreLegalAndDistinct() throws IOException {
    Report.Sheet[] sheets =
        Stream.of(
                "03/2024", "'Ada's'", "", "x".repeat(40), "X".repeat(40), "History", "Nacht, früh")
            .map(name -> new Report.Sheet(name, DAYS.select(new int[0])))
            .toArray(Report.Sheet[]::new);
    assertThat(Workbooks.of(sheets))
        .extracting(Sheet::getSheetName)
        .containsExactly(
            "03 2024",
            "Ada's",
            "_",
            "x".repeat(31),
            "X".repeat(27) + " (2)",
            "History (2)",
            "Nacht, früh");
  }

  @Test
  void tooManyColumnsAreRefused() {
    Table.Builder wide = new Table.Builder("wide");
    IntStream.rangeClosed(0, 16_384).forEach(index -> wide.add("C" + index, DAYS.column(0)));
    assertThatThrownBy(() -> sheetOf(wide.build()))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("16,385 columns");
  }

  private static XSSFSheet sheetOf(Table table) throws IOException {
    return Workbooks.of(new Report.Sheet("Result", table)).getSheetAt(0);
  }

  private static List<String> firstColumn(Sheet sheet) {
    return StreamSupport.stream(sheet.spliterator(), false)
        .map(row -> row.getCell(0).getStringCellValue())
        .toList();
  }

  @Test
  void columnsThatOnlyLookLikeValuesKeepTheirSpelling() throws IOException {
    Table table =
        Reading.text(
                """
   Id,Centre,Version,Slot,Note,Hours,Day,Time,Card
   007,4.2.10,1.10,8am,8am,7.50,04.05.2026,7:30,123456789012345
   008,4.2.11,1.9,9:30am,2026-05-04 08:00,8.00,5-May-26,8:00 PM,2
   """)
            .table();
    XSSFSheet sheet = sheetOf(table);
    assertThat(
            IntStream.range(0, 5)
                .mapToObj(column -> sheet.getRow(1).getCell(column).getStringCellValue()))
        .containsExactly("007", "4.2.10", "1.10", "8am", "8am");
    assertThat(sheet.getRow(2).getCell(2).getStringCellValue()).isEqualTo("1.9");
    XSSFRow row = sheet.getRow(1);
    assertThat(row.getCell(5).getNumericCellValue()).isEqualTo(7.5);
    assertThat(row.getCell(5).getCellStyle().getDataFormatString()).isEqualTo("0.00");
    assertThat(row.getCell(6).getLocalDateTimeCellValue()).isEqualTo("2026-05-04T00:00");
    assertThat(row.getCell(7).getNumericCellValue()).isEqualTo(7.5 / 24);
    assertThat(row.getCell(8).getCellStyle().getDataFormatString()).isEqualTo("0");
    Table used = table.withColumn(3, TimeRole.TIME_OF_DAY.read(table.column(3)));
    assertThat(sheetOf(used).getRow(1).getCell(3).getNumericCellValue()).isEqualTo(8.0 / 24);
  }

  @Test
  void sheetsAndTheirNamesFollowTheSchemaOfWorkbooks() throws IOException {
    SheetLayout layout =
        SheetLayout.PLAIN
            .withTitle("March")
            .withNotes(List.of("In hours"))
            .withFrozenColumns(1)
            .withTotals(List.of(Cell.ofText("Total")))
            .withTints((row, column) -> Tint.LEAVE);
    XSSFWorkbook workbook =
        Workbooks.of(
            new XlsxWriter(
                new Report(
                    List.of(
                        new Report.Sheet("Empty", new Table.Builder("").build()),
                        new Report.Sheet("Ada's \"R&D\" 5%", DAYS, layout)),
                    1)));
    assertThat(workbook.getCTWorkbook().validate()).isTrue();
    assertThat(workbook.getSheetAt(0).getRow(0).getPhysicalNumberOfCells()).isZero();
    XSSFSheet sheet = workbook.getSheet("Ada's \"R&D\" 5%");
    assertThat(sheet.getCTWorksheet().validate()).isTrue();
    assertThat(workbook.getAllNames())
        .extracting(name -> name.getRefersToFormula())
        .contains("'Ada''s \"R&D\" 5%'!$A$4:$B$9");
    assertThat(sheet.getRepeatingColumns().formatAsString()).isEqualTo("A:A");
    assertThat(workbook.getActiveSheetIndex()).isEqualTo(1);
    assertThat(workbook).extracting(Sheet::isSelected).containsExactly(false, true);
  }

  @Test
  void textThatLooksLikeAFormulaStaysTextWhenItIsEdited() throws IOException {
    XSSFSheet sheet = sheetOf(Workbooks.column("A", Cell.ofText("=1+1"), Cell.ofText("Ada")));
    assertThat(sheet)
        .extracting(row -> row.getCell(0).getCellStyle().getQuotePrefixed())
        .containsExactly(true, true, false);
  }
}
