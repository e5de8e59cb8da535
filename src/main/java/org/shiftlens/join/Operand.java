package org.shiftlens.join;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.records.RowSpans;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.SettingsRefusal;
import org.shiftlens.table.Cell;
import org.shiftlens.table.Column;
import org.shiftlens.table.Names;
import org.shiftlens.table.NumberColumn;
import org.shiftlens.table.Problem;
import org.shiftlens.table.StampColumn;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Placeholders;
import org.shiftlens.time.StampParts;
import org.shiftlens.time.Stamps;
import org.shiftlens.time.Zone;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/**
 * A column of the join table as numbers to compute with.
 *
 * @param values NaN for an empty cell, and {@link #UNREADABLE} for a cell of another kind
 * @param scale what numbers were multiplied by to make them whole, so that their sums are exact
 * @param shown what stands in the result for a row that is least, greatest or first
 */
record Operand(
    Quantity quantity, double[] values, double scale, Column shown, List<Problem> badCells) {
  static final double UNREADABLE = Double.POSITIVE_INFINITY;

  private static final Texts TEXTS = Texts.of(Operand.class);
  private static final int MOST_DECIMALS = 6;
  private static final int MOST_BAD_CELLS = 100_000;

  /** What the column mostly holds. Lengths and moments are in milliseconds. */
  enum Quantity {
    NUMBER,
    LENGTH,
    MOMENT
  }

  /** Each row's own number, of which the least is the first. */
  static Operand ofPositions(Column column) {
    return new Operand(
        Quantity.NUMBER,
        IntStream.range(0, column.size()).asDoubleStream().toArray(),
        1,
        column,
        List.of());
  }

  /** Refuses a statistic that means nothing for the quantity, such as a sum of dates. */
  void require(Statistic statistic, String column) {
    boolean meaningful =
        switch (statistic) {
          case MIN, MAX, RANGE, FIRST -> true;
          case SUM, MEAN, DEVIATION -> quantity != Quantity.MOMENT;
          case VARIANCE -> quantity == Quantity.NUMBER;
        };
    if (!meaningful) {
      throw refusal(TEXTS.get("meaningless", statistic.label(), column));
    }
  }

  private static SettingsRefusal refusal(String message) {
    return new SettingIssue(JoinField.STATISTIC, message).asRefusal();
  }

  /** The step that reads a column of the good rows. */
  record Read(RowSpans rows, int column, Zone zone) implements Memo.Step<Operand> {
    @Override
    public Operand compute(Progress progress) {
      StampColumn cells = asStamps(rows.table().column(column));
      int[] votes = new int[Quantity.values().length];
      for (int row = 0; row < cells.size(); row++) {
        Quantity held = quantityOf(cells, row);
        if (held != null) {
          votes[held.ordinal()]++;
        }
      }
      Quantity quantity =
          Collections.max(
              List.of(Quantity.values()), Comparator.comparingInt(each -> votes[each.ordinal()]));
      double scale = quantity == Quantity.NUMBER ? scaleOf(cells.others()) : 1;
      // Beside real dates, a day zero stands for none, and would always be the least.
      boolean dated =
          quantity == Quantity.MOMENT
              && Arrays.stream(cells.stamps()).anyMatch(StampParts::hasDate);
      String reason = TEXTS.of(quantity);
      double[] values = new double[cells.size()];
      List<Problem> badCells = new ArrayList<>();
      for (int row = 0; row < values.length; row++) {
        if (quantityOf(cells, row) == quantity
            && !(dated && Placeholders.isDayZero(cells.stamps()[row]))) {
          values[row] = valueOf(cells, row, scale);
        } else if (!rows.isGood(row) || Names.trim(cells.cell(row).text()).isEmpty()) {
          values[row] = Double.NaN;
        } else if (votes[quantity.ordinal()] == 0 || badCells.size() == MOST_BAD_CELLS) {
          throw refusal(TEXTS.get("noNumbers", rows.table().name(column), cells.cell(row).text()));
        } else {
          values[row] = UNREADABLE;
          badCells.add(Problem.badRecord(rows.table(), row, column, reason));
        }
      }
      Column shown =
          quantity == Quantity.NUMBER
              ? new NumberColumn(Arrays.stream(values).map(value -> value / scale).toArray())
              : cells;
      return new Operand(quantity, values, scale, shown, badCells);
    }

    /** Unlike a {@link TimeRole}, it takes no number for a time. */
    private static StampColumn asStamps(Column column) {
      Column plain = column instanceof StampColumn ? column : column.coded();
      List<Cell> values =
          plain instanceof StampColumn stamps ? stamps.others() : plain.coded().values();
      long[] stampOfCode = new long[values.size()];
      Arrays.setAll(
          stampOfCode,
          code ->
              values.get(code) instanceof Cell.Moment moment ? moment.stamp() : Stamps.code(code));
      return StampColumn.of(plain, stampOfCode);
    }

    private static @Nullable Quantity quantityOf(StampColumn cells, int row) {
      return switch (Stamps.kind(cells.stamps()[row])) {
        case CODE -> cells.cell(row) instanceof Cell.Numeric ? Quantity.NUMBER : null;
        case TIME -> Quantity.LENGTH;
        case DATE, DATE_TIME -> Quantity.MOMENT;
      };
    }

    private double valueOf(StampColumn cells, int row, double scale) {
      long stamp = cells.stamps()[row];
      if (Stamps.isCode(stamp) && cells.cell(row) instanceof Cell.Numeric number) {
        return scale == 1 ? number.value() : Math.rint(number.value() * scale);
      }
      return (double)
          (Stamps.kind(stamp) == Stamps.Kind.TIME
              ? Stamps.wall(stamp)
              : zone.instantOfStamp(stamp));
    }

    /** The least power of ten that makes every number whole, or 1 if none does. */
    private static double scaleOf(List<Cell> cells) {
      for (int decimals = 0; decimals <= MOST_DECIMALS; decimals++) {
        double scale = Math.pow(10, decimals);
        if (cells.stream()
            .allMatch(
                cell ->
                    !(cell instanceof Cell.Numeric number)
                        || Math.rint(number.value() * scale) / scale == number.value())) {
          return scale;
        }
      }
      return 1;
    }
  }
}
