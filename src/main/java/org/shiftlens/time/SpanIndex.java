package org.shiftlens.time;

import java.util.stream.IntStream;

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

  /** In order, each index whose span ends after one bound and starts before the other. */
  public IntStream find(long endsAfter, long startsBefore) {
    return IntStream.iterate(
        next(0, endsAfter, startsBefore),
        index -> index >= 0,
        index -> next(index + 1, endsAfter, startsBefore));
  }

  /** The first such index that is at least {@code first}, or -1. */
  public int next(int first, long endsAfter, long startsBefore) {
    int near = Math.min(from.length, first + SCANNED);
    for (int i = first; i < near; i++) {
      if (to[i] > endsAfter) {
        return from[i] < startsBefore ? i : -1;
      }
    }
    int far = near == from.length ? -1 : firstEndingAfter(endsAfter, near, 0, from.length);
    return far >= 0 && from[far] < startsBefore ? far : -1;
  }

  /** Within a stretch of the tree, and from an index on; -1 if there is none. */
  private int firstEndingAfter(long instant, int first, int low, int high) {
    while (high - low > SCANNED) {
      int middle = (low + high) >>> 1;
      if (latestEnd[middle] <= instant) {
        return -1;
      }
      int found = first < middle ? firstEndingAfter(instant, first, low, middle) : -1;
      if (found >= 0) {
        return found;
      }
      low = middle;
    }
    for (int i = Math.max(low, first); i < high; i++) {
      if (to[i] > instant) {
        return i;
      }
    }
    return -1;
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
