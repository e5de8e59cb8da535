package org.shiftlens.table.values;

import java.util.List;
import java.util.OptionalLong;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.Table;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Stamps;

/** Seconds or milliseconds since 1970, as programs and some clocks log their times. */
public final class UnixTimes {
  /** From September 2001 to the year 2100; a number outside is more likely anything else. */
  private static final double FIRST_SECOND = 1e9;

  private static final double LAST_SECOND = 4_102_444_800.0;

  private static final int DIGITS = 10;
  private static final int SAMPLE = 20;

  private UnixTimes() {}

  /** Whether a column holds them. Only its header tells them from telephone and badge numbers. */
  public static boolean fill(Table table, int index) {
    if (!(table.column(index) instanceof CodedColumn column)) {
      return false;
    }
    // The first few decide, since a column of times has a value for nearly every row.
    List<Cell> first =
        column.values().stream().filter(cell -> !cell.isEmpty()).limit(SAMPLE).toList();
    int instants = 0;
    for (Cell cell : first) {
      instants +=
          cell.text().length() >= DIGITS
                  && stampOf(NumberText.parseUngrouped(cell.text())).isPresent()
              ? 1
              : 0;
    }
    if (instants == 0 || 2 * instants < first.size()) {
      return false;
    }
    Phrase header = table.header(index);
    return header.says(Term.START, Term.END, Term.DATE, Term.MOMENT)
        && !header.says(Term.NUMBER, Term.PERSON, Term.COUNTER);
  }

  /** The instant, as a stamp with the offset of UTC. */
  static OptionalLong stampOf(double number) {
    double seconds = number < LAST_SECOND ? number : number / Millis.SECOND;
    return seconds >= FIRST_SECOND && seconds < LAST_SECOND
        ? OptionalLong.of(Stamps.dateTime(Math.round(seconds * Millis.SECOND), 0))
        : OptionalLong.empty();
  }
}
