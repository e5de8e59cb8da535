package org.shiftlens.io.read;

/** What a source may hold at most. Each is far above real use, and stated in the manual. */
final class Limits {
  static final long FILE_BYTES = 4L << 30;
  static final int ROWS = 100_000_000;
  static final int CALENDAR_ROWS = 200_000;
  static final int COLUMNS = 2000;

  /** As in a spreadsheet. */
  static final int CELL_CHARACTERS = 32_767;

  static final int LINE_BYTES = 1 << 20;

  /** More than this is a sign of a wrong separator, not of bad records. */
  static final int MALFORMED_ROWS = 100_000;

  /** Notices beyond these are counted and not listed. */
  static final int LISTED_NOTICES = 1000;

  private Limits() {}
}
