package org.shiftlens.sheets;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The texts of one row of a table that is being edited. */
public record SheetRow(List<String> texts) {
  public SheetRow {
    texts = List.copyOf(texts);
  }

  public static SheetRow empty(int width) {
    return new SheetRow(Collections.nCopies(width, ""));
  }

  public String get(int column) {
    return texts.get(column);
  }

  public SheetRow with(int column, String text) {
    if (get(column).equals(text)) {
      return this;
    }
    List<String> changed = new ArrayList<>(texts);
    changed.set(column, text);
    return new SheetRow(changed);
  }
}
