package org.shiftlens.io.write.print;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToLongFunction;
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
public final class Printers {
  private static final int LEAST_USES_OF_KEPT_ROW = 4;

  private static final int RECENT_SLOTS = 1 << 13;

  /** Its fields are final, so threads may pass it to each other without a lock. */
  private record Spelling(long key, byte[] bytes) {}

  private final Syntax syntax;

  public Printers(Syntax syntax) {
    this.syntax = syntax;
  }

  public Printer of(Table table) {
    return of(IntStream.range(0, table.columnCount()).mapToObj(table::column).toList());
  }

  /** Prints the columns side by side. */
  public Printer of(List<Column> columns) {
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
    return Printer.inTurn(parts);
  }

  /** Views that share their rows are printed as one row of their source. */
  private Printer ofViews(List<SelectedColumn> views) {
    int[] selected = views.get(0).rows();
    int sourceRows = views.get(0).source().size();
    Printer fresh = of(views.stream().map(SelectedColumn::source).toList());
    Printer source =
        sourceRows <= selected.length / LEAST_USES_OF_KEPT_ROW
            ? new KeptPrinter(fresh, sourceRows)
            : fresh;
    return through(selected, source, spell(views.stream().map(SelectedColumn::absent).toList()));
  }

  /** Prints the source's row that each row points to, or {@code absent} if that is negative. */
  private static Printer through(int[] pointers, Printer source, byte[] absent) {
    return (rows, lines) -> source.print(follow(pointers, rows, absent, lines), lines);
  }

  private static int[] follow(int[] pointers, int[] rows, byte[] absent, Bytes[] lines) {
    int[] followed = new int[rows.length];
    for (int at = 0; at < rows.length; at++) {
      followed[at] = rows[at] < 0 ? Printer.SKIPPED : pointers[rows[at]];
      if (followed[at] < 0 && rows[at] >= 0) {
        lines[at].add(absent);
      }
    }
    return followed;
  }

  private Printer ofPlain(Column column) {
    if (column instanceof CodedColumn coded) {
      return through(coded.codes(), ofValues(coded.values()), new byte[0]);
    }
    if (column instanceof StampColumn stamped) {
      return ofStamps(stamped::key, stamped.others());
    }
    if (column instanceof InstantColumn instants) {
      return ofStamps(
          row -> instants.key(row) == Millis.NONE ? Stamps.code(0) : instants.stamp(row),
          List.of(Cell.empty()));
    }
    return column instanceof DurationColumn durations ? ofDurations(durations) : byKey(column);
  }

  private Printer ofStamps(IntToLongFunction stampOfRow, List<Cell> others) {
    Printer otherCells = ofValues(others);
    return (rows, lines) -> {
      int[] codes = null;
      for (int at = 0; at < rows.length; at++) {
        if (rows[at] < 0) {
          continue;
        }
        long stamp = stampOfRow.applyAsLong(rows[at]);
        if (!Stamps.isCode(stamp)) {
          syntax.stamp(stamp, lines[at]);
          continue;
        }
        if (codes == null) {
          codes = new int[rows.length];
          Arrays.fill(codes, Printer.SKIPPED);
        }
        codes[at] = Stamps.codeOf(stamp);
      }
      if (codes != null) {
        otherCells.print(codes, lines);
      }
    };
  }

  private Printer ofDurations(DurationColumn durations) {
    byte[] empty = spell(List.of(Cell.empty()));
    return (rows, lines) -> {
      for (int at = 0; at < rows.length; at++) {
        if (rows[at] < 0) {
          continue;
        }
        long millis = durations.key(rows[at]);
        if (millis == Millis.NONE) {
          lines[at].add(empty);
        } else {
          syntax.duration(millis, lines[at]);
        }
      }
    };
  }

  /** Keeps the spelling of recent values, for columns such as counts that have no codes. */
  private Printer byKey(Column column) {
    @Nullable Spelling[] recent = new Spelling[RECENT_SLOTS];
    return Printer.byRow(
        (row, out) -> {
          long key = column.key(row);
          int slot = (int) HashCommon.mix(key) & (RECENT_SLOTS - 1);
          Spelling known = recent[slot];
          if (known == null || known.key() != key) {
            known = new Spelling(key, spell(List.of(column.cell(row))));
            recent[slot] = known;
          }
          out.add(known.bytes());
        });
  }

  private Printer ofValues(List<Cell> read) {
    List<Cell> values = KeptSpelling.of(read);
    return new KeptPrinter(
        Printer.byRow((code, out) -> syntax.cell(values.get(code), out)), values.size());
  }

  private byte[] spell(List<Cell> cells) {
    Bytes out = new Bytes();
    cells.forEach(cell -> syntax.cell(cell, out));
    return out.copy();
  }
}
