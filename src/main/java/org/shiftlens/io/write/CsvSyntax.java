package org.shiftlens.io.write;

import com.opencsv.ICSVParser;
import com.opencsv.RFC4180ParserBuilder;
import java.nio.charset.StandardCharsets;
import org.shiftlens.table.Cell;
import org.shiftlens.time.IsoText;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Stamps;

/** Cells of plain CSV, each followed by the separator. */
class CsvSyntax implements Syntax {
  private final char separator;
  private final ICSVParser quoting;
  private final Spellings dates = new Spellings();

  CsvSyntax(char separator) {
    this.separator = separator;
    this.quoting = new RFC4180ParserBuilder().withSeparator(separator).build();
  }

  @Override
  public void cell(Cell cell, Bytes out) {
    field(cell instanceof Cell.Text ? Formulas.defused(cell.text()) : cell.text(), out);
  }

  @Override
  public void stamp(long stamp, Bytes out) {
    Stamps.Kind kind = Stamps.kind(stamp);
    if (kind == Stamps.Kind.TIME) {
      out.addIsoStamp(stamp);
    } else {
      long wall = Stamps.wall(stamp);
      int day = Millis.dayOf(wall);
      addDate(day, out);
      if (kind == Stamps.Kind.DATE_TIME) {
        out.add(' ').addIsoStamp(Stamps.time(wall - day * Millis.DAY));
      }
    }
    out.add(separator);
  }

  @Override
  public void duration(long millis, Bytes out) {
    out.addIsoHours(millis);
    out.add(separator);
  }

  /** A day's text, which must need no quotes. */
  String date(int day) {
    return IsoText.of(Stamps.date(day));
  }

  final void field(String text, Bytes out) {
    // OpenCSV leaves a lone carriage return bare, and spreadsheets may split at any of these.
    boolean forceQuotes =
        text.indexOf('\r') >= 0
            || text.indexOf('\t') >= 0
            || (separator != '\t' && text.indexOf(';') >= 0);
    out.add(quoting.parseToLine(new String[] {text}, forceQuotes)).add(separator);
  }

  private void addDate(int day, Bytes out) {
    if (!dates.addTo(out, day)) {
      byte[] text = date(day).getBytes(StandardCharsets.UTF_8);
      dates.keep(day, text);
      out.add(text);
    }
  }
}
