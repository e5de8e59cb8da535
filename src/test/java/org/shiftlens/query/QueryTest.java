package org.shiftlens.query;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.shiftlens.table.Cell;
import org.shiftlens.table.Column;
import org.shiftlens.table.SelectedColumn;
import org.shiftlens.table.Table;
import org.shiftlens.table.Tables;
import org.shiftlens.table.rows.RowSort;
import org.shiftlens.table.values.TimeRole;
import org.shiftlens.time.DateRange;
import org.shiftlens.work.Progress;

class QueryTest {
  private static final Table TABLE =
      Tables.of(
          "shifts.csv",
          """
          Name,Shift,From,Pay
          Zoë,Shift 10,2024-03-05 08:00,10
          ada,Shift 2,2024-03-04 22:00,9.5
          Émile,,2024-03-05 06:00,
          Bo,Shift 2,2024-03-06 08:00,-1
          """);

  @Test
  void textSortsAsPeopleExpectAndEmptyCellsComeLastBothWays() {
    assertThat(names(sorted("Name", true))).containsExactly("ada", "Bo", "Émile", "Zoë");
    assertThat(names(sorted("Shift", true))).containsExactly("ada", "Bo", "Zoë", "Émile");
    assertThat(names(sorted("Pay", false))).containsExactly("Zoë", "ada", "Bo", "Émile");
  }

  @Test
  void laterKeysBreakTies() {
    assertThat(
            names(
                Query.ALL.withSort(
                    List.of(new Query.SortKey("Shift", true), new Query.SortKey("From", false)))))
        .containsExactly("Bo", "ada", "Zoë", "Émile");
  }

  @Test
  void everyWordMustOccurInSomeCell() {
    assertThat(names(Query.ALL.withSearch(" SHIFT  08:00 "))).containsExactly("Zoë", "Bo");
    assertThat(names(Query.ALL.withSearch("émi"))).containsExactly("Émile");
  }

  @Test
  void aRowWithoutASourceIsFoundByWhatStandsInItsPlace() {
    Column pay = new SelectedColumn(TABLE.column(3), new int[] {0, -1}, Cell.ofText("none"));
    Table result = new Table.Builder("").add("Pay", pay).build();
    assertThat(Query.ALL.withSearch("non").rowsOf(result, Cell::text, Progress.NONE))
        .containsExactly(1);
    assertThat(Query.ALL.withSearch("all").rowsOf(result, Cell::text, Progress.NONE)).isEmpty();
  }

  @Test
  void filtersCombine() {
    LocalDate fifth = LocalDate.of(2024, 3, 5);
    Query day = Query.ALL.withFilter("From", new ColumnFilter.Days(new DateRange(fifth, fifth)));
    assertThat(names(day)).containsExactly("Zoë", "Émile");
    assertThat(names(day.withFilter("Pay", new ColumnFilter.Between(0, 10))))
        .containsExactly("Zoë");
    assertThat(names(day.withFilter("Shift", new ColumnFilter.Values(Set.of("")))))
        .containsExactly("Émile");
    assertThat(names(Query.ALL.withFilter("Gone", new ColumnFilter.Between(0, 1)))).hasSize(4);
  }

  @Property(seed = "7", tries = 100)
  void sortingByDigitsIsAStableSort(@ForAll long seed) {
    Random random = new Random(seed);
    int shift = random.nextInt(62);
    long[] keys = random.longs(random.nextInt(3000)).map(key -> key >> shift).toArray();
    int[] rows = IntStream.range(0, keys.length).toArray();
    RowSort.byKey(rows, 0, rows.length, row -> keys[row]);
    assertThat(rows)
        .isEqualTo(
            IntStream.range(0, keys.length)
                .boxed()
                .sorted(Comparator.comparingLong(row -> keys[row]))
                .mapToInt(row -> row)
                .toArray());
  }

  private static Query sorted(String column, boolean ascending) {
    return Query.ALL.withSort(List.of(new Query.SortKey(column, ascending)));
  }

  /** With the times held both as codes and as stamps, which take different paths. */
  private static List<String> names(Query query) {
    int[] rows = query.rowsOf(TABLE, Cell::text, Progress.NONE);
    assertThat(
            query.rowsOf(
                TABLE.withColumn(2, TimeRole.DATE.read(TABLE.column(2))),
                Cell::text,
                Progress.NONE))
        .isEqualTo(rows);
    return Tables.lines(TABLE.select(rows), "Name");
  }
}
