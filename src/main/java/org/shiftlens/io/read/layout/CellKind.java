package org.shiftlens.io.read.layout;

import java.util.stream.IntStream;
import org.shiftlens.table.Names;
import org.shiftlens.time.DateOrder;
import org.shiftlens.time.Stamps;
import org.shiftlens.time.TimeText;

/** What a cell looks like, as far as telling headers and titles from data needs. */
public enum CellKind {
  EMPTY,
  WORDS,
  /** A number, a bare time, a date that does not exist, or a workbook's true or false. */
  FIGURES,
  TIME,
  /** A date, with or without a time. */
  DATE;

  public static CellKind of(String cell) {
    if (cell.isEmpty()) {
      return EMPTY;
    }
    if (TimeText.parseUsual(cell) != TimeText.UNREADABLE) {
      return DATE;
    }
    boolean digits = false;
    boolean letters = false;
    for (int i = 0; i < cell.length(); i++) {
      digits |= Character.isDigit(cell.charAt(i));
      letters |= Character.isLetter(cell.charAt(i));
    }
    if (!digits) {
      return cell.equals("true") || cell.equals("false") ? FIGURES : WORDS;
    }
    TimeText parser = new TimeText(DateOrder.DMY);
    long stamp = parser.mayRead(cell) ? parser.parse(cell) : TimeText.UNREADABLE;
    if (stamp != TimeText.UNREADABLE || parser.hint() != TimeText.OrderHint.NONE) {
      return Stamps.kind(stamp) == Stamps.Kind.TIME ? TIME : DATE;
    }
    return letters ? WORDS : FIGURES;
  }

  /** Whether two rows of one length both have a date or time in some column. */
  public static boolean sharesTimes(String[] one, String[] other) {
    return IntStream.range(0, one.length)
        .anyMatch(
            column ->
                of(unquoted(one[column])).isMoment() && of(unquoted(other[column])).isMoment());
  }

  public boolean isMoment() {
    return this == TIME || this == DATE;
  }

  public boolean isValue() {
    return this != EMPTY && this != WORDS;
  }

  private static String unquoted(String cell) {
    return Names.trim(cell.replace("\"", ""));
  }
}
