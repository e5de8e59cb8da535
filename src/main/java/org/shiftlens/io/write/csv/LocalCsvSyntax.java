package org.shiftlens.io.write.csv;

import java.text.DecimalFormatSymbols;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntFunction;
import org.shiftlens.io.write.print.Bytes;
import org.shiftlens.io.write.print.Formulas;
import org.shiftlens.table.Cell;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.IsoText;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Stamps;

/** Cells as a spreadsheet in one locale reads them, from a file or from the clipboard. */
final class LocalCsvSyntax extends CsvSyntax {
  private static final Texts TEXTS = Texts.of(LocalCsvSyntax.class);

  private final Locale locale;
  private final char decimalMark;

  LocalCsvSyntax(char separator, Locale locale) {
    super(separator, datesOf(locale));
    this.locale = locale;
    decimalMark = decimalMark(locale);
  }

  /** The character at which the locale's Excel splits a CSV file. */
  static char listSeparator(Locale locale) {
    boolean swiss = Set.of("CH", "LI").contains(locale.getCountry());
    return swiss || decimalMark(locale) == ',' ? ';' : ',';
  }

  private static char decimalMark(Locale locale) {
    return DecimalFormatSymbols.getInstance(locale).getDecimalSeparator() == ',' ? ',' : '.';
  }

  @Override
  public void cell(Cell cell, Bytes out) {
    if (spellsAsTime(cell, out)) {
      return;
    }
    if (cell instanceof Cell.Numeric number) {
      field(Cell.ofNumber(number.value()).text().replace('.', decimalMark), out);
    } else if (cell instanceof Cell.Flag) {
      field(TEXTS.in(locale, "spreadsheet." + cell.text()), out);
    } else if (Formulas.wouldConvert(cell.text())) {
      // The only spelling with which Excel keeps 007 and shows nothing else.
      field("=\"" + cell.text() + "\"", out);
    } else {
      super.cell(cell, out);
    }
  }

  @Override
  public void stamp(long stamp, Bytes out) {
    if (Stamps.kind(stamp) == Stamps.Kind.TIME && Stamps.wall(stamp) < 0) {
      // Excel has no negative times, and would take one for a formula.
      cell(Cell.ofText(IsoText.of(stamp)), out);
      return;
    }
    super.stamp(stamp, out);
    if (Stamps.wall(stamp) % Millis.SECOND != 0) {

      out.replace(out.size() - ".000;".length(), '.', decimalMark);
    }
  }

  @Override
  public void duration(long millis, Bytes out) {
    int start = out.size();
    super.duration(millis, out);
    out.replace(start, '.', decimalMark);
  }

  private static IntFunction<String> datesOf(Locale locale) {
    DateTimeFormatter format = DateTimeFormatter.ofPattern(DisplayText.datePattern(locale), locale);
    return day -> format.format(LocalDate.ofEpochDay(day));
  }
}
