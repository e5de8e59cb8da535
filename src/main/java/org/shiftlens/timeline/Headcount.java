package org.shiftlens.timeline;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.shiftlens.table.rows.RowSort;
import org.shiftlens.time.SpanIndex;
import org.shiftlens.work.Chunks;
import org.shiftlens.work.Progress;

/** How many sets of time cover each instant. */
public final class Headcount {
  /** Counted by itself, the changes of such a part of the time stay in the processor's cache. */
  private static final int STRETCHES = 32;

  private record Stretch(LongList changes, IntList counts) {}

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

  /** Counts between two instants. Each set is given by its spans, which may overlap. */
  static Headcount of(List<SpanIndex> sets, long from, long to, Progress progress) {
    long[] bounds = boundsOf(sets, from, to);

    Stretch[] stretches = new Stretch[bounds.length - 1];
    new Chunks(stretches.length, 1)
        .run(progress, (at, first, end) -> stretches[at] = count(sets, bounds[at], bounds[at + 1]));
    LongList changes = new LongArrayList();
    IntList counts = new IntArrayList();
    for (Stretch stretch : stretches) {
      changes.addAll(stretch.changes());
      counts.addAll(stretch.counts());
    }
    return new Headcount(changes.toLongArray(), counts);
  }

  /** Cuts the time wherever the set with the most spans has had some more. */
  private static long[] boundsOf(List<SpanIndex> sets, long from, long to) {
    LongStream inner =
        sets.stream()
            .max(Comparator.comparingInt(SpanIndex::size))
            .filter(most -> most.size() > 0)
            .stream()
            .flatMapToLong(
                most ->
                    IntStream.range(1, STRETCHES)
                        .mapToLong(
                            part -> most.from((int) ((long) most.size() * part / STRETCHES))))
            .filter(bound -> bound > from && bound < to);
    return LongStream.concat(LongStream.of(from, to), inner).sorted().distinct().toArray();
  }

  private static Stretch count(List<SpanIndex> sets, long from, long to) {
    long[] edges = edgesOf(sets, from, to);
    int[] order = new int[edges.length];
    for (int edge = 0; edge < order.length; edge++) {
      order[edge] = edge;
    }
    order = RowSort.sorted(order, edges.clone());
    // The count of the stretch before ends where this one begins.
    LongArrayList changes = LongArrayList.of(from);
    IntArrayList counts = IntArrayList.of(0);
    long latest = from;
    int count = 0;
    for (int at = 0; at < order.length && edges[order[at]] < to; at++) {
      if (edges[order[at]] > latest) {
        counts.set(counts.size() - 1, count);
        latest = edges[order[at]];
        changes.add(latest);
        counts.add(0);
      }
      count += order[at] % 2 == 0 ? 1 : -1;
    }
    counts.set(counts.size() - 1, count);
    return new Stretch(changes, counts);
  }

  /** Start and end of each part of each set within a stretch; a set's parts do not overlap. */
  private static long[] edgesOf(List<SpanIndex> sets, long from, long to) {
    LongArrayList edges = new LongArrayList();
    for (SpanIndex set : sets) {
      long reach = from;
      for (int span = set.next(0, from, to);
          span >= 0 && span < set.size() && set.from(span) < to;
          span++) {
        if (set.to(span) > reach) {
          edges.add(Math.max(reach, set.from(span)));
          reach = Math.min(to, set.to(span));
          edges.add(reach);
        }
      }
    }
    return edges.toLongArray();
  }

  public int at(long instant) {
    return peak(instant, instant + 1);
  }

  /** The highest count in a span, in logarithmic time. */
  public int peak(long from, long toExclusive) {
    return peakOf(changeAt(from), changeAt(toExclusive - 1));
  }

  /** The same from each of rising bounds to the next, with one search for each. */
  public int[] peaks(long[] bounds) {
    int[] found = new int[bounds.length - 1];
    int last = changeAt(bounds[0] - 1);
    for (int at = 0; at < found.length; at++) {
      int first = last + 1 < changes.length && changes[last + 1] == bounds[at] ? last + 1 : last;
      last = changeAt(bounds[at + 1] - 1);
      found[at] = peakOf(first, last);
    }
    return found;
  }

  private int peakOf(int firstChange, int lastChange) {
    int peak = 0;
    int low = Math.max(0, firstChange) + changes.length;
    int high = lastChange + 1 + changes.length;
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
