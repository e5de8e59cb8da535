package org.shiftlens.settings;

import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.shiftlens.table.Table;
import org.shiftlens.time.Zone;

/** The loaded tables, and the zone in which their times are meant. */
public record Inputs(Map<Slot, Table> tables, Zone zone) {
  public Inputs {
    tables = Map.copyOf(tables);
  }

  public boolean has(Slot slot) {
    return tables.containsKey(slot);
  }

  /** A table that a check has found to be there. */
  public Table get(Slot slot) {
    return Objects.requireNonNull(tables.get(slot), slot.name());
  }

  public @Nullable Table find(Slot slot) {
    return tables.get(slot);
  }
}
