package org.shiftlens.time;

import java.util.function.IntConsumer;

/**
 * Finds the spans that reach into a window, in time that grows with the matches, even when one span
 * outlasts all others. It is a search tree laid over arrays that are sorted by start.
 */
public final class SpanIndex {
  private static final int SCANNED = 8;

  private final long[] from;
  private final long[] to;

  /** At the middle of each stretch that is not just scanned: the latest end in that stretch. */
  private final long[] latestEnd;

  /** Keeps the arrays, which must not change; {@code from} must ascend. */
  public SpanIndex(long[] from, long[] to) {
    this.from = from;
    this.to = to;
    this.latestEnd = new long[from.length > SCANNED ? from.length : 0];
    build(0, from.length);
  }

  public int size() {
    return from.length;
  }

  public long from(int index) {
    return from[index];
  }

  public long to(int index) {
    return to[index];
  }

  /** Gives, in order, each index whose span ends after one bound and starts before the other. */
  public void find(long endsAfter, long startsBefore, IntConsumer matches) {
    find(0, from.length, endsAfter, startsBefore, matches);
  }

  private void find(int low, int high, long endsAfter, long startsBefore, IntConsumer matches) {
    while (high - low > SCANNED) {
      int middle = (low + high) >>> 1;
      if (latestEnd[middle] <= endsAfter || from[low] >= startsBefore) {
        return;
      }
      find(low, middle, endsAfter, startsBefore, matches);
      low = middle;
    }
    for (int i = low; i < high && from[i] < startsBefore; i++) {
      if (to[i] > endsAfter) {
        matches.accept(i);
      }
    }
  }

  private long build(int low, int high) {
    if (high - low > SCANNED) {
      int middle = (low + high) >>> 1;
      latestEnd[middle] = Math.max(build(low, middle), build(middle, high));
      return latestEnd[middle];
    }
    long latest = Long.MIN_VALUE;
    for (int i = low; i < high; i++) {
      latest = Math.max(latest, to[i]);
    }
    return latest;
  }
}
