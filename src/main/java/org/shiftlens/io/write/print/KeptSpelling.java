package org.shiftlens.io.write.print;

import java.util.List;
import java.util.regex.Pattern;
import org.shiftlens.table.Cell;

/**
 * Finds the columns that only look like dates, times or numbers, and would lose their spelling as
 * such. The whole column stays text, since a spreadsheet would sum a mixed one in part.
 */
public final class KeptSpelling {
  /** 1.10 may follow 1.9, and 1E-02 may be a room. */
  private static final Pattern LIKE_A_CODE = Pattern.compile("\\d+\\.\\d*[1-9]0+|\\d[eE]-\\d+");

  private static final Pattern WHOLE_AMOUNT = Pattern.compile("-?[\\d,]+\\.00+");

  private KeptSpelling() {}

  /** A column's distinct values as they are to be written. */
  public static List<Cell> of(List<Cell> values) {
    return applies(values) ? values.stream().map(KeptSpelling::asText).toList() : values;
  }

  /** Beside 8.00, a 7.50 is an amount with fixed decimals. */
  public static boolean applies(List<Cell> values) {
    return values.stream()
            .anyMatch(cell -> cell instanceof Cell.Moment moment && moment.isDoubtful())
        || (anyNumber(values, LIKE_A_CODE) && !anyNumber(values, WHOLE_AMOUNT));
  }

  private static boolean anyNumber(List<Cell> values, Pattern spelling) {
    return values.stream()
        .anyMatch(cell -> cell instanceof Cell.Numeric && spelling.matcher(cell.text()).matches());
  }

  /** A signed value would need a guard as text, which is no part of its spelling. */
  private static Cell asText(Cell cell) {
    boolean typed = cell instanceof Cell.Moment || cell instanceof Cell.Numeric;
    return typed && !Formulas.wouldRun(cell.text()) ? Cell.ofText(cell.text()) : cell;
  }
}
