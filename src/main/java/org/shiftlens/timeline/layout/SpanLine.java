package org.shiftlens.timeline.layout;

import org.shiftlens.time.Bisection;
import org.shiftlens.time.Spans;

/** Spans whose starts and ends both ascend, so that they can be drawn on one line. */
public interface SpanLine {
  /** Bars narrower than this merge with their neighbours. */
  double NARROW = 3;

  /** The room that the marker of an instant keeps for itself. */
  double MARKER_ROOM = 4;

  /** Takes one span, or several merged, of which {@code index} is the first. */
  interface Run {
    void accept(int index, long from, long to);
  }

  int size();

  long from(int index);

  long to(int index);

  /** Only spans of one shape merge. */
  default int shape(int index) {
    return 0;
  }

  static SpanLine of(Spans spans) {
    return new SpanLine() {
      @Override
      public int size() {
        return spans.size();
      }

      @Override
      public long from(int index) {
        return spans.from(index);
      }

      @Override
      public long to(int index) {
        return spans.to(index);
      }
    };
  }

  /** The first span from {@code low} on that ends after the instant, or {@link #size()}. */
  default int firstEndingAfter(long instant, int low) {
    // Most are next or next but one, and a full search for each would take a fifth of a frame.
    for (int near = low; near < low + 2; near++) {
      if (near >= size() || to(near) > instant) {
        return near;
      }
    }
    return Bisection.first(low, size(), index -> to(index) > instant);
  }

  /** The span nearest to the instant, if it is within the tolerance; else -1. */
  default int nearest(long instant, long tolerance) {
    int after = firstEndingAfter(instant, 0);
    long ahead = after < size() ? from(after) - instant : Long.MAX_VALUE;
    long behind = after > 0 ? instant - to(after - 1) : Long.MAX_VALUE;
    if (Math.min(ahead, behind) > tolerance) {
      return -1;
    }
    return ahead <= behind ? after : after - 1;
  }

  /**
   * Gives the spans in view, cut to it and merged where a pixel cannot tell them apart. No span is
   * dropped, however short, and the work grows with the pixels, not the spans.
   */
  default void runs(TimeScale scale, Run run) {
    runs(scale, 0, scale.from(), scale.to(), run);
  }

  /** The same between two instants, for a search from {@code low} on. */
  default void runs(TimeScale scale, int low, long start, long end, Run run) {
    long pixel = Math.max(1, scale.millis(1));
    long narrow = scale.millis(NARROW);
    int next = firstEndingAfter(start - 1, low);
    while (next < size() && from(next) < end) {
      int first = next;
      if (from(first) == to(first)) {
        run.accept(first, from(first), to(first));
        next = firstEndingAfter(to(first) + scale.millis(MARKER_ROOM), first + 1);
        continue;
      }
      boolean merges = true;
      while (merges) {
        boolean wasNarrow = to(next) - from(next) < narrow;
        next = firstEndingAfter(to(next) + pixel, next + 1);
        merges = next < size() && from(next) < end;
        if (merges && from(next) >= to(next - 1)) {
          merges =
              wasNarrow
                  && from(next) - to(next - 1) < pixel
                  && to(next) - from(next) < narrow
                  && shape(next) == shape(first);
        }
      }
      if (to(next - 1) > start) {
        run.accept(first, Math.max(start, from(first)), Math.min(end, to(next - 1)));
      }
    }
  }
}
