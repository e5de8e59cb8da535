package org.shiftlens.timeliness;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.shiftlens.analysis.Total;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.Column;
import org.shiftlens.text.Texts;
import org.shiftlens.timeline.Shade;

/** What one check says of each row. */
record Verdicts(Rule rule, int[] codes) {
  static final int UNCHECKED = 0;
  static final int ON_TIME = 1;
  static final int LATE = 2;

  private static final Texts TEXTS = Texts.of(Verdicts.class);
  private static final List<Cell> CELLS =
      List.of(Cell.empty(), new Cell.Flag(true), new Cell.Flag(false));

  Column column() {
    return new CodedColumn(codes, CELLS);
  }

  /**
   * The counts of some rows, and the share of the checked ones that is on time.
   *
   * @param name of the check, or empty if it is the only one
   */
  List<Total> totals(IntStream rows, String name) {
    int[] counts = new int[CELLS.size()];
    rows.forEach(row -> counts[codes[row]]++);
    List<Total> totals = new ArrayList<>();
    totals.add(
        new Total(label("total.onTime", name), Cell.ofNumber(counts[ON_TIME]), Shade.ON_TIME));
    totals.add(new Total(label("total.late", name), Cell.ofNumber(counts[LATE]), Shade.LATE));
    if (counts[UNCHECKED] > 0) {
      totals.add(new Total(label("total.unchecked", name), Cell.ofNumber(counts[UNCHECKED]), null));
    }
    if (counts[ON_TIME] + counts[LATE] > 0) {
      totals.add(new Total(label("total.share", name), share(counts[ON_TIME], counts[LATE]), null));
    }
    return totals;
  }

  /** To a tenth of a percent, but never all or none unless it is so. */
  private static Cell share(int onTime, int late) {
    long perMille = Math.round(1000.0 * onTime / (onTime + late));
    long shown = Math.max(onTime > 0 ? 1 : 0, Math.min(late > 0 ? 999 : 1000, perMille));
    return Cell.ofText(TEXTS.get("percent", shown / 10.0));
  }

  private static String label(String key, String name) {
    return name.isEmpty() ? TEXTS.get(key) : TEXTS.get(key + ".of", name);
  }
}
