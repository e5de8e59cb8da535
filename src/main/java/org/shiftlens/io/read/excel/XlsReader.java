package org.shiftlens.io.read.excel;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.FormulaError;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.SheetVisibility;
import org.shiftlens.table.Names;

/** Reads a workbook of Excel 97 to 2003, which POI holds whole. */
final class XlsReader {
  private final boolean from1904;
  private final Map<Short, NumberStyle> styles = new HashMap<>();

  private XlsReader(boolean from1904) {
    this.from1904 = from1904;
  }

  static Book read(HSSFWorkbook workbook, Path file) throws IOException {
    XlsReader reader = new XlsReader(workbook.getInternalWorkbook().isUsing1904DateWindowing());
    HeldBook book = new HeldBook(file);
    for (int index = 0; index < workbook.getNumberOfSheets(); index++) {
      boolean visible = workbook.getSheetVisibility(index) == SheetVisibility.VISIBLE;
      reader.fill(book.add(workbook.getSheetName(index), visible), workbook.getSheetAt(index));
    }
    return book;
  }

  private void fill(HeldBook.Page page, Sheet sheet) throws IOException {
    int next = 0;
    for (Row row : sheet) {
      page.endRow(row.getRowNum() - next);
      row.forEach(cell -> put(page, cell));
      page.endRow(1);
      next = row.getRowNum() + 1;
    }
    sheet.getMergedRegions().forEach(area -> page.merge(Book.mergeOf(area)));
  }

  private void put(HeldBook.Page page, Cell cell) {
    CellType type =
        cell.getCellType() == CellType.FORMULA
            ? cell.getCachedFormulaResultType()
            : cell.getCellType();
    String text =
        switch (type) {
          case STRING -> Names.trim(cell.getStringCellValue());
          case NUMERIC -> styleOf(cell).text(cell.getNumericCellValue(), from1904);
          case BOOLEAN -> Boolean.toString(cell.getBooleanCellValue());
          case ERROR ->
              FormulaError.isValidCode(cell.getErrorCellValue())
                  ? FormulaError.forInt(cell.getErrorCellValue()).getString()
                  : "#N/A";
          default -> "";
        };
    page.put(cell.getColumnIndex(), text);
    if (type == CellType.NUMERIC && styleOf(cell).hidesDateOf(text)) {
      page.hideDate(cell.getColumnIndex());
    }
  }

  private NumberStyle styleOf(Cell cell) {
    return styles.computeIfAbsent(
        cell.getCellStyle().getDataFormat(),
        id -> NumberStyle.of(id, cell.getCellStyle().getDataFormatString()));
  }
}
