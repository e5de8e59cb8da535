package org.shiftlens.attendance.settings;

import org.shiftlens.settings.Declaration;
import org.shiftlens.settings.Declared;
import org.shiftlens.settings.Part;
import org.shiftlens.settings.Slot;
import org.shiftlens.settings.Value;
import org.shiftlens.settings.Values;
import org.shiftlens.table.ColumnRef;

/** The settings of {@link DemandColumns}. */
@SuppressWarnings("ImmutableEnumChecker") // A declaration does not change once it is made.
public enum DemandField implements Declared {
  DEMAND_FROM(column(DemandColumns::from)),
  DEMAND_TO(column(DemandColumns::to)),
  DEMAND_WEEKDAYS(
      Declaration.declare(
              DemandColumns.class,
              DemandColumns::weekdays,
              Values.automaticColumns(Slot.DEMAND, Value.Arity.LISTED))
          .needs(Slot.DEMAND)
          .in(Slot.DEMAND)),
  DEMAND_HEADS(column(DemandColumns::heads)),
  DEMAND_ID(column(DemandColumns::identifier));

  private final Declaration<?> declaration;

  DemandField(Declaration<?> declaration) {
    this.declaration = declaration;
  }

  @Override
  public Declaration<?> declaration() {
    return declaration;
  }

  private static Declaration<ColumnRef> column(Part<DemandColumns, ColumnRef> part) {
    return Declaration.declare(DemandColumns.class, part, Values.automaticColumn(Slot.DEMAND))
        .needs(Slot.DEMAND)
        .in(Slot.DEMAND);
  }
}
