package org.shiftlens.time;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;

/** Spans in any order, which may overlap, each with a number of its owner's. Made to be reused. */
public final class SpanList {
  private long[] from = new long[8];
  private long[] to = new long[8];
  private int[] tags = new int[8];
  private int size;
  private boolean sorted = true;

  public void add(long start, long endExclusive, int tag) {
    if (size == from.length) {
      from = Arrays.copyOf(from, 2 * size);
      to = Arrays.copyOf(to, 2 * size);
      tags = Arrays.copyOf(tags, 2 * size);
    }
    from[size] = start;
    to[size] = endExclusive;
    tags[size] = tag;
    sorted = sorted && (size == 0 || compare(size - 1, size) <= 0);
    size++;
  }

  public void clear() {
    size = 0;
    sorted = true;
  }

  public int size() {
    return size;
  }

  public long from(int index) {
    return from[index];
  }

  public long to(int index) {
    return to[index];
  }

  public int tag(int index) {
    return tags[index];
  }

  /** Orders by start, then end, then tag. */
  public void sort() {
    if (!sorted) {
      it.unimi.dsi.fastutil.Arrays.quickSort(0, size, this::compare, this::swap);
      sorted = true;
    }
  }

  /** Sorts, and gives the time that any span covers. */
  public Spans union() {
    sort();
    Spans union = new Spans(size);
    for (int i = 0; i < size; i++) {
      union.add(from[i], to[i]);
    }
    return union;
  }

  /** Sorts, and gives a copy to search in, whose indexes are this list's. */
  public SpanIndex index() {
    sort();
    return new SpanIndex(Arrays.copyOf(from, size), Arrays.copyOf(to, size));
  }

  public int[] tags() {
    return Arrays.copyOf(tags, size);
  }

  private int compare(int a, int b) {
    if (from[a] != from[b]) {
      return Long.compare(from[a], from[b]);
    }
    return to[a] != to[b] ? Long.compare(to[a], to[b]) : Integer.compare(tags[a], tags[b]);
  }

  private void swap(int a, int b) {
    LongArrays.swap(from, a, b);
    LongArrays.swap(to, a, b);
    IntArrays.swap(tags, a, b);
  }
}
