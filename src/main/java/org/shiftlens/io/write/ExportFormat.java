package org.shiftlens.io.write;

import org.shiftlens.text.Labelled;
import org.shiftlens.text.Texts;

/** The kinds of file that an export can be. */
public enum ExportFormat implements Labelled {
  XLSX("xlsx"),
  /** For other programs: the same bytes in every language. */
  CSV("csv"),
  /** For a double click: separator, numbers and dates follow the current locale. */
  CSV_FOR_EXCEL("csv");

  private static final Texts TEXTS = Texts.of(ExportFormat.class);

  private final String extension;

  ExportFormat(String extension) {
    this.extension = extension;
  }

  /** Without a dot. */
  public String extension() {
    return extension;
  }

  @Override
  public String label() {
    return TEXTS.of(this);
  }
}
