package org.shiftlens.io.read.layout;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.shiftlens.io.read.Rows;
import org.shiftlens.time.DateOrder;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Stamps;
import org.shiftlens.time.TimeText;

/** The first rows of a source that hold anything, from which its layout is found. */
public record Head(List<Line> rows) {
  public static final int ROWS = 200;

  /** A row; its number counts from 1, as in a spreadsheet. */
  public record Line(int number, String[] cells, List<CellKind> kinds) {
    public String cell(int column) {
      return column < cells.length ? cells[column] : "";
    }

    public CellKind kind(int column) {
      return column < kinds.size() ? kinds.get(column) : CellKind.EMPTY;
    }

    public int count(Predicate<CellKind> test) {
      int count = 0;
      for (CellKind kind : kinds) {
        count += test.test(kind) ? 1 : 0;
      }
      return count;
    }

    public int filled() {
      return count(kind -> kind != CellKind.EMPTY);
    }
  }

  public static Head of(Rows.Batch first) {
    List<Line> rows = new ArrayList<>();
    Map<String, CellKind> known = new HashMap<>();
    first.feed(
        new Rows.Sink() {
          @Override
          public void row(int index, String[] cells) {
            List<CellKind> kinds = new ArrayList<>();
            for (String cell : cells) {
              kinds.add(known.computeIfAbsent(cell, CellKind::of));
            }
            while (!kinds.isEmpty() && kinds.get(kinds.size() - 1) == CellKind.EMPTY) {
              kinds.remove(kinds.size() - 1);
            }
            if (!kinds.isEmpty()) {
              rows.add(new Line(index + 1, cells, kinds));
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
  public static int usualWidth(List<Line> rows) {
    Int2IntOpenHashMap counts = new Int2IntOpenHashMap();
    int usual = 0;
    for (Line row : rows) {
      int width = row.cells().length;
      int count = counts.addTo(width, 1) + 1;
      if (count > counts.get(usual) || (count == counts.get(usual) && width > usual)) {
        usual = width;
      }
    }
    return usual;
  }

  /** Whether at least half of a column's filled cells pass the test, and there are some. */
  public static boolean mostly(List<Line> rows, int column, Predicate<CellKind> test) {
    int filled = 0;
    int passed = 0;
    for (Line row : rows) {
      filled += row.kind(column) == CellKind.EMPTY ? 0 : 1;
      passed += test.test(row.kind(column)) ? 1 : 0;
    }
    return passed > 0 && 2 * passed >= filled;
  }

  /** A database may give a mere date as its midnight, which is none. */
  public static boolean hasTimesOfDay(List<Line> rows, int column) {
    TimeText parser = new TimeText(DateOrder.DMY);
    for (Line row : rows) {
      long stamp =
          row.kind(column).isMoment() ? parser.parse(row.cell(column)) : TimeText.UNREADABLE;
      if (!Stamps.isCode(stamp) && Stamps.wall(stamp) % Millis.DAY != 0) {
        return true;
      }
    }
    return false;
  }

  public List<Line> below(int number) {
    return rows.stream().filter(row -> row.number() > number).toList();
  }

  public List<Line> above(int number) {
    return rows.stream().filter(row -> row.number() < number).toList();
  }

  public Optional<Line> row(int number) {
    return rows.stream().filter(row -> row.number() == number).findFirst();
  }
}
