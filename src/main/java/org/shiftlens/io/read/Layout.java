package org.shiftlens.io.read;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shiftlens.time.DateRange;

/**
 * How a source's cells became its table. {@link org.shiftlens.table.Origins#cellsOf} leads from a
 * row back to them.
 *
 * @param sheets each sheet or file that was read, in order
 * @param summary null if the table was read as it stands
 */
public record Layout(List<SheetView> sheets, @Nullable Summary summary) {

  /**
   * What reshaping found.
   *
   * @param days from the first to the last, or null if no day could be read
   * @param hours by the clock and less stated breaks; codes without times add nothing
   */
  public record Summary(int people, @Nullable DateRange days, Duration hours) {}

  public boolean isReshaped() {
    return summary != null;
  }
}
