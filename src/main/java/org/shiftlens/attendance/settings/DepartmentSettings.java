package org.shiftlens.attendance.settings;

import org.jspecify.annotations.Nullable;
import org.shiftlens.guess.DepartmentGuess;
import org.shiftlens.settings.Automatic;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;

/**
 * Where departments are named, and which one is wanted. The columns are {@link Automatic}.
 *
 * @param ofRecords counts for those to whom the staff table gives none
 * @param only the one department whose people are listed; null for everybody
 */
public record DepartmentSettings(
    @Nullable ColumnRef ofStaff, @Nullable ColumnRef ofRecords, @Nullable String only) {
  public static final DepartmentSettings NONE = new DepartmentSettings(null, null, null);

  /** As a run uses them. */
  public DepartmentSettings completed(Inputs inputs) {
    return new DepartmentSettings(
        column(ofStaff, inputs.find(Slot.STAFF)), column(ofRecords, inputs.find(Slot.INPUT)), only);
  }

  public DepartmentSettings withOnly(@Nullable String department) {
    return new DepartmentSettings(ofStaff, ofRecords, department);
  }

  private static @Nullable ColumnRef column(@Nullable ColumnRef chosen, @Nullable Table table) {
    return table == null ? null : Automatic.column(chosen, table, () -> DepartmentGuess.in(table));
  }
}
