package org.shiftlens.schedule;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shiftlens.time.Bisection;
import org.shiftlens.time.Millis;
import org.shiftlens.time.SpanList;
import org.shiftlens.time.Zone;

/**
 * One person's occurrences over many days, in order of their starts. Where they overlap, the time
 * is the earlier one's own. Made to be reused.
 */
public final class PlannedTime {
  /** An instant this near to an occurrence belongs to that occurrence's day. */
  private static final long SAME_SHIFT = 6 * Millis.HOUR;

  /** So far can work reach past either end of its planned shift. */
  private static final long OVERRUN = 6 * Millis.HOUR;

  private static final int NEAR = 3;

  private final SpanList occurrences = new SpanList();
  private final IntArrayList rows = new IntArrayList();

  /** The latest end up to each occurrence. */
  private final LongArrayList reach = new LongArrayList();

  /** It ends with the last occurrence that is flexitime. */
  private final List<@Nullable Flex> flexes = new ArrayList<>();

  private int lastFound;

  public void clear() {
    occurrences.clear();
    rows.clear();
    reach.clear();
    flexes.clear();
  }

  /** Adds one that starts no earlier than the last. */
  public void add(long from, long to, int day, int row) {
    reach.add(reach.isEmpty() ? to : Math.max(to, reach.topLong()));
    occurrences.add(from, to, day);
    rows.add(row);
  }

  /** The same for one that may be flexitime. */
  public void add(long from, long to, int day, int row, @Nullable Flex flex) {
    if (flex != null) {
      while (flexes.size() < size()) {
        flexes.add(null);
      }
      flexes.add(flex);
    }
    add(from, to, day, row);
  }

  public void addAll(Occurrences found) {
    for (int i = 0; i < found.size(); i++) {
      add(found.from(i), found.to(i), found.day(i), found.row(i), found.flex(i));
    }
  }

  public boolean hasFlexitime() {
    return !flexes.isEmpty();
  }

  /** Whether any of these occurrences is flexitime. */
  public boolean hasFlexitime(int first, int end) {
    for (int i = first; i < Math.min(end, flexes.size()); i++) {
      if (flexes.get(i) != null) {
        return true;
      }
    }
    return false;
  }

  /** The index after the last occurrence of that occurrence's day. */
  public int endOfDay(int index) {
    int end = index + 1;
    while (end < size() && day(end) == day(index)) {
      end++;
    }
    return end;
  }

  /** Null for fixed hours. */
  public @Nullable Flex flex(int index) {
    return index < flexes.size() ? flexes.get(index) : null;
  }

  /**
   * False where weekly hours plan a date, and no time of it. Such an occurrence is near to no
   * instant.
   */
  public boolean hasTimes(int index) {
    Flex flex = flex(index);
    return flex == null || flex.framed();
  }

  /** The hours that it adds to its day, before any break of fixed hours. */
  public long hours(int index) {
    Flex flex = flex(index);
    long own = to(index) - ownFrom(index);
    return flex == null
        ? own
        : ownFrom(index) == from(index) ? flex.target() : Math.min(own, flex.target());
  }

  /** Whether a span reaches from one day's flexitime frame into a later day's. */
  public boolean joinsFrames(long from, long to) {
    int first = hasFlexitime() ? nearest(from, 0) : -1;
    int last = first < 0 || flex(first) == null ? -1 : nearest(to - 1, 0);
    return last >= 0 && day(last) > day(first);
  }

  public int size() {
    return occurrences.size();
  }

  public long from(int index) {
    return occurrences.from(index);
  }

  /** From where on no earlier occurrence covers it; its end if they cover it all. */
  public long ownFrom(int index) {
    return index == 0
        ? from(0)
        : Math.min(to(index), Math.max(from(index), reach.getLong(index - 1)));
  }

  public long to(int index) {
    return occurrences.to(index);
  }

  public int day(int index) {
    return occurrences.tag(index);
  }

  public int row(int index) {
    return rows.getInt(index);
  }

  /** The first occurrence that ends after the instant, or {@link #size()}. */
  public int firstEndingAfter(long instant) {
    // Questions mostly come in order of time, so the last answer is tried first.
    for (int near = lastFound; near < Math.min(size(), lastFound + NEAR); near++) {
      if (reach.getLong(near) > instant && (near == 0 || reach.getLong(near - 1) <= instant)) {
        lastFound = near;
        return near;
      }
    }
    lastFound = Bisection.first(0, size(), index -> reach.getLong(index) > instant);
    return lastFound;
  }

  /** How much of the span is planned. */
  public long within(long from, long to) {
    long planned = 0;
    for (int i = firstEndingAfter(from); i < size() && from(i) < to; i++) {
      planned += hasTimes(i) ? Math.max(0, Math.min(to, to(i)) - Math.max(from, ownFrom(i))) : 0;
    }
    return planned;
  }

  /**
   * The length of the planned shift that a span was worked for: of the occurrences that it
   * overlaps, with short gaps between them. It is 0 if a longer gap parts them, or the span sticks
   * far out.
   */
  public long lengthOfShiftAround(long from, long to) {
    int first = firstEndingAfter(from);
    if (first == size() || from(first) - from > OVERRUN) {
      return 0;
    }
    if (flex(first) != null) {
      return hours(first);
    }
    long end = to(first);
    for (int i = first + 1; i < size() && from(i) < to && from(i) - end <= OVERRUN / 2; i++) {
      end = Math.max(end, to(i));
    }
    return to - end > OVERRUN ? 0 : end - from(first);
  }

  /** The occurrence that holds the instant, or else the nearest within the distance, or -1. */
  public int nearest(long instant, long distance) {
    int nearest = -1;
    long least = distance + 1;
    for (int i = firstEndingAfter(instant - distance - 1);
        i < size() && from(i) <= instant + distance;
        i++) {
      long away = Math.max(0, Math.max(from(i) - instant, instant - to(i)));
      if (away < least && hasTimes(i)) {
        nearest = i;
        least = away;
      }
    }
    return nearest;
  }

  /** The day of the occurrence that a lone instant is near to, or else its own. */
  public int dayOf(long instant, Zone zone) {
    int nearest = nearest(instant, SAME_SHIFT);
    return nearest < 0 ? zone.dayOf(instant) : day(nearest);
  }
}
