package org.shiftlens.query;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.table.Cell;
import org.shiftlens.table.Column;
import org.shiftlens.table.Names;
import org.shiftlens.table.Table;
import org.shiftlens.table.rows.RowSort;
import org.shiftlens.work.Chunks;
import org.shiftlens.work.Progress;

/**
 * A selection and an order of a table's rows. Columns go by name, so that a query outlives its
 * table; those that a table lacks are passed over.
 *
 * @param search words that must each occur in some cell of a row
 * @param sort the most significant first
 */
public record Query(String search, Map<String, ColumnFilter> filters, List<SortKey> sort) {
  public static final Query ALL = new Query("", Map.of(), List.of());

  /** One column to sort by. */
  public record SortKey(String column, boolean ascending) {}

  public boolean narrows() {
    return !search.isBlank() || !filters.isEmpty();
  }

  public Query withSearch(String search) {
    return new Query(search, filters, sort);
  }

  public Query withSort(List<SortKey> sort) {
    return new Query(search, filters, sort);
  }

  public Query withFilter(String column, @Nullable ColumnFilter filter) {
    Map<String, ColumnFilter> changed = new LinkedHashMap<>(filters);
    changed.compute(column, (same, old) -> filter);
    return new Query(search, changed, sort);
  }

  public Query withoutNarrowing() {
    return ALL.withSort(sort);
  }

  /** Without what names a column that the table lacks. */
  public Query fittedTo(Table table) {
    Map<String, ColumnFilter> kept = new LinkedHashMap<>(filters);
    kept.keySet().retainAll(table.names());
    return new Query(
        search, kept, sort.stream().filter(key -> table.names().contains(key.column())).toList());
  }

  /**
   * The rows that pass, in order. Rows that sort equal keep the table's order.
   *
   * @param shown how a cell reads, for the search
   */
  public int[] rowsOf(Table table, Function<Cell, String> shown, Progress progress) {
    Query query = fittedTo(table);
    int[] rows = passing(table.rowCount(), () -> query.test(table, shown), progress.part(0, 0.5));
    for (int i = query.sort.size() - 1; i >= 0; i--) {
      progress.report(1 - 0.5 * (i + 1) / query.sort.size());
      SortKey key = query.sort.get(i);
      RowSort.byKey(
          rows, 0, rows.length, SortKeys.of(column(table, key.column()), key.ascending()));
    }
    return rows;
  }

  private IntPredicate test(Table table, Function<Cell, String> shown) {
    IntPredicate passes = row -> true;
    for (Map.Entry<String, ColumnFilter> filter : filters.entrySet()) {
      passes = passes.and(RowTests.of(column(table, filter.getKey()), filter.getValue()));
    }
    for (String word : Names.fold(search).split("\\s+", -1)) {
      if (!word.isEmpty()) {
        passes = passes.and(RowTests.containing(table, word, shown));
      }
    }
    return passes;
  }

  /** Tests remember their answers, so each thread has its own. */
  private static int[] passing(int rowCount, Supplier<IntPredicate> tests, Progress progress) {
    Map<Thread, IntPredicate> testOfThread = new ConcurrentHashMap<>();
    Chunks chunks = Chunks.ofRows(rowCount);
    int[][] found = new int[chunks.count()][];
    chunks.run(
        progress,
        (chunk, first, end) -> {
          IntPredicate test =
              testOfThread.computeIfAbsent(Thread.currentThread(), thread -> tests.get());
          found[chunk] = IntStream.range(first, end).filter(test).toArray();
        });
    IntArrayList rows = new IntArrayList(Stream.of(found).mapToInt(part -> part.length).sum());
    Stream.of(found).forEach(part -> rows.addElements(rows.size(), part));
    return rows.toIntArray();
  }

  private static Column column(Table table, String name) {
    return table.column(table.names().indexOf(name));
  }
}
