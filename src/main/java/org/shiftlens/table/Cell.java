package org.shiftlens.table;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.regex.Pattern;
import org.shiftlens.time.IsoText;
import org.shiftlens.time.Stamps;

/** One value. Columns hold one cell for each distinct value, or make them on demand. */
public sealed interface Cell {
  /** The digits that a spreadsheet shows of a number; more would be binary noise. */
  int DIGITS = 15;

  /** The value as the file spelled it, or in machine-readable form where it had no spelling. */
  String text();

  default boolean isEmpty() {
    return this instanceof Empty;
  }

  static Cell empty() {
    return Empty.INSTANCE;
  }

  static Cell ofText(String text) {
    return text.isEmpty() ? empty() : new Text(text);
  }

  /** A number without a spelling of its own; NaN is empty. */
  static Cell ofNumber(double value) {
    if (!Double.isFinite(value)) {
      return empty();
    }
    return new Numeric(value, spell(BigDecimal.valueOf(value)));
  }

  /** A number in at most {@link #DIGITS} digits, without an exponent. */
  static String spell(BigDecimal number) {
    return number.round(new MathContext(DIGITS)).stripTrailingZeros().toPlainString();
  }

  static Cell ofStamp(long stamp) {
    return new Moment(stamp, IsoText.of(stamp));
  }

  /** Nothing. */
  enum Empty implements Cell {
    INSTANCE;

    @Override
    public String text() {
      return "";
    }
  }

  /** Text that stays text wherever it is written, such as {@code 007} or {@code =1+1}. */
  record Text(String text) implements Cell {}

  /** A number. */
  record Numeric(double value, String text) implements Cell {}

  /** True or false. */
  record Flag(boolean value) implements Cell {
    @Override
    public String text() {
      return Boolean.toString(value);
    }
  }

  /** A date, a time or both; see {@link Stamps}. */
  record Moment(long stamp, String text) implements Cell {
    private static final Pattern LIKE_A_CODE =
        Pattern.compile("\\d{1,2}[. -]+\\d{1,2}[. -]+\\d\\d|\\d{4}\\.[\\d.]+");

    /** Whether it may as well be a code or a label, as {@code 4.2.10} and {@code 8am} may. */
    public boolean isDoubtful() {
      return switch (Stamps.kind(stamp)) {
        case DATE -> LIKE_A_CODE.matcher(text).matches();
        case TIME -> text.indexOf(':') < 0;
        case DATE_TIME, CODE -> false;
      };
    }
  }

  /** A computed length of time, which may be negative. */
  record Elapsed(long millis) implements Cell {
    @Override
    public String text() {
      return IsoText.hours(millis);
    }
  }
}
