package org.shiftlens.io.read.layout;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import org.shiftlens.table.Place;
import org.shiftlens.table.Problem;
import org.shiftlens.table.values.NumberText;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.Millis;

/** Compares the totals that a sheet states with what its cells add up to. */
public final class StatedTotals {
  private static final Pattern CLOCK = Pattern.compile("(\\d+):(\\d\\d)(?::\\d\\d)?");

  /** Sheets round each day, which adds up to a few minutes. */
  private static final double TOLERANCE = 0.0005;

  private StatedTotals() {}

  /** A notice if there are totals and none of them is ours. A total of 0 was never worked out. */
  public static Optional<Problem> differing(double ours, List<String> totals, Place place) {
    double[] stated =
        totals.stream().mapToDouble(StatedTotals::minutesIn).filter(each -> each > 0).toArray();
    if (ours <= 0
        || stated.length == 0
        || DoubleStream.of(stated)
            .anyMatch(each -> Math.abs(each - ours) <= 1 + TOLERANCE * ours)) {
      return Optional.empty();
    }
    String hours = DisplayText.hoursAndMinutes(Math.round(ours) * Millis.MINUTE);
    return Optional.of(
        Problem.notice(
            place,
            "",
            String.join(" | ", totals),
            Texts.of(StatedTotals.class).get("layout.differs", hours)));
  }

  /** Of hours as 7:30 or 7.5; NaN for anything else. */
  public static double minutesIn(String total) {
    Matcher clock = CLOCK.matcher(total);
    return clock.matches()
        ? 60 * Double.parseDouble(clock.group(1)) + Long.parseLong(clock.group(2))
        : 60 * NumberText.parseUngrouped(total);
  }
}
