package org.shiftlens.time;

/** Receives half-open spans of instants. */
@FunctionalInterface
public interface SpanConsumer {
  void accept(long from, long toExclusive);
}
