package org.shiftlens.timeline.layout;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.time.SpanIndex;
import org.shiftlens.timeline.Bars;

/**
 * Puts each bar of a track on the first level that is free. Bars that overlap, directly or through
 * others, share the track's height; a bar on its own has all of it.
 */
public final class Stacking {
  /** Bars past this depth share the last level. */
  public static final int MOST_LEVELS = 16;

  private static final byte[] FLAT = {};
  private static final Stacking EMPTY = new Stacking(Bars.NONE, FLAT, FLAT, null);

  private final Bars bars;
  private final byte[] levelOfBar;
  private final byte[] depthOfBar;

  /** The bars of each level; null for all bars on one. */
  private final int @Nullable [][] levels;

  private Stacking(Bars bars, byte[] levelOfBar, byte[] depthOfBar, int @Nullable [][] levels) {
    this.bars = bars;
    this.levelOfBar = levelOfBar;
    this.depthOfBar = depthOfBar;
    this.levels = levels;
  }

  static Stacking of(Bars bars) {
    SpanIndex spans = bars.spans();
    if (spans.size() == 0) {
      return EMPTY;
    }
    if (IntStream.range(1, spans.size()).allMatch(bar -> spans.from(bar) >= end(spans, bar - 1))) {
      return new Stacking(bars, FLAT, FLAT, null);
    }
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
    return new Stacking(bars, levelOfBar, depthOfBar, null).only(bar -> true);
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

  public Bars bars() {
    return bars;
  }

  public int depth() {
    return levels == null ? 1 : levels.length;
  }

  public int levelOf(int bar) {
    return levelOfBar.length == 0 ? 0 : levelOfBar[bar];
  }

  /** Into how many levels the track is divided where this bar is. */
  int depthAt(int bar) {
    return depthOfBar.length == 0 ? 1 : depthOfBar[bar];
  }

  public Level level(int level) {
    return new Level(levels == null ? null : levels[level]);
  }

  /** The bars of one level. */
  public final class Level implements SpanLine {
    private final int @Nullable [] members;

    private Level(int @Nullable [] members) {
      this.members = members;
    }

    /** The index among all bars of the track. */
    public int bar(int index) {
      return members == null ? index : members[index];
    }

    @Override
    public int size() {
      return members == null ? bars.spans().size() : members.length;
    }

    @Override
    public long from(int index) {
      return bars.spans().from(bar(index));
    }

    @Override
    public long to(int index) {
      return bars.spans().to(bar(index));
    }

    @Override
    public int shape(int index) {
      return from(index) == to(index) ? 0 : depthAt(bar(index));
    }
  }
}
