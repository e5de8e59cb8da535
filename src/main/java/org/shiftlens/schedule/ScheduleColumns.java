package org.shiftlens.schedule;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shiftlens.settings.SettingsCheck;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.text.Texts;

/**
 * The columns of the interval table.
 *
 * @param weekdays flags for Monday to Sunday, and perhaps for holidays
 * @param dayName instead of flags, a column that names each row's days
 */
public record ScheduleColumns(
    List<ColumnRef> identifiers,
    @Nullable ColumnRef from,
    @Nullable ColumnRef to,
    List<ColumnRef> weekdays,
    @Nullable ColumnRef dayName,
    Rotation rotation,
    Validity validity) {
  private static final Texts TEXTS = Texts.of(ScheduleColumns.class);

  public static final ScheduleColumns NONE =
      new ScheduleColumns(List.of(), null, null, List.of(), null, Rotation.NONE);

  public ScheduleColumns {
    identifiers = List.copyOf(identifiers);
    weekdays = List.copyOf(weekdays);
  }

  /** For rows that hold on all dates, unless the table turns out to say otherwise. */
  public ScheduleColumns(
      List<ColumnRef> identifiers,
      @Nullable ColumnRef from,
      @Nullable ColumnRef to,
      List<ColumnRef> weekdays,
      @Nullable ColumnRef dayName,
      Rotation rotation) {
    this(identifiers, from, to, weekdays, dayName, rotation, Validity.NONE);
  }

  public ScheduleColumns withRotation(Rotation rotation) {
    return new ScheduleColumns(identifiers, from, to, weekdays, dayName, rotation, validity);
  }

  public ScheduleColumns withValidity(Validity validity) {
    return new ScheduleColumns(identifiers, from, to, weekdays, dayName, rotation, validity);
  }

  public ScheduleColumns withIdentifiers(List<ColumnRef> identifiers) {
    return new ScheduleColumns(identifiers, from, to, weekdays, dayName, rotation, validity);
  }

  public void check(SettingsCheck check, Slot slot) {
    if (!check.table(slot)) {
      return;
    }
    check.columns(ScheduleField.IDENTIFIERS, slot, identifiers);
    check.column(ScheduleField.FROM, slot, from);
    check.column(ScheduleField.TO, slot, to);
    check.optionalColumn(ScheduleField.DAY_NAME, slot, dayName);
    rotation.check(check, slot);
    check.optionalColumn(ScheduleField.VALID_FROM, slot, validity.from());
    check.optionalColumn(ScheduleField.VALID_TO, slot, validity.to());
    if (dayName != null) {
      check.that(weekdays.isEmpty(), ScheduleField.DAY_NAME, TEXTS.get("flagsOrNames"));
      return;
    }
    check.columns(ScheduleField.WEEKDAYS, slot, weekdays);
    check.that(
        weekdays.size() == 7 || weekdays.size() == 8,
        ScheduleField.WEEKDAYS,
        TEXTS.get("weekdayCount", weekdays.size()));
  }
}
