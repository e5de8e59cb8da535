package org.shiftlens.io.write;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.Column;
import org.shiftlens.table.DurationColumn;
import org.shiftlens.table.InstantColumn;
import org.shiftlens.table.SelectedColumn;
import org.shiftlens.table.StampColumn;
import org.shiftlens.table.Table;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Stamps;

/** Takes columns apart by type, so that printing makes no object for a cell and repeats no work. */
final class Printers {
  private static final int LEAST_USES_OF_KEPT_ROW = 4;

  private static final int RECENT_SLOTS = 1 << 13;

  /** Its fields are final, so threads may pass it to each other without a lock. */
  private record Spelling(long key, byte[] bytes) {}

  private final Syntax syntax;

  Printers(Syntax syntax) {
    this.syntax = syntax;
  }

  Printer of(Table table) {
    return of(IntStream.range(0, table.columnCount()).mapToObj(table::column).toList());
  }

  /** Prints the columns side by side. */
  Printer of(List<Column> columns) {
    List<Printer> parts = new ArrayList<>();
    for (int next = 0; next < columns.size(); ) {
      if (columns.get(next) instanceof SelectedColumn first) {
        List<SelectedColumn> run = new ArrayList<>();
        while (next < columns.size()
            && columns.get(next) instanceof SelectedColumn view
            && view.rows() == first.rows()) {
          run.add(view);
          next++;
        }
        parts.add(ofViews(run));
      } else {
        parts.add(ofPlain(columns.get(next++)));
      }
    }
    return inTurn(parts.toArray(Printer[]::new));
  }

  /** Views that share their rows are printed as one row of their source. */
  private Printer ofViews(List<SelectedColumn> views) {
    int[] rows = views.get(0).rows();
    int sourceRows = views.get(0).source().size();
    Printer fresh = of(views.stream().map(SelectedColumn::source).toList());
    Printer source =
        sourceRows <= rows.length / LEAST_USES_OF_KEPT_ROW
            ? new KeptPrinter(fresh, sourceRows)
            : fresh;
    byte[] absent = spell(views.stream().map(SelectedColumn::absent).toList());
    return (row, out) -> {
      int sourceRow = rows[row];
      if (sourceRow < 0) {
        out.add(absent);
      } else {
        source.print(sourceRow, out);
      }
    };
  }

  private Printer ofPlain(Column column) {
    if (column instanceof CodedColumn coded) {
      int[] codes = coded.codes();
      Printer values = ofValues(coded.values());
      return (row, out) -> values.print(codes[row], out);
    }
    if (column instanceof StampColumn stamped) {
      long[] stamps = stamped.stamps();
      Printer others = ofValues(stamped.others());
      return (row, out) -> {
        long stamp = stamps[row];
        if (Stamps.isCode(stamp)) {
          others.print(Stamps.codeOf(stamp), out);
        } else {
          syntax.stamp(stamp, out);
        }
      };
    }
    byte[] empty = spell(List.of(Cell.empty()));
    if (column instanceof InstantColumn instants) {
      return (row, out) -> {
        if (instants.key(row) == Millis.NONE) {
          out.add(empty);
        } else {
          syntax.stamp(instants.stamp(row), out);
        }
      };
    }
    if (column instanceof DurationColumn durations) {
      return (row, out) -> {
        long millis = durations.key(row);
        if (millis == Millis.NONE) {
          out.add(empty);
        } else {
          syntax.duration(millis, out);
        }
      };
    }
    return byKey(column);
  }

  /** Keeps the spelling of recent values, for columns such as counts that have no codes. */
  private Printer byKey(Column column) {
    @Nullable Spelling[] recent = new Spelling[RECENT_SLOTS];
    return (row, out) -> {
      long key = column.key(row);
      int slot = (int) HashCommon.mix(key) & (RECENT_SLOTS - 1);
      Spelling known = recent[slot];
      if (known == null || known.key() != key) {
        known = new Spelling(key, spell(List.of(column.cell(row))));
        recent[slot] = known;
      }
      out.add(known.bytes());
    };
  }

  private Printer ofValues(List<Cell> values) {
    return new KeptPrinter((code, out) -> syntax.cell(values.get(code), out), values.size());
  }

  private byte[] spell(List<Cell> cells) {
    Bytes out = new Bytes();
    cells.forEach(cell -> syntax.cell(cell, out));
    return out.copyFrom(0);
  }

  private static Printer inTurn(Printer[] parts) {
    if (parts.length == 1) {
      return parts[0];
    }
    return (row, out) -> {
      for (Printer part : parts) {
        part.print(row, out);
      }
    };
  }
}
