package org.shiftlens.timeline.layout;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.shiftlens.time.SpanIndex;
import org.shiftlens.timeline.Bars;

/**
 * Puts each bar of a track on the first level that is free. Bars that overlap, directly or through
 * others, share the track's height; a bar on its own has all of it.
 *
 * @param levels the bars of each level
 */
public record Stacking(Bars bars, byte[] levelOfBar, byte[] depthOfBar, int[][] levels) {
  /** Bars past this depth share the last level. */
  public static final int MOST_LEVELS = 16;

  static Stacking of(Bars bars) {
    SpanIndex spans = bars.spans();

    byte[] levelOfBar = new byte[spans.size()];
    byte[] depthOfBar = new byte[spans.size()];
    long[] takenUntil = new long[MOST_LEVELS];
    Arrays.fill(takenUntil, Long.MIN_VALUE);

    for (int bar = 0; bar < spans.size(); ) {
      int first = bar;
      int depth = 1;
      long reach = Long.MIN_VALUE;
      do {
        int level = 0;
        while (level < MOST_LEVELS - 1 && takenUntil[level] > spans.from(bar)) {
          level++;
        }
        levelOfBar[bar] = (byte) level;
        takenUntil[level] = end(spans, bar);
        reach = Math.max(reach, end(spans, bar));
        depth = Math.max(depth, level + 1);
      } while (++bar < spans.size() && spans.from(bar) < reach);
      Arrays.fill(depthOfBar, first, bar, (byte) depth);
    }

    return new Stacking(bars, levelOfBar, depthOfBar, new int[0][]).only(bar -> true);
  }

  /** An instant takes up room too. */
  private static long end(SpanIndex spans, int bar) {
    return Math.max(spans.to(bar), spans.from(bar) + 1);
  }

  /** Some of the bars, each in the place it has here. */
  public Stacking only(IntPredicate keepsBar) {
    List<IntArrayList> kept = new ArrayList<>();
    for (int bar = 0; bar < bars.spans().size(); bar++) {
      if (keepsBar.test(bar)) {
        while (kept.size() <= levelOf(bar)) {
          kept.add(new IntArrayList());
        }
        IntArrayList level = kept.get(levelOf(bar));
        // On the shared last level, a bar inside another cannot be seen.
        if (level.isEmpty() || bars.spans().to(bar) >= bars.spans().to(level.topInt())) {
          level.add(bar);
        }
      }
    }
    return new Stacking(
        bars, levelOfBar, depthOfBar, kept.stream().map(IntList::toIntArray).toArray(int[][]::new));
  }

  public int depth() {
    return levels.length;
  }

  public int levelOf(int bar) {
    return levelOfBar[bar];
  }

  /** Into how many levels the track is divided where this bar is. */
  int depthAt(int bar) {
    return depthOfBar[bar];
  }

  public Level level(int level) {
    return new Level(this, level < levels.length ? levels[level] : new int[0]);
  }

  /** The bars of one level. */
  public record Level(Stacking all, int[] members) implements SpanLine {

    /** The index among all bars of the track. */
    public int bar(int index) {
      return members[index];
    }

    @Override
    public int size() {
      return members.length;
    }

    @Override
    public long from(int index) {
      return all.bars.spans().from(bar(index));
    }

    @Override
    public long to(int index) {
      return all.bars.spans().to(bar(index));
    }

    @Override
    public int shape(int index) {
      return from(index) == to(index) ? 0 : all.depthAt(bar(index));
    }
  }
}
