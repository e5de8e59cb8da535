package org.shiftlens.join;

import java.text.MessageFormat;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.table.Cell;
import org.shiftlens.table.NumberColumn;
import org.shiftlens.table.Problem;
import org.shiftlens.table.SelectedColumn;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/**
 * The result's table, whose columns are views of the two source tables, and what its rows stand
 * for.
 *
 * @param targets each row's target; they ascend
 * @param joinRows each row's join row or -1; null if a row stands for all matches of its target
 * @param badCells the cells that a statistic could not use
 */
record JoinRows(Table table, int[] targets, int @Nullable [] joinRows, List<Problem> badCells) {
  private static final Texts TEXTS = Texts.of(JoinRows.class);

  static JoinRows ofPairs(
      JoinTables tables, Search search, int[] counts, JoinOutput output, Progress progress) {
    Pairs pairs = Pairs.of(search, counts, output.kept(), progress.part(0, 0.9));
    Table.Builder table =
        startTable(tables, pairs.targets())
            .addRowsOf(tables.joined().table(), pairs.joinRows(), Cell.empty());
    if (output.relationColumn()) {
      table.add(TEXTS.get("relationship"), RelationColumn.of(tables, pairs, progress.part(0.9, 1)));
    }
    return new JoinRows(table.build(), pairs.targets(), pairs.joinRows(), List.of());
  }

  static JoinRows ofTargets(
      JoinTables tables,
      Search search,
      int[] counts,
      JoinOutput output,
      Memo memo,
      Progress progress) {
    int[] targets =
        IntStream.range(0, counts.length)
            .parallel()
            .filter(
                target -> tables.targets().isGood(target) && output.kept().keeps(counts[target]))
            .toArray();
    Table.Builder table = startTable(tables, targets);
    Set<Problem> badCells = new LinkedHashSet<>();
    if (output.summarises()) {
      double[] shown = new double[targets.length];
      Arrays.setAll(shown, row -> counts[targets[row]]);
      table.add(TEXTS.get("count"), new NumberColumn(shown));
      List<ColumnStatistic> statistics = output.statistics();
      for (int i = 0; i < statistics.size(); i++) {
        Table joined = tables.joined().table();
        int column = Objects.requireNonNull(statistics.get(i).column()).indexIn(joined);
        Statistic statistic = statistics.get(i).statistic();
        Operand measure =
            statistic == Statistic.FIRST
                ? Operand.ofPositions(joined.column(column))
                : memo.get(new Operand.Read(tables.joined(), column, tables.zone()), Progress.NONE);
        measure.require(statistic, joined.name(column));
        badCells.addAll(measure.badCells());
        Aggregate summary = new Aggregate(statistic, measure);
        table.add(
            MessageFormat.format(TEXTS.of(statistic, "column"), joined.name(column)),
            new SelectedColumn(
                summary.ofEachTarget(
                    search,
                    counts,
                    progress.part((double) i / statistics.size(), (i + 1.0) / statistics.size())),
                targets,
                Cell.empty()));
      }
    }
    return new JoinRows(table.build(), targets, null, List.copyOf(badCells));
  }

  private static Table.Builder startTable(JoinTables tables, int[] targets) {
    return new Table.Builder(TEXTS.get("result"))
        .addRowsOf(tables.targets().table(), targets, Cell.empty());
  }
}
