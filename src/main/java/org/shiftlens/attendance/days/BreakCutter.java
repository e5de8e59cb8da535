package org.shiftlens.attendance.days;

import org.shiftlens.time.Millis;
import org.shiftlens.time.SpanList;
import org.shiftlens.time.Spans;

/**
 * Gives a place to a break that is known only by its length: first in work during the plan's own
 * gaps, then in the middle of the longest stretch. Made to be reused.
 */
final class BreakCutter {
  private Spans left = new Spans();
  private Spans spare = new Spans();

  /**
   * Cuts a break out of the pieces of work from {@code first} up to {@code end}, which are in
   * order. What stays and what is cut are added to the two lists, each with the tag of its piece.
   */
  void cut(
      SpanList work, int first, int end, long length, Spans gaps, SpanList kept, SpanList cut) {
    left.clear();
    for (int i = first; i < end; i++) {
      left.add(work.from(i), work.to(i));
    }
    long open = length;
    for (int i = first; i < end && open > 0; i++) {
      open = cutInGaps(work.from(i), work.to(i), gaps, open);
    }
    while (open > 0 && !left.isEmpty()) {
      open -= cutInLongest(open);
    }
    for (int i = first; i < end; i++) {
      sortOut(work.from(i), work.to(i), work.tag(i), kept, cut);
    }
  }

  private long cutInGaps(long from, long to, Spans gaps, long length) {
    long open = length;
    for (int i = gaps.firstEndingAfter(from);
        open > 0 && i < gaps.size() && gaps.from(i) < to;
        i++) {
      long start = Math.max(from, gaps.from(i));
      long taken = Math.min(open, Math.min(to, gaps.to(i)) - start);
      remove(start, start + taken);
      open -= taken;
    }
    return open;
  }

  /** Starts a whole number of minutes into the stretch, so that no figure gains odd seconds. */
  private long cutInLongest(long length) {
    long from = 0;
    long longest = 0;
    for (int i = 0; i < left.size(); i++) {
      if (left.to(i) - left.from(i) > longest) {
        from = left.from(i);
        longest = left.to(i) - from;
      }
    }
    long taken = Math.min(length, longest);
    long start = from + (longest - taken) / 2 / Millis.MINUTE * Millis.MINUTE;
    remove(start, start + taken);
    return taken;
  }

  private void remove(long from, long to) {
    Spans rest = spare;
    rest.clear();
    for (int i = 0; i < left.size(); i++) {
      rest.add(left.from(i), Math.min(left.to(i), from));
      rest.add(Math.max(left.from(i), to), left.to(i));
    }
    spare = left;
    left = rest;
  }

  private void sortOut(long from, long to, int tag, SpanList kept, SpanList cut) {
    long open = from;
    for (int i = left.firstEndingAfter(from); i < left.size() && left.from(i) < to; i++) {
      if (open < left.from(i)) {
        cut.add(open, left.from(i), tag);
      }
      open = Math.min(to, left.to(i));
      kept.add(Math.max(from, left.from(i)), open, tag);
    }
    if (open < to) {
      cut.add(open, to, tag);
    }
  }
}
