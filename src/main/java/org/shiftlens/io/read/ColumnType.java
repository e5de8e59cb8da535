package org.shiftlens.io.read;

import org.shiftlens.text.Labelled;
import org.shiftlens.text.Texts;

/** What a column holds, as the import preview shows it and lets the user set it. */
public enum ColumnType implements Labelled {
  TEXT,
  NUMBER,
  DATE,
  TIME,
  DATE_TIME;

  @Override
  public String label() {
    return Texts.of(ColumnType.class).of(this);
  }
}
