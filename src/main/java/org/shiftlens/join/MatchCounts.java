package org.shiftlens.join;

import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/** The step that counts each target's matches without listing them. */
record MatchCounts(Search search) implements Memo.Step<int[]> {
  @Override
  public int[] compute(Progress progress) {
    int[] counts = new int[search.targets().count()];
    search.run(() -> new Counter(counts), progress);
    return counts;
  }

  private static final class Counter implements Gatherer {
    private final int[] counts;
    private int[] tree = {};
    private int count;

    Counter(int[] counts) {
      this.counts = counts;
    }

    @Override
    public long scanLimit(int target) {
      return FEW;
    }

    @Override
    public void plant(int leaves) {
      tree = new int[2 * leaves];
    }

    @Override
    public void admit(int node, int joinRow) {
      tree[node]++;
    }

    @Override
    public void begin(int target) {
      count = 0;
    }

    @Override
    public void takeRow(int joinRow) {
      count++;
    }

    @Override
    public void takeNode(int node) {
      count += tree[node];
    }

    @Override
    public void finish(int target) {
      counts[target] = count;
    }
  }
}
