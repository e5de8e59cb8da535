package org.shiftlens.io.write.xlsx;

import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.shiftlens.io.write.print.Bytes;
import org.shiftlens.io.write.print.Formulas;
import org.shiftlens.io.write.print.Syntax;
import org.shiftlens.table.Cell;
import org.shiftlens.time.IsoText;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Stamps;

/** Cells as SpreadsheetML in one look. They carry no address: each follows the one before. */
final class XlsxSyntax implements Syntax {
  /**
   * Excel's day 0. Its calendar is wrong before March 1900, so earlier dates are written as text.
   */
  private static final long EPOCH = LocalDate.of(1899, 12, 30).toEpochDay() * Millis.DAY;

  private static final long FIRST_DATE = LocalDate.of(1900, 3, 1).toEpochDay() * Millis.DAY;
  private static final int BLOCK_DIGITS = 7;
  private static final long BLOCK = 10_000_000;
  private static final byte[] VALUE_START = "><v>".getBytes(StandardCharsets.UTF_8);
  private static final byte[] VALUE_END = "</v></c>".getBytes(StandardCharsets.UTF_8);

  /** For each format, the cell's tag up to and including its style. */
  private final byte[][] tags;

  XlsxSyntax(ToIntFunction<CellFormat> styleIndex) {
    tags =
        Stream.of(CellFormat.values())
            .map(format -> "<c s=\"" + styleIndex.applyAsInt(format) + "\"")
            .map(tag -> tag.getBytes(StandardCharsets.UTF_8))
            .toArray(byte[][]::new);
  }

  @Override
  public void cell(Cell cell, Bytes out) {
    if (cell instanceof Cell.Moment moment && !hasSerial(moment.stamp())) {
      text(cell.text(), out);
      return;
    }
    if (spellsAsTime(cell, out)) {
      return;
    }
    if (cell instanceof Cell.Numeric number) {
      String digits = BigDecimal.valueOf(number.value()).stripTrailingZeros().toPlainString();
      open(CellFormat.ofNumber(number), out).add(VALUE_START).add(digits).add(VALUE_END);
    } else if (cell instanceof Cell.Flag flag) {
      open(CellFormat.FLAG, out)
          .add(" t=\"b\"")
          .add(VALUE_START)
          .add(flag.value() ? '1' : '0')
          .add(VALUE_END);
    } else if (cell.isEmpty()) {
      open(CellFormat.TEXT, out).add("/>");
    } else {
      text(cell.text(), out);
    }
  }

  @Override
  public void stamp(long stamp, Bytes out) {
    long wall = Stamps.wall(stamp);
    boolean time = Stamps.kind(stamp) == Stamps.Kind.TIME;
    if (!hasSerial(stamp)) {
      text(IsoText.of(stamp), out);
    } else {
      quotient(time ? wall : wall - EPOCH, Millis.DAY, CellFormat.ofStamp(stamp), out);
    }
  }

  @Override
  public void duration(long millis, Bytes out) {
    quotient(millis, Millis.HOUR, CellFormat.HOURS, out);
  }

  private static boolean hasSerial(long stamp) {
    return Stamps.wall(stamp) >= (Stamps.kind(stamp) == Stamps.Kind.TIME ? 0 : FIRST_DATE);
  }

  private void text(String text, Bytes out) {
    CellFormat format = CellFormat.TEXT;
    if (ColumnLook.needsWrapping(text)) {
      format = CellFormat.WRAPPED_TEXT;
    } else if (Formulas.wouldRun(text) || Formulas.wouldConvert(text)) {
      format = CellFormat.QUOTED_TEXT;
    }
    open(format, out).add(" t=\"inlineStr\"><is>").add(XlsxText.element(text)).add("</is></c>");
  }

  /** Divides by hand, to more digits than a double holds: formatting doubles is far slower. */
  private void quotient(long dividend, long divisor, CellFormat format, Bytes out) {
    open(format, out).add(VALUE_START);
    if (dividend < 0) {
      out.add('-');
    }
    long whole = Math.abs(dividend) / divisor;
    long rest = Math.abs(dividend) % divisor;
    if (whole <= Integer.MAX_VALUE) {
      out.addDigits((int) whole, 1);
    } else {
      out.add(Long.toString(whole));
    }
    if (rest != 0) {
      out.add('.');
    }
    for (int blocks = whole < 10_000 ? 3 : 2; blocks > 0 && rest != 0; blocks--) {
      out.addDigits((int) (rest * BLOCK / divisor), BLOCK_DIGITS);
      rest = rest * BLOCK % divisor;
    }
    out.add(VALUE_END);
  }

  private Bytes open(CellFormat format, Bytes out) {
    return out.add(tags[format.ordinal()]);
  }
}
