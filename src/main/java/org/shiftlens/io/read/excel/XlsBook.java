package org.shiftlens.io.read.excel;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.FormulaError;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.SheetVisibility;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.CellSet;
import org.shiftlens.io.read.Rows;
import org.shiftlens.table.Names;

/** A workbook of Excel 97 to 2003. With 65,536 rows a sheet at most, it is read whole. */
final class XlsBook implements Book {
  private final HSSFWorkbook workbook;
  private final Map<Short, NumberStyle> styles = new HashMap<>();

  XlsBook(HSSFWorkbook workbook) {
    this.workbook = workbook;
  }

  @Override
  public List<Tab> tabs() {
    return IntStream.range(0, workbook.getNumberOfSheets())
        .mapToObj(
            index ->
                new Tab(
                    workbook.getSheetName(index),
                    workbook.getSheetVisibility(index) == SheetVisibility.VISIBLE))
        .toList();
  }

  @Override
  public Cursor open(Tab tab) {
    return new SheetCursor(workbook.getSheet(tab.name()));
  }

  @Override
  public void close() throws IOException {
    workbook.close();
  }

  private static CellType typeOf(Cell cell) {
    return cell.getCellType() == CellType.FORMULA
        ? cell.getCachedFormulaResultType()
        : cell.getCellType();
  }

  private String textOf(Cell cell) {
    return switch (typeOf(cell)) {
      case STRING -> Names.trim(cell.getStringCellValue());
      case NUMERIC ->
          styleOf(cell)
              .text(
                  cell.getNumericCellValue(),
                  workbook.getInternalWorkbook().isUsing1904DateWindowing());
      case BOOLEAN -> Boolean.toString(cell.getBooleanCellValue());
      case ERROR ->
          FormulaError.isValidCode(cell.getErrorCellValue())
              ? FormulaError.forInt(cell.getErrorCellValue()).getString()
              : "#N/A";
      default -> "";
    };
  }

  private NumberStyle styleOf(Cell cell) {
    return styles.computeIfAbsent(
        cell.getCellStyle().getDataFormat(),
        id -> NumberStyle.of(id, cell.getCellStyle().getDataFormatString()));
  }

  private final class SheetCursor implements Cursor {
    private final Sheet sheet;
    private final Iterator<Row> rows;
    private final CellSet hiddenDates = new CellSet();
    private int number;

    SheetCursor(Sheet sheet) {
      this.sheet = sheet;
      rows = sheet.iterator();
    }

    @Override
    public String @Nullable [] next() {
      while (rows.hasNext()) {
        Row row = rows.next();
        String[] cells = new String[Math.max(0, row.getLastCellNum())];
        Arrays.setAll(
            cells, column -> row.getCell(column) == null ? "" : read(row.getCell(column)));
        if (!Arrays.stream(cells).allMatch(String::isEmpty)) {
          number = row.getRowNum() + 1;
          return cells;
        }
      }
      return null;
    }

    private String read(Cell cell) {
      String text = textOf(cell);
      if (typeOf(cell) == CellType.NUMERIC && styleOf(cell).hidesDateOf(text)) {
        hiddenDates.add(cell.getColumnIndex(), cell.getRowIndex() + 1);
      }
      return text;
    }

    @Override
    public int number() {
      return number;
    }

    @Override
    public double share() {
      return number / (sheet.getLastRowNum() + 1.0);
    }

    @Override
    public CellSet hiddenDates() {
      return hiddenDates;
    }

    @Override
    public List<Rows.Merge> merges() {
      return sheet.getMergedRegions().stream()
          .map(
              area ->
                  new Rows.Merge(
                      area.getFirstColumn(),
                      area.getLastColumn(),
                      area.getFirstRow() + 1,
                      area.getLastRow() + 1))
          .toList();
    }
  }
}
