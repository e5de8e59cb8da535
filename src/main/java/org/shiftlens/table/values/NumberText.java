package org.shiftlens.table.values;

import java.util.regex.Pattern;
import org.shiftlens.table.Cell;

/** Reads numbers with a decimal point or a decimal comma, and with or without thousands. */
public final class NumberText {
  /** More digits than a spreadsheet keeps make an identifier, not a number. */
  private static final int MOST_DIGITS = Cell.DIGITS;

  private static final Pattern GROUPED_BY_COMMA =
      Pattern.compile("-?[1-9]\\d{0,2}(,\\d{3})+(\\.\\d+)?");
  private static final Pattern GROUPED_BY_POINT =
      Pattern.compile("-?[1-9]\\d{0,2}(\\.\\d{3})+(,\\d+)?");

  /** As programs print them. Without a decimal mark or a sign, 12E3 is more likely a code. */
  private static final Pattern WITH_EXPONENT =
      Pattern.compile("-?\\d(?:[.,]\\d{1,20}[eE][+-]?0?\\d{1,2}|[eE][+-]0?\\d\\d)");

  private NumberText() {}

  /** The value of a text whose decimal mark is the given one, or NaN. */
  public static double parse(String text, char mark) {
    char grouping = mark == '.' ? ',' : '.';
    int first = text.startsWith("-") ? 1 : 0;
    int marks = 0;
    int digits = 0;
    for (int i = first; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c >= '0' && c <= '9') {
        digits++;
      } else if (c == 'E' || c == 'e') {
        return digits > 0 && hasExponent(text) && text.indexOf(grouping) < 0
            ? Double.parseDouble(text.replace(mark, '.'))
            : Double.NaN;
      } else if (c == grouping) {
        Pattern grouped = mark == '.' ? GROUPED_BY_COMMA : GROUPED_BY_POINT;
        return text.length() <= 2 * MOST_DIGITS && grouped.matcher(text).matches()
            ? parse(text.replace(String.valueOf(grouping), ""), mark)
            : Double.NaN;
      } else if (c != mark || ++marks > 1 || i == text.length() - 1) {
        return Double.NaN;
      }
    }
    if (digits == 0 || (marks == 0 ? digits : digits - decimals(text, mark)) > MOST_DIGITS) {
      return Double.NaN;
    }
    return marks == 0 ? (double) Long.parseLong(text) : Double.parseDouble(text.replace(mark, '.'));
  }

  /** The value of a text that has no thousands, whichever its decimal mark, or NaN. */
  public static double parseUngrouped(String text) {
    boolean comma = text.indexOf(',') >= 0;
    return comma && text.indexOf('.') >= 0 ? Double.NaN : parse(text, comma ? ',' : '.');
  }

  /** Whether a zero stands where no number needs one, as in {@code 007} and {@code 07.30}. */
  public static boolean hasLeadingZero(String text) {
    int first = text.startsWith("-") ? 1 : 0;
    return text.startsWith("0", first)
        && text.length() > first + 1
        && Character.isDigit(text.charAt(first + 1));
  }

  /** Whether it is a number such as {@code 3.0E+01}. */
  public static boolean hasExponent(String text) {
    return (text.indexOf('E') > 0 || text.indexOf('e') > 0)
        && WITH_EXPONENT.matcher(text).matches();
  }

  private static int decimals(String text, char mark) {
    return text.length() - 1 - text.indexOf(mark);
  }
}
