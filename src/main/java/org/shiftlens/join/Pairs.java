package org.shiftlens.join;

import java.util.Arrays;
import org.shiftlens.records.RowSpans;
import org.shiftlens.work.Chunks;
import org.shiftlens.work.Memory;
import org.shiftlens.work.Progress;

/** The rows of a one-to-many join, by target and then by join row, which is -1 for none. */
record Pairs(int[] targets, int[] joinRows) {
  /** Room for both rows, and for the column of relationships or one order of the grid. */
  private static final int BYTES_PER_PAIR = 3 * Integer.BYTES;

  /** Refuses with the size, if they would not fit. */
  static Pairs of(Search search, int[] counts, KeptTargets kept, Progress progress) {
    RowSpans spans = search.targets();
    int[] starts = new int[counts.length + 1];
    long total = 0;
    for (int target = 0; target < counts.length; target++) {
      total +=
          kept == KeptTargets.ALL && spans.isGood(target)
              ? Math.max(1, counts[target])
              : counts[target];
      starts[target + 1] = (int) total;
    }
    int size = Memory.requireRows(total, BYTES_PER_PAIR);
    Pairs pairs = new Pairs(new int[size], new int[size]);
    // A target without matches is passed over, and keeps this.
    Arrays.fill(pairs.joinRows, -1);
    Chunks.ofRows(counts.length)
        .run(
            Progress.NONE,
            (chunk, first, end) -> {
              for (int target = first; target < end; target++) {
                for (int pair = starts[target]; pair < starts[target + 1]; pair++) {
                  pairs.targets[pair] = target;
                }
              }
            });
    search.run(() -> new Lister(counts, starts, pairs.joinRows), progress);
    return pairs;
  }

  private static final class Lister implements Gatherer {
    private static final long SCANNED_PER_MATCH = 16;

    private final int[] counts;
    private final int[] starts;
    private final int[] joinRows;

    /** For each node, one more than a row that it holds; 0 if it holds none. */
    private int[] tree = {};

    private int next;

    Lister(int[] counts, int[] starts, int[] joinRows) {
      this.counts = counts;
      this.starts = starts;
      this.joinRows = joinRows;
    }

    @Override
    public long scanLimit(int target) {
      return counts[target] == 0 ? 0 : FEW + SCANNED_PER_MATCH * counts[target];
    }

    @Override
    public void plant(int leaves) {
      tree = new int[2 * leaves];
    }

    @Override
    public void admit(int node, int joinRow) {
      tree[node] = joinRow + 1;
    }

    @Override
    public void begin(int target) {
      next = starts[target];
    }

    @Override
    public void takeRow(int joinRow) {
      joinRows[next++] = joinRow;
    }

    @Override
    public void takeNode(int node) {
      if (tree[node] == 0) {
        return;
      }
      if (2 * node >= tree.length) {
        takeRow(tree[node] - 1);
      } else {
        takeNode(2 * node);
        takeNode(2 * node + 1);
      }
    }

    @Override
    public void finish(int target) {
      Arrays.sort(joinRows, starts[target], next);
    }
  }
}
