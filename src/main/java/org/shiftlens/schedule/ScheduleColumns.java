package org.shiftlens.schedule;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shiftlens.table.ColumnRef;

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
    Validity validity,
    FlexColumns flex) {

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
    this(identifiers, from, to, weekdays, dayName, rotation, Validity.NONE, FlexColumns.NONE);
  }

  public ScheduleColumns withRotation(Rotation rotation) {
    return new ScheduleColumns(identifiers, from, to, weekdays, dayName, rotation, validity, flex);
  }

  public ScheduleColumns withValidity(Validity validity) {
    return new ScheduleColumns(identifiers, from, to, weekdays, dayName, rotation, validity, flex);
  }

  public ScheduleColumns withIdentifiers(List<ColumnRef> identifiers) {
    return new ScheduleColumns(identifiers, from, to, weekdays, dayName, rotation, validity, flex);
  }

  public ScheduleColumns withFlex(FlexColumns flex) {
    return new ScheduleColumns(identifiers, from, to, weekdays, dayName, rotation, validity, flex);
  }
}
