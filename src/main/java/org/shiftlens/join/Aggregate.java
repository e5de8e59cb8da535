package org.shiftlens.join;

import java.util.Arrays;
import org.shiftlens.table.Cell;
import org.shiftlens.table.Column;
import org.shiftlens.table.DurationColumn;
import org.shiftlens.table.NumberColumn;
import org.shiftlens.table.SelectedColumn;
import org.shiftlens.time.Millis;
import org.shiftlens.work.Progress;

/**
 * Works out one statistic for every target. Empty cells are skipped. One unreadable cell leaves the
 * statistic empty, because a sum without it would look right and be wrong.
 *
 * <p>Any set of rows comes down to a count and two numbers: the sum and the squared deviations; or
 * the least and the greatest value; or the best value and its row.
 */
record Aggregate(Statistic statistic, Operand measure) {
  private static final int SLOT = 3;

  /** The digits of a variance that do not depend on the order in which rows were added. */
  private static final int SOUND_DIGITS = 12;

  Column ofEachTarget(Search search, int[] counts, Progress progress) {
    double[] results = new double[counts.length];
    Arrays.fill(results, Double.NaN);
    search.run(() -> new Folder(counts, results), progress);
    if (picksRow()) {
      return new SelectedColumn(
          measure.shown(),
          Arrays.stream(results).mapToInt(row -> Double.isNaN(row) ? -1 : (int) row).toArray(),
          Cell.empty());
    }
    return measure.quantity() == Operand.Quantity.NUMBER
        ? new NumberColumn(results)
        : new DurationColumn(
            results.length,
            target -> Double.isNaN(results[target]) ? Millis.NONE : Math.round(results[target]));
  }

  private boolean picksRow() {
    return statistic == Statistic.MIN || statistic == Statistic.MAX || statistic == Statistic.FIRST;
  }

  private void addRow(double[] slots, int at, int row) {
    double value = measure.values()[row];
    if (value == Operand.UNREADABLE) {
      slots[at] = Double.NaN;
    } else if (picksRow() && !Double.isNaN(value)) {
      merge(slots, at, 1, statistic == Statistic.MAX ? -value : value, row);
    } else if (!Double.isNaN(value)) {
      merge(slots, at, 1, value, statistic == Statistic.RANGE ? value : 0);
    }
  }

  /** A count of NaN stays NaN, and so marks every set that holds an unreadable cell. */
  private void merge(double[] slots, int at, double count, double x, double y) {
    double held = slots[at];
    slots[at] += count;
    if (count == 0) {
      return;
    }
    if (held == 0
        || (picksRow() && (x < slots[at + 1] || (x == slots[at + 1] && y < slots[at + 2])))) {
      slots[at + 1] = x;
      slots[at + 2] = y;
    } else if (statistic == Statistic.RANGE) {
      slots[at + 1] = Math.min(slots[at + 1], x);
      slots[at + 2] = Math.max(slots[at + 2], y);
    } else if (!picksRow()) {
      // Chan's rule, which unlike a sum of squares does not cancel for large, close values.
      double apart = x * held - slots[at + 1] * count;
      slots[at + 2] += y + apart * apart / (held * count * (held + count));
      slots[at + 1] += x;
    }
  }

  private double resultOf(double count, double x, double y) {
    if (count == 0 || Double.isNaN(count)) {
      return Double.NaN;
    }
    double scale = measure.scale();
    return switch (statistic) {
      case MIN, MAX, FIRST -> y;
      case SUM -> x / scale;
      case MEAN -> x / (count * scale);
      case RANGE -> (y - x) / scale;
      case DEVIATION -> count < 2 ? Double.NaN : sound(Math.sqrt(y / (count - 1)) / scale);
      case VARIANCE -> count < 2 ? Double.NaN : sound(y / (count - 1) / (scale * scale));
    };
  }

  private static double sound(double value) {
    if (value == 0) {
      return 0;
    }
    double shift = Math.pow(10, SOUND_DIGITS - 1 - Math.floor(Math.log10(value)));
    return Math.rint(value * shift) / shift;
  }

  private final class Folder implements Gatherer {
    private final int[] counts;
    private final double[] results;
    private final double[] taken = new double[SLOT];
    private double[] tree = {};

    Folder(int[] counts, double[] results) {
      this.counts = counts;
      this.results = results;
    }

    @Override
    public long scanLimit(int target) {
      return counts[target] == 0 ? 0 : FEW;
    }

    @Override
    public void plant(int leaves) {
      tree = new double[2 * leaves * SLOT];
    }

    @Override
    public void admit(int node, int joinRow) {
      addRow(tree, node * SLOT, joinRow);
    }

    @Override
    public void begin(int target) {
      taken[0] = 0;
    }

    @Override
    public void takeRow(int joinRow) {
      addRow(taken, 0, joinRow);
    }

    @Override
    public void takeNode(int node) {
      merge(taken, 0, tree[node * SLOT], tree[node * SLOT + 1], tree[node * SLOT + 2]);
    }

    @Override
    public void finish(int target) {
      results[target] = resultOf(taken[0], taken[1], taken[2]);
    }
  }
}
