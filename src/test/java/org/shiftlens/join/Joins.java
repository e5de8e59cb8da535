package org.shiftlens.join;

import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.analysis.Outcome;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Column;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.NumberColumn;
import org.shiftlens.table.StampColumn;
import org.shiftlens.table.Table;
import org.shiftlens.table.Tables;
import org.shiftlens.time.Zone;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/** Runs joins of tables whose columns are Id, From and To. */
final class Joins {
  static final Zone BERLIN = Zone.of(ZoneId.of("Europe/Berlin"));
  static final JoinSide INTERVALS =
      new JoinSide(Tables.refs("Id"), SpanColumns.of(new ColumnRef("From"), new ColumnRef("To")));
  static final JoinSide INSTANTS =
      new JoinSide(Tables.refs("Id"), SpanColumns.of(new ColumnRef("From"), null));

  private Joins() {}

  static Outcome run(TemporalJoin settings, Table targets, Table joined) {
    return settings.run(
        new Inputs(Map.of(Slot.TARGET, targets, Slot.JOIN, joined), BERLIN),
        new Memo(),
        Progress.NONE);
  }

  static JoinOutput pairs(KeptTargets kept) {
    return new JoinOutput(Operation.ONE_TO_MANY, kept, true, List.of());
  }

  static JoinOutput summary(KeptTargets kept, String column, Statistic... statistics) {
    return new JoinOutput(
        Operation.ONE_TO_ONE,
        kept,
        false,
        Stream.of(statistics)
            .map(each -> new ColumnStatistic(each, new ColumnRef(column)))
            .toList());
  }

  /** Rows in Berlin's time, numbered in the column No. */
  static Table table(int size, IntUnaryOperator id, IntToLongFunction from, IntToLongFunction to) {
    return new Table.Builder("rows")
        .add("No", new NumberColumn(IntStream.range(0, size).asDoubleStream().toArray()))
        .add("Id", new NumberColumn(IntStream.range(0, size).map(id).asDoubleStream().toArray()))
        .add("From", stamps(size, from))
        .add("To", stamps(size, to))
        .build();
  }

  private static Column stamps(int size, IntToLongFunction instant) {
    return new StampColumn(
        IntStream.range(0, size).mapToLong(instant).map(BERLIN::stampOf).toArray(), List.of());
  }
}
