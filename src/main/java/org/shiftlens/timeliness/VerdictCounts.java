package org.shiftlens.timeliness;

import java.util.ArrayList;
import java.util.List;
import org.shiftlens.analysis.Total;
import org.shiftlens.table.Cell;
import org.shiftlens.text.Texts;
import org.shiftlens.timeline.Shade;

/** How some rows fared in one check. The share on time is that of the checked rows. */
record VerdictCounts(int onTime, int late, int unchecked) {
  private static final Texts TEXTS = Texts.of(VerdictCounts.class);

  List<Total> inFull() {
    List<Total> totals = new ArrayList<>();
    totals.add(new Total(TEXTS.get("total.onTime"), Cell.ofNumber(onTime), Shade.ON_TIME));
    totals.add(new Total(TEXTS.get("total.late"), Cell.ofNumber(late), Shade.LATE));
    if (unchecked > 0) {
      totals.add(new Total(TEXTS.get("total.unchecked"), Cell.ofNumber(unchecked), null));
    }
    if (checked() > 0) {
      totals.add(new Total(TEXTS.get("total.share"), Cell.ofText(share()), null));
    }
    return totals;
  }

  Total inBrief(String name) {
    String text =
        checked() == 0 ? TEXTS.get("brief.none") : TEXTS.get("brief", onTime, checked(), share());
    return new Total(name, Cell.ofText(text), null);
  }

  private int checked() {
    return onTime + late;
  }

  /** To a tenth of a percent, but never all or none unless it is so. */
  private String share() {
    long perMille = Math.round(1000.0 * onTime / checked());
    long shown = Math.max(onTime > 0 ? 1 : 0, Math.min(late > 0 ? 999 : 1000, perMille));
    return TEXTS.get("percent", shown / 10.0);
  }
}
