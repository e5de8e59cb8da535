package org.shiftlens.io.write;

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
  HOURS,
  DATE,
  DATE_TIME,
  DATE_TIME_SECONDS,
  TIME,
  TIME_SECONDS,
  LONG_TIME,
  LONG_TIME_SECONDS;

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

  boolean isFigure() {
    return this == NUMBER || this == HOURS;
  }

  /** Excel's format code, given its code for a date. */
  String code(String date) {
    return switch (this) {
      case TEXT, QUOTED_TEXT, WRAPPED_TEXT, NUMBER -> "General";
      // Excel ignores it, but without it LibreOffice shows 1 and 0.
      case FLAG -> "\"TRUE\";\"TRUE\";\"FALSE\"";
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
