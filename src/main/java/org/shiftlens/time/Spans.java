package org.shiftlens.time;

import java.util.Arrays;

/**
 * A set of time as sorted, disjoint, half-open spans: the one span algebra of all analyses. Spans
 * that touch or overlap merge, so no time counts twice, and none is empty.
 */
public final class Spans {
  private long[] bounds;

  private int used;

  public Spans() {
    this(4);
  }

  public Spans(int expectedSize) {
    bounds = new long[2 * Math.max(1, expectedSize)];
  }

  /** Adds a span that starts no earlier than the last one held. An empty span is ignored. */
  public void add(long from, long toExclusive) {
    if (from >= toExclusive) {
      return;
    }
    if (used > 0 && from <= bounds[used - 1]) {
      if (from < bounds[used - 2]) {
        throw new IllegalArgumentException("Spans must be added in order of their starts");
      }
      bounds[used - 1] = Math.max(bounds[used - 1], toExclusive);
      return;
    }
    if (used == bounds.length) {
      bounds = Arrays.copyOf(bounds, 2 * used);
    }
    bounds[used++] = from;
    bounds[used++] = toExclusive;
  }

  public void clear() {
    used = 0;
  }

  public int size() {
    return used >> 1;
  }

  public boolean isEmpty() {
    return used == 0;
  }

  public long from(int index) {
    return bounds[2 * index];
  }

  public long to(int index) {
    return bounds[2 * index + 1];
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

  /** The same for {@link #covered}. A span that starts before the last is searched afresh. */
  public int coveredNext(int position, long from, long toExclusive, SpanConsumer pieces) {
    int index = advance(position > 0 && to(position - 1) > from ? 0 : position, from);
    coveredFrom(index, from, toExclusive, pieces);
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
      position = other.coveredNext(position, from(i), to(i), keep);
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

  /** What this set has of a span. */
  public Spans between(long from, long toExclusive) {
    Spans part = new Spans();
    covered(from, toExclusive, part::add);
    return part;
  }

  /** The earliest so many milliseconds of this set, or all of it. */
  public Spans first(long length) {
    Spans start = new Spans();
    long open = length;
    for (int i = 0; i < size() && open > 0; i++) {
      start.add(from(i), from(i) + Math.min(open, to(i) - from(i)));
      open -= to(i) - from(i);
    }
    return start;
  }

  /** The latest so many milliseconds of this set, or all of it. */
  public Spans last(long length) {
    return minus(first(length() - length));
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

  /**
   * As {@link #firstEndingAfter}, from a position on. It goes in steps that double, so that a near
   * span is found without a far look.
   */
  public int advance(int position, long instant) {
    int step = 1;
    while (position + step <= size() && to(position + step - 1) <= instant) {
      position += step;
      step *= 2;
    }
    return search(instant, position, Math.min(size(), position + step - 1));
  }

  private int search(long instant, int low, int high) {
    return Bisection.firstAbove(bounds, 2 * low, 2 * high, instant) >> 1;
  }
}
