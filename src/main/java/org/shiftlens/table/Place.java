package org.shiftlens.table;

import org.shiftlens.text.Texts;

/**
 * Where something stands in a source file.
 *
 * @param sheet empty if the file has no sheets
 * @param row as a spreadsheet numbers it, or 0 for no one row
 * @param isCalendar whether the file was read as a calendar, whatever its name
 */
public record Place(String file, String sheet, int row, boolean isCalendar) {
  private static final Texts TEXTS = Texts.of(Place.class);

  public Place(String file, String sheet, int row) {
    this(file, sheet, row, false);
  }

  public static Place ofCalendar(String file) {
    return new Place(file, "", 0, true);
  }

  public Place withRow(int other) {
    return new Place(file, sheet, other, isCalendar);
  }

  /** Such as "march.xlsx, sheet Times, row 12". */
  public String describe() {
    String inFile = sheet.isEmpty() ? file : TEXTS.get("place.sheet", file, sheet);
    return row == 0 ? inFile : TEXTS.get("place.row", inFile, Integer.toString(row));
  }
}
