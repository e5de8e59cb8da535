package org.shiftlens.attendance.totals;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.people.People;
import org.shiftlens.records.Timesheet;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.Column;
import org.shiftlens.table.StampColumn;
import org.shiftlens.table.Table;
import org.shiftlens.table.rows.Identifiers;
import org.shiftlens.time.Stamps;

/** Makes the columns that several lists share. */
public final class Columns {
  private Columns() {}

  public static Table.Builder startWithPerson(String name, People people, int[] personOfRow) {
    Table.Builder table = new Table.Builder(name);
    List<String> headers = people.headers();
    for (int index = 0; index < headers.size(); index++) {
      table.add(headers.get(index), people.column(index, personOfRow));
    }
    return table;
  }

  /** Makes one cell for each distinct key. */
  static Column coded(int size, IntUnaryOperator keyOfRow, IntFunction<Cell> cellOfKey) {
    int[] keys = new int[size];
    Arrays.setAll(keys, keyOfRow);
    return coded(keys, cellOfKey);
  }

  /** The array becomes the column's. */
  static Column coded(int[] keys, IntFunction<Cell> cellOfKey) {
    Int2IntOpenHashMap codeOfKey = new Int2IntOpenHashMap();
    codeOfKey.defaultReturnValue(-1);
    List<Cell> cells = new ArrayList<>();
    for (int row = 0, last = 0; row < keys.length; row++) {
      int key = keys[row];
      // Most rows are like the one before.
      int code = row > 0 && key == last ? keys[row - 1] : codeOfKey.get(key);
      last = key;
      if (code < 0) {
        code = cells.size();
        codeOfKey.put(key, code);
        cells.add(cellOfKey.apply(key));
      }
      keys[row] = code;
    }
    return new CodedColumn(keys, cells);
  }

  static Column empty(int size) {
    return new CodedColumn(new int[size], List.of(Cell.empty()));
  }

  public static Column dates(int size, IntUnaryOperator dayOfRow) {
    return coded(size, dayOfRow, Columns::date);
  }

  static Cell date(int day) {
    return Cell.ofStamp(Stamps.date(day));
  }

  /** A negative time of day is empty. */
  static Column times(int[] times) {
    long[] stamps = new long[times.length];
    for (int row = 0; row < times.length; row++) {
      stamps[row] = times[row] < 0 ? Stamps.code(0) : Stamps.time(times[row]);
    }
    return new StampColumn(stamps, List.of(Cell.empty()));
  }

  static Cell time(long time) {
    return time < 0 ? Cell.empty() : Cell.ofStamp(Stamps.time(time));
  }

  static Column groups(DayRows days, int size, IntUnaryOperator groupOfRow) {
    return coded(size, groupOfRow, group -> group(days, group));
  }

  static Cell group(DayRows days, int group) {
    Identifiers identifiers = days.workforce().sheet().identifiers();
    return Cell.ofText(group < 0 ? "" : identifiers.label(group).replaceAll("^(· )+$", ""));
  }

  /** Whether the people are told apart into groups at all. */
  static boolean hasGroups(DayRows days) {
    return !days.workforce().sheet().identifiers().side(Timesheet.RECORDS).columns().isEmpty();
  }

  /** Puts each distinct key into words once. */
  public static Column texts(int size, IntUnaryOperator keyOfRow, IntFunction<String> textOfKey) {
    return coded(size, keyOfRow, key -> Cell.ofText(textOfKey.apply(key)));
  }

  public static <T> Column texts(List<T> items, Function<T, String> text) {
    return cells(items, item -> Cell.ofText(text.apply(item)));
  }

  public static <T> Column cells(List<T> items, Function<T, Cell> cell) {
    return CodedColumn.of(items.stream().map(cell).toList());
  }

  /** For items that share few values, each of which is put into words once. */
  static <T, V> Column labels(List<T> items, Function<T, V> value, Function<V, String> label) {
    Map<V, Integer> firstRow = new HashMap<>();
    return texts(
        items.size(),
        row -> firstRow.computeIfAbsent(value.apply(items.get(row)), none -> row),
        row -> label.apply(value.apply(items.get(row))));
  }
}
