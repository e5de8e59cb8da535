package org.shiftlens.table.values;

import org.jspecify.annotations.Nullable;
import org.shiftlens.table.Cell;

/**
 * A number as it was spelled in a column of times, where {@code 7.30} need not mean 7.3.
 *
 * @param wholeDigits the digits before the decimal mark, leading zeros included
 * @param decimals the digits after it
 */
record BareNumber(double value, int wholeDigits, int decimals, boolean leadingZero) {
  /** Null if the cell is no number. Text counts, since {@code 0730} is kept as text. */
  static @Nullable BareNumber of(Cell cell) {
    String text = cell.text();
    double value =
        cell instanceof Cell.Numeric number
            ? number.value()
            : cell instanceof Cell.Text ? NumberText.parseUngrouped(text) : Double.NaN;
    if (Double.isNaN(value)) {
      return null;
    }
    if (NumberText.hasExponent(text)) {
      text = Cell.ofNumber(value).text();
    }
    int mark = Math.max(text.lastIndexOf('.'), text.lastIndexOf(','));
    return new BareNumber(
        value,
        mark < 0 ? text.length() : mark,
        mark < 0 ? 0 : text.length() - 1 - mark,
        NumberText.hasLeadingZero(text));
  }

  boolean isWhole() {
    return value == Math.rint(value);
  }

  /** The first two decimals: 30 for both 7.30 and 7.3. */
  int hundredths() {
    return (int) (Math.round(Math.abs(value) * 100) % 100);
  }

  /** Whether the decimals can be minutes. */
  boolean fitsClock() {
    return decimals <= 2 && hundredths() < 60;
  }
}
