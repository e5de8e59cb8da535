package org.shiftlens.join;

import java.util.function.IntToLongFunction;
import org.shiftlens.records.RowSpans;
import org.shiftlens.table.rows.Identifiers;
import org.shiftlens.table.rows.RowGroups;
import org.shiftlens.table.rows.RowSort;
import org.shiftlens.time.Bisection;
import org.shiftlens.work.Chunks;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/**
 * The good join rows, by group and then by a key, which is their start or their end. The other of
 * the two is the row's level, negated where a match needs it to be early. Every relationship then
 * asks one question: which rows of a stretch of keys reach some level?
 */
final class JoinIndex {
  private final Relationship relationship;
  private final boolean byStart;
  private final int sign;
  private final RowGroups groups;
  private final int[] rows;
  private final long[] keys;
  private final long[] levels;

  /** The highest level from the group's first position up to each. */
  private final long[] highest;

  /** The step that builds it. */
  record Build(RowSpans spans, Identifiers identifiers, Condition condition)
      implements Memo.Step<JoinIndex> {
    @Override
    public JoinIndex compute(Progress progress) {
      return new JoinIndex(this, progress);
    }
  }

  private JoinIndex(Build build, Progress progress) {
    relationship = build.condition().relationship();
    byStart =
        switch (relationship) {
          case FINISHES, FINISHED_BY, MET_BY, OVERLAPPED_BY -> false;
          default -> true;
        };
    sign =
        switch (relationship) {
          case CONTAINS, STARTED_BY, FINISHES, MET_BY, OVERLAPPED_BY -> -1;
          default -> 1;
        };
    RowSpans spans = build.spans();
    int[] groupOfRow = build.identifiers().groups(JoinTables.JOIN);
    int groupCount = build.identifiers().count();
    groups =
        RowGroups.of(spans.count(), row -> spans.isGood(row) ? groupOfRow[row] : -1, groupCount);
    rows = new int[groups.start(groupCount)];
    keys = new long[rows.length];
    levels = new long[rows.length];
    highest = new long[rows.length];
    Condition condition = build.condition();
    IntToLongFunction start = row -> condition.start(spans.from()[row]);
    IntToLongFunction end = row -> condition.end(spans.to()[row]);
    Chunks.each(
        groupCount,
        progress,
        group ->
            fill(
                groups.start(group),
                groups.end(group),
                byStart ? start : end,
                byStart ? end : start));
  }

  private void fill(int first, int end, IntToLongFunction key, IntToLongFunction other) {
    for (int at = first; at < end; at++) {
      rows[at] = groups.row(at);
    }
    if (relationship == Relationship.EQUALS) {
      RowSort.byKey(rows, first, end, other);
    }
    RowSort.byKey(rows, first, end, key);
    for (int at = first; at < end; at++) {
      keys[at] = key.applyAsLong(rows[at]);
      levels[at] = sign * other.applyAsLong(rows[at]);
      highest[at] = at == first ? levels[at] : Math.max(highest[at - 1], levels[at]);
    }
  }

  int groupStart(int group) {
    return groups.start(group);
  }

  int groupSize(int group) {
    return groups.size(group);
  }

  int row(int position) {
    return rows[position];
  }

  long level(int position) {
    return levels[position];
  }

  /** For about so many targets. */
  Window newWindow(int targets) {
    return new Window(targets > groups.groupCount() ? groups.groupCount() : 0);
  }

  /** A target's matches are the positions in its window that reach the level. One thread's own. */
  final class Window {
    private final Bounds bounds = new Bounds(relationship);

    /** Where each group's last window ended. Targets mostly come in order of time. */
    private final int[] lastEnds;

    int start;
    int end;
    long level;

    private Window(int rememberedGroups) {
      lastEnds = new int[rememberedGroups];
    }

    /** Moves to a target, and tells whether it may have a match. */
    boolean moveTo(int group, long from, long to) {
      bounds.around(from, to);
      if (sign > 0) {
        level = byStart ? bounds.earliestEnd : bounds.earliestStart;
      } else {
        level = -(byStart ? bounds.latestEnd : bounds.latestStart);
      }
      int first = groups.start(group);
      end =
          findEnd(group, first, groups.end(group), byStart ? bounds.latestStart : bounds.latestEnd);
      if (end == first || highest[end - 1] < level) {
        return false;
      }
      start = Bisection.firstAbove(highest, first, end, level - 1);
      long leastKey = byStart ? bounds.earliestStart : bounds.earliestEnd;
      if (keys[start] < leastKey) {
        start = Bisection.firstAbove(keys, start, end, leastKey - 1);
      }
      if (relationship == Relationship.EQUALS) {
        end = Bisection.firstAbove(levels, start, end, bounds.latestEnd);
      }
      return start < end;
    }

    private int findEnd(int group, int first, int last, long latestKey) {
      if (lastEnds.length == 0) {
        return Bisection.firstAbove(keys, first, last, latestKey);
      }
      int near = Math.max(first, lastEnds[group]);
      if (near > first && keys[near - 1] > latestKey) {
        near = Bisection.firstAbove(keys, first, near, latestKey);
      } else if (near < last && keys[near] <= latestKey) {
        near++;
        if (near < last && keys[near] <= latestKey) {
          near = Bisection.firstAbove(keys, near, last, latestKey);
        }
      }
      lastEnds[group] = near;
      return near;
    }
  }
}
