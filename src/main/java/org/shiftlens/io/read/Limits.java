package org.shiftlens.io.read;

/** What a source may hold at most. Each is far above real use, and stated in the manual. */
public final class Limits {
  static final long FILE_BYTES = 4L << 30;
  public static final int ROWS = 100_000_000;
  public static final int CALENDAR_ROWS = 200_000;
  public static final int COLUMNS = 2000;

  /** As in a spreadsheet. */
  public static final int CELL_CHARACTERS = 32_767;

  public static final int LINE_BYTES = 1 << 20;

  /** More than this is a sign of a wrong separator, not of bad records. */
  public static final int MALFORMED_ROWS = 100_000;

  /** Notices beyond these are counted and not listed. */
  public static final int LISTED_NOTICES = 1000;

  /** The files inside a workbook: one for each sheet, picture, chart and so on. */
  public static final int WORKBOOK_PARTS = 20_000;

  /** Ordinary sheets of repeated values pack into less than a hundredth. */
  public static final int WORKBOOK_INFLATION = 500;

  public static final long WORKBOOK_PART_BYTES = (4L << 30) - 1;

  /** A workbook with a password is held in memory. */
  public static final int PROTECTED_BYTES = 1 << 30;

  private Limits() {}
}
