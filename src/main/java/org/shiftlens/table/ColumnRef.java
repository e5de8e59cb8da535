package org.shiftlens.table;

import java.util.regex.Pattern;

/** Names a column by its header, in any letter case, or as {@code #3} for the third. */
public record ColumnRef(String name) {
  private static final Pattern POSITION = Pattern.compile("#[1-9][0-9]{0,5}");

  /** The column's index, or -1. A header wins over a position. */
  public int indexIn(Table table) {
    String folded = Names.fold(name);
    for (int index = 0; index < table.columnCount(); index++) {
      if (Names.fold(table.name(index)).equals(folded)) {
        return index;
      }
    }
    int position = POSITION.matcher(folded).matches() ? Integer.parseInt(folded.substring(1)) : 0;
    return position <= table.columnCount() ? position - 1 : -1;
  }

  @Override
  public String toString() {
    return name;
  }
}
