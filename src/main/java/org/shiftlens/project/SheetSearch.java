package org.shiftlens.project;

import java.util.Optional;
import org.shiftlens.io.read.Layout;
import org.shiftlens.io.read.SheetView;
import org.shiftlens.table.Place;

/** Leads from a place back to the sheet that holds it. */
public final class SheetSearch {
  private SheetSearch() {}

  public static Optional<SheetView> sheetAt(Layout layout, Place place) {
    return layout.sheets().stream().filter(sheet -> holds(sheet, place)).findFirst();
  }

  public static boolean holds(SheetView sheet, Place place) {
    return sheet.place().file().equals(place.file()) && sheet.place().sheet().equals(place.sheet());
  }
}
