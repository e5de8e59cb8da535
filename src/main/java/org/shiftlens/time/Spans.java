package org.shiftlens.time;

import java.util.Arrays;

/**
 * A set of time as sorted, disjoint, half-open spans: the one span algebra of all analyses. Spans
 * that touch or overlap merge, so no time counts twice, and none is empty.
 */
public final class Spans {
  private long[] bounds;

  // This set's stretch of the array, and how far that is filled.
  private int first;
  private int limit;
  private int used;

  public Spans() {
    this(4);
  }

  public Spans(int expectedSize) {
    this(new long[2 * Math.max(1, expectedSize)], 0, 2 * Math.max(1, expectedSize));
  }

  private Spans(long[] bounds, int first, int limit) {
    this.bounds = bounds;
    this.first = first;
    this.limit = limit;
    this.used = first;
  }

  /**
   * The time that any of some spans covers. Takes over a stretch of an array that holds each span's
   * start and then its end, no earlier; the spans may be in any order.
   */
  public static Spans covering(long[] pairs, int first, int end) {
    for (int at = first + 2; at < end; at += 2) {
      if (pairs[at - 2] > pairs[at]) {
        // What spans cover together does not depend on which end belongs to which start.
        sortEverySecond(pairs, first, (end - first) / 2);
        sortEverySecond(pairs, first + 1, (end - first) / 2);
        break;
      }
    }
    Spans spans = new Spans(pairs, first, end);
    for (int at = first; at < end; at += 2) {
      spans.add(pairs[at], pairs[at + 1]);
    }
    return spans;
  }

  private static void sortEverySecond(long[] values, int first, int count) {
    long[] sorted = new long[count];
    for (int i = 0; i < count; i++) {
      sorted[i] = values[first + 2 * i];
    }
    Arrays.sort(sorted);
    for (int i = 0; i < count; i++) {
      values[first + 2 * i] = sorted[i];
    }
  }

  /** Adds a span that starts no earlier than the last one held. An empty span is ignored. */
  public void add(long from, long toExclusive) {
    if (from >= toExclusive) {
      return;
    }
    if (used > first && from <= bounds[used - 1]) {
      if (from < bounds[used - 2]) {
        throw new IllegalArgumentException("Spans must be added in order of their starts");
      }
      bounds[used - 1] = Math.max(bounds[used - 1], toExclusive);
      return;
    }
    if (used == limit) {
      grow();
    }
    bounds[used++] = from;
    bounds[used++] = toExclusive;
  }

  private void grow() {
    used -= first;
    limit = 2 * used + 2;
    bounds = Arrays.copyOfRange(bounds, first, first + limit);
    first = 0;
  }

  public void clear() {
    used = first;
  }

  public int size() {
    return (used - first) >> 1;
  }

  public boolean isEmpty() {
    return used == first;
  }

  public long from(int index) {
    return bounds[first + 2 * index];
  }

  public long to(int index) {
    return bounds[first + 2 * index + 1];
  }

  /** The elapsed milliseconds of all spans together. */
  public long length() {
    long length = 0;
    for (int i = 0; i < size(); i++) {
      length += to(i) - from(i);
    }
    return length;
  }

  /** How much of a span this set covers. */
  public long lengthWithin(long from, long toExclusive) {
    long length = 0;
    for (int i = firstEndingAfter(from);
        from < toExclusive && i < size() && from(i) < toExclusive;
        i++) {
      length += Math.min(toExclusive, to(i)) - Math.max(from, from(i));
    }
    return length;
  }

  /** The index of the first span that ends after the instant, or {@link #size()}. */
  public int firstEndingAfter(long instant) {
    return search(instant, 0, size());
  }

  /** Gives, in order, the pieces of a span that this set covers. */
  public void covered(long from, long toExclusive, SpanConsumer pieces) {
    coveredFrom(firstEndingAfter(from), from, toExclusive, pieces);
  }

  /** Gives, in order, the pieces of a span that this set leaves uncovered. */
  public void uncovered(long from, long toExclusive, SpanConsumer pieces) {
    uncoveredFrom(firstEndingAfter(from), from, toExclusive, pieces);
  }

  /**
   * The same for spans that are asked about in the order of their starts, without searching afresh.
   *
   * @param position 0 at first, and then what the last call gave
   */
  public int uncoveredNext(int position, long from, long toExclusive, SpanConsumer pieces) {
    int index = advance(position, from);
    uncoveredFrom(index, from, toExclusive, pieces);
    return index;
  }

  public Spans union(Spans other) {
    Spans result = new Spans(size() + other.size());
    for (int mine = 0, theirs = 0; mine < size() || theirs < other.size(); ) {
      if (theirs == other.size() || (mine < size() && from(mine) <= other.from(theirs))) {
        result.add(from(mine), to(mine++));
      } else {
        result.add(other.from(theirs), other.to(theirs++));
      }
    }
    return result;
  }

  public Spans intersection(Spans other) {
    Spans result = new Spans(size());
    SpanConsumer keep = result::add;
    for (int i = 0, position = 0; i < size(); i++) {
      position = other.advance(position, from(i));
      other.coveredFrom(position, from(i), to(i), keep);
    }
    return result;
  }

  public Spans minus(Spans other) {
    Spans result = new Spans(size());
    SpanConsumer keep = result::add;
    for (int i = 0, position = 0; i < size(); i++) {
      position = other.uncoveredNext(position, from(i), to(i), keep);
    }
    return result;
  }

  private void coveredFrom(int index, long from, long toExclusive, SpanConsumer pieces) {
    for (int i = index; from < toExclusive && i < size() && from(i) < toExclusive; i++) {
      pieces.accept(Math.max(from, from(i)), Math.min(toExclusive, to(i)));
    }
  }

  private void uncoveredFrom(int index, long from, long toExclusive, SpanConsumer pieces) {
    long open = from;
    for (int i = index; i < size() && from(i) < toExclusive; i++) {
      if (open < from(i)) {
        pieces.accept(open, from(i));
      }
      open = to(i);
    }
    if (open < toExclusive) {
      pieces.accept(open, toExclusive);
    }
  }

  /** Searches onward in steps that double, so that a near span is found without a far look. */
  private int advance(int position, long instant) {
    int step = 1;
    while (position + step <= size() && to(position + step - 1) <= instant) {
      position += step;
      step *= 2;
    }
    return search(instant, position, Math.min(size(), position + step - 1));
  }

  private int search(long instant, int low, int high) {
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (to(middle) > instant) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }
}
