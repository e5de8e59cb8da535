package org.shiftlens.io.write.csv;

import com.opencsv.RFC4180ParserBuilder;
import java.util.function.IntFunction;
import org.shiftlens.io.write.print.Bytes;
import org.shiftlens.io.write.print.Formulas;
import org.shiftlens.io.write.print.Syntax;
import org.shiftlens.table.Cell;
import org.shiftlens.time.IsoText;
import org.shiftlens.time.Stamps;

/** Cells of plain CSV, each followed by the separator. */
class CsvSyntax implements Syntax {
  private final char separator;

  private final StampText stamps;

  CsvSyntax(char separator) {
    this(separator, day -> IsoText.of(Stamps.date(day)));
  }

  CsvSyntax(char separator, IntFunction<String> dateText) {
    this.separator = separator;
    this.stamps = new StampText(dateText, separator);
  }

  @Override
  public void cell(Cell cell, Bytes out) {
    field(cell instanceof Cell.Text ? Formulas.defused(cell.text()) : cell.text(), out);
  }

  @Override
  public void stamp(long stamp, Bytes out) {
    stamps.add(stamp, out);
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
