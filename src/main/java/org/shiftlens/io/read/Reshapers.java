package org.shiftlens.io.read;

import java.util.List;
import org.shiftlens.io.read.layout.Reshaper;
import org.shiftlens.io.read.layout.grids.Grids;
import org.shiftlens.io.read.layout.grids.WallCalendar;
import org.shiftlens.io.read.layout.lists.Blocks;
import org.shiftlens.io.read.layout.lists.DateRanges;
import org.shiftlens.io.read.layout.lists.HeaderSearch;
import org.shiftlens.io.read.layout.lists.Periods;

/** Every layout there is. */
public final class Reshapers {
  /**
   * Of two that are equally sure, the earlier one counts. The first two are certain wherever the
   * user has said how the sheet is laid out.
   */
  public static final List<Reshaper> ALL =
      List.of(
          new HeaderSearch(false),
          new Grids(),
          new Blocks(),
          new Periods(),
          new DateRanges(),
          new WallCalendar());

  /**
   * Those of a list of staff. Its rows need no date, and the other layouts would take such a row
   * for a remark, or give it the date above.
   */
  public static final List<Reshaper> OF_CONTRACTS =
      List.of(new HeaderSearch(true), new DateRanges());

  private Reshapers() {}
}
