package org.shiftlens.roster;

import java.util.LongSummaryStatistics;
import org.shiftlens.settings.Choice;
import org.shiftlens.table.Cell;

/** The lines of the scorecard. */
public enum Criterion implements Choice {
  HOURS,
  SHORT,
  OVER,
  RULES,
  NIGHTS,
  WEEKENDS;

  /** Empty without the demand or the rules that it needs. */
  public Cell of(Scores scores, Version version) {

    return switch (this) {
      case HOURS -> new Cell.Elapsed(sum(scores, version, Tally.PLANNED));
      case SHORT, OVER ->
          scores.rosters().demand().isGiven()
              ? new Cell.Elapsed(fault(scores, version))
              : Cell.empty();
      case RULES ->
          scores.rosters().source(version).used().options().rules().checksAnything()
              ? Cell.ofNumber((double) fault(scores, version))
              : Cell.empty();
      case NIGHTS, WEEKENDS -> {
        LongSummaryStatistics each = spread(scores, version);
        yield each.getCount() == 0
            ? Cell.empty()
            : Cell.ofText(each.getMin() + "–" + each.getMax());
      }
    };
  }

  /** Negative if a roster does better here than the current one, and positive if worse. */
  public int compare(Scores scores, Version version) {
    return Long.compare(fault(scores, version), fault(scores, Version.CURRENT));
  }

  private long fault(Scores scores, Version version) {
    return switch (this) {
      case HOURS -> 0;
      case SHORT -> scores.cover().shortOf(version.series());
      case OVER -> scores.cover().over(version.series());
      case RULES -> sum(scores, version, Tally.RULES_BROKEN);
      case NIGHTS, WEEKENDS -> {
        LongSummaryStatistics each = spread(scores, version);
        yield each.getCount() == 0 ? 0 : each.getMax() - each.getMin();
      }
    };
  }

  /** Among those who have any shift. */
  private LongSummaryStatistics spread(Scores scores, Version version) {
    return scores.all(version).stream()
        .filter(score -> score.get(Tally.SHIFTS) > 0)
        .mapToLong(score -> score.get(this == NIGHTS ? Tally.NIGHTS : Tally.WEEKENDS))
        .summaryStatistics();
  }

  private static long sum(Scores scores, Version version, Tally tally) {
    return scores.all(version).stream().mapToLong(score -> score.get(tally)).sum();
  }
}
