package org.shiftlens.attendance.days;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.List;
import org.shiftlens.attendance.settings.BreakStep;
import org.shiftlens.time.Millis;

/**
 * One person's work, gathered into working days for breaks and rules. Unlike a day's figures, a
 * shift is never cut where the plan's day changes. Made to be reused.
 */
final class Shifts {
  /** Work that resumes this soon goes on with the shift, even past midnight. */
  static final long SAME_SHIFT = 2 * Millis.HOUR;

  private final long shortestBreak;
  private final IntArrayList days = new IntArrayList();
  private final LongArrayList starts = new LongArrayList();
  private final LongArrayList ends = new LongArrayList();
  private final LongArrayList lengths = new LongArrayList();
  private final LongArrayList breaks = new LongArrayList();

  /** A gap shorter than {@code shortestBreak} is no break. */
  Shifts(long shortestBreak) {
    this.shortestBreak = shortestBreak;
  }

  void clear() {
    days.clear();
    starts.clear();
    ends.clear();
    lengths.clear();
    breaks.clear();
  }

  /** Whether time of a day goes on with the shift that another day's time left so long ago. */
  static boolean goesOn(int lastDay, int day, long gap) {
    return day == lastDay || gap <= SAME_SHIFT;
  }

  /** Adds time that starts no earlier than the last ended, with the break stated within it. */
  void add(long from, long to, int day, long statedBreak) {
    int last = size() - 1;
    long gap = last < 0 ? 0 : from - ends.getLong(last);
    if (last < 0 || !goesOn(days.getInt(last), day, gap)) {
      begin(from, to, day, statedBreak);
    } else {
      ends.set(last, to);
      lengths.set(last, length(last) + to - from - statedBreak);
      breaks.set(last, breaks(last) + counted(gap) + counted(statedBreak));
    }
  }

  /** The same as a new shift, however soon it follows. */
  void begin(long from, long to, int day, long statedBreak) {
    days.add(day);
    starts.add(from);
    ends.add(to);
    lengths.add(to - from - statedBreak);
    breaks.add(counted(statedBreak));
  }

  int size() {
    return days.size();
  }

  int day(int shift) {
    return days.getInt(shift);
  }

  long start(int shift) {
    return starts.getLong(shift);
  }

  long end(int shift) {
    return ends.getLong(shift);
  }

  /** Without gaps and stated breaks. */
  long length(int shift) {
    return lengths.getLong(shift);
  }

  long breaks(int shift) {
    return breaks.getLong(shift);
  }

  long shortfall(int shift, List<BreakStep> steps) {
    return BreakStep.shortfall(steps, length(shift), breaks(shift));
  }

  private long counted(long pause) {
    return pause >= shortestBreak ? pause : 0;
  }
}
