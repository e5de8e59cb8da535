package org.shiftlens.table;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Names a column by its header, in any letter case, or as {@code #3} for the third. */
public record ColumnRef(String name) {
  private static final Pattern POSITION = Pattern.compile("#[1-9][0-9]{0,5}");

  /**
   * The column's index, or -1. A header wins over a position, and a {@link SuppliedHeader} is found
   * by its name in any language.
   */
  public int indexIn(Table table) {
    return table.indexOf(this);
  }

  int searchIn(Table table) {
    int index = indexOfHeader(name, table);
    if (index >= 0) {
      return index;
    }
    String folded = Names.fold(name);
    if (POSITION.matcher(folded).matches()) {
      int position = Integer.parseInt(folded.substring(1));
      return position <= table.columnCount() ? position - 1 : -1;
    }
    return SuppliedHeader.translate(name).map(header -> indexOfHeader(header, table)).orElse(-1);
  }

  private static int indexOfHeader(String header, Table table) {
    String folded = Names.fold(header);
    for (int index = 0; index < table.columnCount(); index++) {
      if (Names.fold(table.name(index)).equals(folded)) {
        return index;
      }
    }
    return -1;
  }

  @Override
  public String toString() {
    return name;
  }

  // Spelled out: Java takes some 30 ms to generate a first record's, and every run needs these.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ColumnRef ref && name.equals(ref.name);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }
}
