package org.shiftlens.timeline;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.Arrays;
import java.util.function.IntFunction;
import org.shiftlens.time.Spans;
import org.shiftlens.work.Progress;

/** How many sets of time cover each instant. */
public final class Headcount {
  private final long[] changes;

  /** A tree of maxima whose leaves, the second half, are the counts from each change on. */
  private final int[] peaks;

  private Headcount(long[] changes, IntList counts) {
    this.changes = changes;
    peaks = new int[2 * changes.length];
    counts.getElements(0, peaks, changes.length, changes.length);
    for (int node = changes.length - 1; node > 0; node--) {
      peaks[node] = Math.max(peaks[2 * node], peaks[2 * node + 1]);
    }
  }

  /** Asks for each set once, and keeps none. */
  static Headcount of(int sets, IntFunction<Spans> set, Progress progress) {
    LongArrayList starts = new LongArrayList();
    LongArrayList ends = new LongArrayList();
    for (int index = 0; index < sets; index++) {
      progress.report((double) index / sets);
      Spans spans = set.apply(index);
      for (int i = 0; i < spans.size(); i++) {
        starts.add(spans.from(i));
        ends.add(spans.to(i));
      }
    }
    int size = starts.size();
    Arrays.parallelSort(starts.elements(), 0, size);
    Arrays.parallelSort(ends.elements(), 0, size);
    LongList changes = new LongArrayList();
    IntList counts = new IntArrayList();
    for (int started = 0, ended = 0; ended < size; ) {
      long at =
          Math.min(ends.getLong(ended), started < size ? starts.getLong(started) : Long.MAX_VALUE);
      while (started < size && starts.getLong(started) == at) {
        started++;
      }
      while (ended < size && ends.getLong(ended) == at) {
        ended++;
      }
      changes.add(at);
      counts.add(started - ended);
    }
    return new Headcount(changes.toLongArray(), counts);
  }

  public int at(long instant) {
    return peak(instant, instant + 1);
  }

  /** The highest count in a span, in logarithmic time. */
  public int peak(long from, long toExclusive) {
    int peak = 0;
    int low = Math.max(0, changeAt(from)) + changes.length;
    int high = changeAt(toExclusive - 1) + 1 + changes.length;
    for (; low < high; low /= 2, high /= 2) {
      if (low % 2 == 1) {
        peak = Math.max(peak, peaks[low++]);
      }
      if (high % 2 == 1) {
        peak = Math.max(peak, peaks[--high]);
      }
    }
    return peak;
  }

  /** The last change up to the instant, or -1. */
  private int changeAt(long instant) {
    int found = Arrays.binarySearch(changes, instant);
    return found >= 0 ? found : -found - 2;
  }
}
