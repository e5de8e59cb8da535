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
  /** Of two that are equally sure, the earlier one counts. */
  public static final List<Reshaper> ALL =
      List.of(
          new HeaderSearch(),
          new Grids(),
          new Blocks(),
          new Periods(),
          new DateRanges(),
          new WallCalendar());

  private Reshapers() {}
}
