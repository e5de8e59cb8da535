package org.shiftlens.table;

import org.shiftlens.text.Texts;

/**
 * Where something stands in a source file.
 *
 * @param sheet empty if the file has no sheets
 * @param row as a spreadsheet numbers it, or 0 for no one row
 */
public record Place(String file, String sheet, int row) {
  private static final Texts TEXTS = Texts.of(Place.class);

  /** Such as "march.xlsx, sheet Times, row 12". */
  public String describe() {
    String inFile = sheet.isEmpty() ? file : TEXTS.get("place.sheet", file, sheet);
    return row == 0 ? inFile : TEXTS.get("place.row", inFile, Integer.toString(row));
  }

  /** Whether the file is named as a calendar. */
  public boolean isCalendar() {
    return Names.fold(file).endsWith(".ics");
  }
}
