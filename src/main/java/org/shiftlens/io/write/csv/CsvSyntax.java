package org.shiftlens.io.write.csv;

import com.opencsv.RFC4180ParserBuilder;
import org.shiftlens.io.write.print.Bytes;
import org.shiftlens.io.write.print.Formulas;
import org.shiftlens.io.write.print.Syntax;
import org.shiftlens.table.Cell;

/** Cells of plain CSV, each followed by the separator. */
class CsvSyntax implements Syntax {
  private final char separator;

  CsvSyntax(char separator) {
    this.separator = separator;
  }

  @Override
  public void cell(Cell cell, Bytes out) {
    field(cell instanceof Cell.Text ? Formulas.defused(cell.text()) : cell.text(), out);
  }

  @Override
  public void stamp(long stamp, Bytes out) {
    out.addIsoStamp(stamp);
    out.add(separator);
  }

  @Override
  public void duration(long millis, Bytes out) {
    out.addIsoHours(millis);
    out.add(separator);
  }

  final void field(String text, Bytes out) {
    out.add(isBare(text) ? text : quoted(text)).add(separator);
  }

  private String quoted(String text) {
    return new RFC4180ParserBuilder()
        .withSeparator(separator)
        .build()
        .parseToLine(new String[] {text}, true);
  }

  /**
   * Stricter than OpenCSV, which passes a carriage return, a tab and another locale's separator.
   */
  private boolean isBare(String text) {
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c < ' ' || c == '"' || c == separator || (c == ';' && separator == ',')) {
        return false;
      }
    }
    return true;
  }
}
