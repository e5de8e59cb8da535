package org.shiftlens.records.punches;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.shiftlens.settings.Automatic;
import org.shiftlens.settings.Choice;
import org.shiftlens.table.ColumnRef;

/**
 * How an input of single punches becomes records. The punch is the span's {@code from}.
 *
 * @param direction the column that says in or out; it is {@link Automatic}
 * @param inValues the values of that column that mean in, as a list; empty for the usual ones
 * @param repeatWithin a punch this soon after a like one is dropped
 */
public record PunchLog(
    @Nullable ColumnRef direction,
    String inValues,
    Pairing pairing,
    Duration longestShift,
    Duration repeatWithin) {

  public static final PunchLog DEFAULT =
      new PunchLog(null, "", Pairing.IN_ORDER, Duration.ofHours(16), Duration.ofMinutes(5));

  /** Which punches make a record. */
  public enum Pairing implements Choice {
    IN_ORDER,
    FIRST_LAST
  }

  public PunchLog withDirection(@Nullable ColumnRef direction) {
    return new PunchLog(direction, inValues, pairing, longestShift, repeatWithin);
  }

  /** The values go with their column. */
  public PunchLog withDirection(@Nullable ColumnRef direction, String inValues) {
    return new PunchLog(direction, inValues, pairing, longestShift, repeatWithin);
  }

  public PunchLog withLongestShift(Duration longestShift) {
    return new PunchLog(direction, inValues, pairing, longestShift, repeatWithin);
  }
}
