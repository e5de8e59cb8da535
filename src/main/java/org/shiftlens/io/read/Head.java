package org.shiftlens.io.read;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The first rows of a source that hold anything, from which its layout is found. */
record Head(List<Row> rows) {
  static final int ROWS = 200;

  /** A row; its number counts from 1, as in a spreadsheet. */
  record Row(int number, String[] cells, List<CellKind> kinds) {
    String cell(int column) {
      return column < cells.length ? cells[column] : "";
    }

    CellKind kind(int column) {
      return column < kinds.size() ? kinds.get(column) : CellKind.EMPTY;
    }

    int count(Predicate<CellKind> test) {
      int count = 0;
      for (CellKind kind : kinds) {
        count += test.test(kind) ? 1 : 0;
      }
      return count;
    }

    int filled() {
      return count(kind -> kind != CellKind.EMPTY);
    }
  }

  static Head of(Rows.Batch first) {
    List<Row> rows = new ArrayList<>();
    first.feed(
        new Rows.Sink() {
          @Override
          public void row(int index, String[] cells) {
            List<CellKind> kinds = new ArrayList<>();
            for (String cell : cells) {
              kinds.add(CellKind.of(cell));
            }
            while (!kinds.isEmpty() && kinds.get(kinds.size() - 1) == CellKind.EMPTY) {
              kinds.remove(kinds.size() - 1);
            }
            if (!kinds.isEmpty()) {
              rows.add(new Row(index + 1, cells, kinds));
            }
          }

          @Override
          public void malformed(int index, String line) {}

          @Override
          public boolean wantsMore() {
            return rows.size() < ROWS;
          }
        });
    return new Head(rows);
  }

  /** The most frequent number of cells, and of equally frequent ones the greatest. */
  static int usualWidth(List<Row> rows) {
    Int2IntOpenHashMap counts = new Int2IntOpenHashMap();
    int usual = 0;
    for (Row row : rows) {
      int width = row.cells().length;
      int count = counts.addTo(width, 1) + 1;
      if (count > counts.get(usual) || (count == counts.get(usual) && width > usual)) {
        usual = width;
      }
    }
    return usual;
  }

  /** Whether at least half of a column's filled cells pass the test, and there are some. */
  static boolean mostly(List<Row> rows, int column, Predicate<CellKind> test) {
    int filled = 0;
    int passed = 0;
    for (Row row : rows) {
      filled += row.kind(column) == CellKind.EMPTY ? 0 : 1;
      passed += test.test(row.kind(column)) ? 1 : 0;
    }
    return passed > 0 && 2 * passed >= filled;
  }

  List<Row> below(int number) {
    return rows.stream().filter(row -> row.number() > number).toList();
  }

  List<Row> above(int number) {
    return rows.stream().filter(row -> row.number() < number).toList();
  }

  Optional<Row> row(int number) {
    return rows.stream().filter(row -> row.number() == number).findFirst();
  }
}
