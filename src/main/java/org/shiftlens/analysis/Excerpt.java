package org.shiftlens.analysis;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.shiftlens.io.write.Report;
import org.shiftlens.settings.Slot;
import org.shiftlens.text.Texts;
import org.shiftlens.work.Progress;

/**
 * What a workbook holds of an outcome. For a filtered list, none of it tells of anybody else.
 *
 * @param sourceRows for a filtered list, the rows of each table whose problems belong with it; a
 *     table that is not named has none
 */
public record Excerpt(Report report, Totals totals, Map<Slot, IntPredicate> sourceRows) {
  /** For an outcome with one list, which makes one sheet. */
  public static Excerpt ofRows(
      Outcome outcome,
      Listed listed,
      Function<int[], Map<Slot, IntPredicate>> sourceRowsOf,
      Progress progress) {
    Report report =
        new Report(
            List.of(new Report.Sheet(Texts.of(Excerpt.class).get("sheet.result"), listed.table())));
    if (!listed.filtered()) {
      return new Excerpt(report, outcome.totals(progress), Map.of());
    }
    int[] rows = listed.rowNumbers();
    return new Excerpt(report, outcome.totalsOf(rows, progress), sourceRowsOf.apply(rows));
  }
}
