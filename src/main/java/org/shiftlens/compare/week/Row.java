package org.shiftlens.compare.week;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The texts of one row of a table that is being edited. */
public record Row(List<String> texts) {
  public Row {
    texts = List.copyOf(texts);
  }

  static Row empty(int width) {
    return new Row(Collections.nCopies(width, ""));
  }

  public String get(int column) {
    return texts.get(column);
  }

  Row with(int column, String text) {
    if (get(column).equals(text)) {
      return this;
    }
    List<String> changed = new ArrayList<>(texts);
    changed.set(column, text);
    return new Row(changed);
  }
}
