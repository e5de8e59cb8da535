package org.shiftlens.attendance.totals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.analysis.Measure;
import org.shiftlens.analysis.Total;
import org.shiftlens.analysis.Totals;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.days.Figure;
import org.shiftlens.text.Texts;
import org.shiftlens.timeline.Shade;

/** Totals any measure over any of the counted days. */
public final class DayTotals {
  /** Every measure, in the order of the columns. Those that are not named here follow. */
  public static final List<Measure> MEASURES =
      Stream.<List<? extends Measure>>of(
              Figure.range(Figure.PLANNED, Figure.BALANCE),
              List.of(Count.INCOMPLETE_DAYS, Count.ABSENT_DAYS),
              Figure.range(Figure.LATE, Figure.HOLIDAY),
              List.of(
                  Count.DAYS_WORKED,
                  Count.DAYS_LATE,
                  Count.DAYS_LEFT_EARLY,
                  Count.UNSCHEDULED_DAYS),
              Figure.range(Figure.BREAK, Figure.NOT_COUNTED),
              List.of(Count.values()),
              Figure.ALL)
          .<Measure>flatMap(List::stream)
          .distinct()
          .toList();

  private static final List<Measure> HEADLINE =
      List.of(
          Figure.PLANNED,
          Figure.WORKED,
          Figure.LEAVE,
          Figure.MISSING,
          Figure.OUTSIDE,
          Figure.FROM_ACCOUNT,
          Figure.NOT_COUNTED,
          Figure.BALANCE,
          Count.INCOMPLETE_DAYS);
  private static final Map<Measure, Shade> SHADES =
      Map.of(
          Figure.LEAVE, Shade.LEAVE, Figure.MISSING, Shade.MISSING, Figure.OUTSIDE, Shade.OUTSIDE);

  private final DayRows days;

  /** Lacks the figures that are zero throughout. */
  private final Map<Measure, IntToLongFunction> ofDay = new HashMap<>();

  public DayTotals(DayRows days, CorrectionLog corrections) {
    this.days = days;
    Figure.ALL.stream()
        .filter(days::hasAny)
        .forEach(figure -> ofDay.put(figure, row -> days.get(figure, row)));
    Stream.of(Count.values()).forEach(count -> ofDay.put(count, count.ofDay(days, corrections)));
  }

  /** A total for each line. A day whose line is negative counts nowhere. */
  public long[] byLine(Measure measure, int[] lineOfDay, int lines) {
    IntToLongFunction values = ofDay.get(measure);
    return values == null
        ? new long[lines]
        : measure.totalling().of(values, days.personOfRow(), lineOfDay, lines);
  }

  public long ofAll(Measure measure) {
    return byLine(measure, new int[days.size()], 1)[0];
  }

  /** The headline figures of some counted days. */
  public Totals headline(IntStream dayRows) {
    int[] lineOfDay = new int[days.size()];
    Arrays.fill(lineOfDay, -1);
    dayRows.forEach(row -> lineOfDay[row] = 0);
    List<Total> totals = new ArrayList<>();
    for (Measure measure : HEADLINE) {
      long total = byLine(measure, lineOfDay, 1)[0];
      // What is taken off the balance shows only where there is some.
      if (total != 0 || (measure != Figure.FROM_ACCOUNT && measure != Figure.NOT_COUNTED)) {
        totals.add(new Total(measure.label(), measure.unit().cell(total), SHADES.get(measure)));
      }
    }
    return new Totals(totals, corrected(byLine(Count.CORRECTIONS, lineOfDay, 1)[0]));
  }

  /** Says how many corrections are included, or nothing. */
  public static String corrected(long count) {
    return count == 0 ? "" : Texts.of(DayTotals.class).get("totals.corrected", count);
  }
}
