package org.shiftlens.records;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.shiftlens.settings.Automatic;
import org.shiftlens.settings.Choice;
import org.shiftlens.settings.SettingLines;
import org.shiftlens.settings.SettingsCheck;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.text.Texts;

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
  private static final Texts TEXTS = Texts.of(PunchLog.class);

  private static final int LONGEST_REPEAT_MINUTES = 60;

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

  PunchLog withLongestShift(Duration longestShift) {
    return new PunchLog(direction, inValues, pairing, longestShift, repeatWithin);
  }

  void check(SettingsCheck check) {
    if (direction != null && !Automatic.isNone(direction, check.inputs().get(Slot.INPUT))) {
      check.optionalColumn(RecordField.DIRECTION, Slot.INPUT, direction);
    }
    check.that(
        !repeatWithin.isNegative() && repeatWithin.toMinutes() <= LONGEST_REPEAT_MINUTES,
        RecordField.REPEAT_WITHIN,
        TEXTS.get("repeatRange", LONGEST_REPEAT_MINUTES));
  }

  void describe(SettingLines lines) {
    lines
        .add(RecordField.DIRECTION, direction)
        .add(RecordField.IN_VALUES, inValues)
        .add(RecordField.PAIRING, pairing)
        .add(RecordField.REPEAT_WITHIN, Long.toString(repeatWithin.toMinutes()));
  }
}
