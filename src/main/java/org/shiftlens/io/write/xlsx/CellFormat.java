package org.shiftlens.io.write.xlsx;

import org.shiftlens.table.Cell;
import org.shiftlens.table.values.NumberText;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Stamps;

/** How a workbook shows a value. Seconds appear only in cells that have some. */
enum CellFormat {
  TEXT,
  /** Text that stays text even after someone edits the cell. */
  QUOTED_TEXT,
  WRAPPED_TEXT,
  FLAG,
  NUMBER,
  /** Too many digits for the general format, which would show an exponent. */
  LONG_NUMBER,
  ONE_DECIMAL,
  TWO_DECIMALS,
  THREE_DECIMALS,
  FOUR_DECIMALS,
  HOURS,
  DATE,
  DATE_TIME,
  DATE_TIME_SECONDS,
  TIME,
  TIME_SECONDS,
  LONG_TIME,
  LONG_TIME_SECONDS;

  private static final double LEAST_LONG_NUMBER = 1e11;

  static CellFormat ofStamp(long stamp) {
    long wall = Stamps.wall(stamp);
    boolean seconds = wall % Millis.MINUTE != 0;
    return switch (Stamps.kind(stamp)) {
      case DATE -> DATE;
      case DATE_TIME -> seconds ? DATE_TIME_SECONDS : DATE_TIME;
      case TIME, CODE -> {
        if (wall >= Millis.DAY) {
          yield seconds ? LONG_TIME_SECONDS : LONG_TIME;
        }
        yield seconds ? TIME_SECONDS : TIME;
      }
    };
  }

  /** A number keeps the zeros that end its spelling. */
  static CellFormat ofNumber(Cell.Numeric number) {
    String text = number.text();
    int mark = Math.max(text.lastIndexOf('.'), text.lastIndexOf(','));
    if (mark < 0) {
      return Math.abs(number.value()) < LEAST_LONG_NUMBER ? NUMBER : LONG_NUMBER;
    }
    if (!text.endsWith("0")
        || NumberText.parse(text, text.charAt(mark)) != number.value()
        || NumberText.hasExponent(text)) {
      return NUMBER;
    }
    return switch (text.length() - 1 - mark) {
      case 1 -> ONE_DECIMAL;
      case 2 -> TWO_DECIMALS;
      case 3 -> THREE_DECIMALS;
      case 4 -> FOUR_DECIMALS;
      default -> NUMBER;
    };
  }

  boolean isFigure() {
    return compareTo(NUMBER) >= 0 && compareTo(HOURS) <= 0;
  }

  /** Excel's format code, given its code for a date. */
  String code(String date) {
    return switch (this) {
      case TEXT, QUOTED_TEXT, WRAPPED_TEXT, NUMBER -> "General";
      // Excel ignores it, but without it LibreOffice shows 1 and 0.
      case FLAG -> "\"TRUE\";\"TRUE\";\"FALSE\"";
      case LONG_NUMBER -> "0";
      case ONE_DECIMAL -> "0.0";
      case TWO_DECIMALS -> "0.00";
      case THREE_DECIMALS -> "0.000";
      case FOUR_DECIMALS -> "0.0000";
      case HOURS -> "#,##0.00";
      case DATE -> date;
      case DATE_TIME -> date + " hh:mm";
      case DATE_TIME_SECONDS -> date + " hh:mm:ss";
      case TIME -> "hh:mm";
      case TIME_SECONDS -> "hh:mm:ss";
      case LONG_TIME -> "[h]:mm";
      case LONG_TIME_SECONDS -> "[h]:mm:ss";
    };
  }
}
