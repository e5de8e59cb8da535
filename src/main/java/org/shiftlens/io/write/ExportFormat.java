package org.shiftlens.io.write;

/** The kinds of file that a table can be written as. */
public enum ExportFormat {
  XLSX("xlsx"),
  /** For other programs: the same bytes in every language. */
  CSV("csv"),
  /** For a double click: separator, numbers and dates follow the current locale. */
  CSV_FOR_EXCEL("csv");

  private final String extension;

  ExportFormat(String extension) {
    this.extension = extension;
  }

  /** Without a dot. */
  public String extension() {
    return extension;
  }
}
