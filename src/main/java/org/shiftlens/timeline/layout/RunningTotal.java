package org.shiftlens.timeline.layout;

import org.shiftlens.time.Spans;

/** Tells how much of a set of time lies in a window, in logarithmic time. */
public final class RunningTotal {
  public static final RunningTotal NONE = new RunningTotal(new Spans(0));

  private final Spans spans;
  private final long[] lengthBefore;

  private RunningTotal(Spans spans) {
    this.spans = spans;
    lengthBefore = new long[spans.size() + 1];
    for (int i = 0; i < spans.size(); i++) {
      lengthBefore[i + 1] = lengthBefore[i] + spans.to(i) - spans.from(i);
    }
  }

  /** Keeps the spans, which must not change. */
  public static RunningTotal of(Spans spans) {
    return spans.isEmpty() ? NONE : new RunningTotal(spans);
  }

  public Spans spans() {
    return spans;
  }

  public long between(long from, long toExclusive) {
    return upTo(toExclusive) - upTo(from);
  }

  private long upTo(long instant) {
    int open = spans.firstEndingAfter(instant);
    boolean begun = open < spans.size() && spans.from(open) < instant;
    return lengthBefore[open] + (begun ? instant - spans.from(open) : 0);
  }
}
