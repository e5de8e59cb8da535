package org.shiftlens.table;

import org.shiftlens.text.Texts;

/**
 * Where something stands in a source file.
 *
 * @param sheet empty if the file has no sheets
 * @param row as a spreadsheet numbers it, or 0 for no one row
 * @param column from 1, or 0 for a whole row
 * @param isCalendar whether the file was read as a calendar, whatever its name
 */
public record Place(String file, String sheet, int row, int column, boolean isCalendar) {
  private static final Texts TEXTS = Texts.of(Place.class);

  public Place(String file, String sheet, int row) {
    this(file, sheet, row, 0, false);
  }

  public static Place ofCalendar(String file) {
    return new Place(file, "", 0, 0, true);
  }

  public Place withRow(int other) {
    return withCell(other, 0);
  }

  public Place withCell(int otherRow, int otherColumn) {
    return new Place(file, sheet, otherRow, otherColumn, isCalendar);
  }

  /** Such as "march.xlsx, sheet Times, row 12", or "march.xlsx, sheet Times, cell C5". */
  public String describe() {
    String inFile = sheet.isEmpty() ? file : TEXTS.get("place.sheet", file, sheet);
    if (column > 0) {
      return TEXTS.get("place.cell", inFile, new CellRef(row, column).toString());
    }
    return row == 0 ? inFile : TEXTS.get("place.row", inFile, Integer.toString(row));
  }
}
