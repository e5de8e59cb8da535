package org.shiftlens.join;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.shiftlens.records.RowSpans;
import org.shiftlens.table.rows.Identifiers;
import org.shiftlens.table.rows.RowGroups;
import org.shiftlens.table.rows.RowSort;
import org.shiftlens.work.Chunks;
import org.shiftlens.work.Progress;

/**
 * Hands every target's matches to a {@link Gatherer}.
 *
 * <p>A narrow window is scanned. Targets with wide ones are swept from the highest level down,
 * while the join rows enter a tree as they reach that level. A window is then a few nodes of the
 * tree, so counts and statistics take no longer for a million matches than for one.
 */
record Search(RowSpans targets, Identifiers identifiers, JoinIndex index) {
  private static final int STEPS_PER_REPORT = 1 << 14;

  void run(Supplier<Gatherer> gatherers, Progress progress) {
    boolean[] wide = new boolean[targets.count()];
    AtomicInteger wideCount = new AtomicInteger();
    // A chunk is long enough to meet each group often, so that its window can move on.
    new Chunks(wide.length, Math.max(STEPS_PER_REPORT, wide.length / 16))
        .run(
            progress.part(0, 0.5),
            (chunk, first, end) -> wideCount.addAndGet(scan(first, end, gatherers.get(), wide)));
    if (wideCount.get() == 0) {
      return;
    }
    int[] groups = identifiers.groups(JoinTables.TARGET);
    RowGroups swept =
        RowGroups.of(
            wide.length, target -> wide[target] ? groups[target] : -1, identifiers.count());
    AtomicInteger done = new AtomicInteger();
    IntConsumer advance =
        steps -> progress.report(0.5 + 0.5 * done.addAndGet(steps) / wideCount.get());
    Chunks.ofGroups(swept.groupCount())
        .run(
            share -> advance.accept(0),
            (chunk, first, end) -> {
              for (int group = first; group < end; group++) {
                if (swept.size(group) > 0) {
                  sweep(group, swept, gatherers.get(), advance);
                }
              }
            });
  }

  /** Marks the targets whose windows are too wide, and gives their number. */
  private int scan(int first, int end, Gatherer gatherer, boolean[] wide) {
    int[] groups = identifiers.groups(JoinTables.TARGET);
    JoinIndex.Window window = index.newWindow(end - first);
    int wideCount = 0;
    for (int target = first; target < end; target++) {
      long limit = gatherer.scanLimit(target);
      if (limit == 0 || !targets.isGood(target) || !move(window, groups[target], target)) {
        continue;
      }
      if (window.end - window.start > limit) {
        wide[target] = true;
        wideCount++;
      } else {
        gather(target, window, gatherer);
      }
    }
    return wideCount;
  }

  private void gather(int target, JoinIndex.Window window, Gatherer gatherer) {
    gatherer.begin(target);
    for (int at = window.start; at < window.end; at++) {
      if (index.level(at) >= window.level) {
        gatherer.takeRow(index.row(at));
      }
    }
    gatherer.finish(target);
  }

  private void sweep(int group, RowGroups swept, Gatherer gatherer, IntConsumer advance) {
    JoinIndex.Window window = index.newWindow(0);
    int[] queue = swept.rowsOf(group);
    RowSort.byKey(
        queue,
        0,
        queue.length,
        target -> {
          move(window, group, target);
          return -window.level;
        });
    int leaves = index.groupSize(group);
    int[] entering =
        IntStream.range(0, leaves).map(leaf -> index.groupStart(group) + leaf).toArray();
    RowSort.byKey(entering, 0, leaves, position -> -index.level(position));
    int toNode = leaves - index.groupStart(group);
    gatherer.plant(leaves);
    int entered = 0;
    for (int next = 0; next < queue.length; next++) {
      move(window, group, queue[next]);
      for (; entered < leaves && index.level(entering[entered]) >= window.level; entered++) {
        for (int node = entering[entered] + toNode; node > 0; node /= 2) {
          gatherer.admit(node, index.row(entering[entered]));
        }
      }
      gatherer.begin(queue[next]);
      takeLeaves(window.start + toNode, window.end + toNode, gatherer);
      gatherer.finish(queue[next]);
      if ((next + 1) % STEPS_PER_REPORT == 0) {
        advance.accept(STEPS_PER_REPORT);
      }
    }
    advance.accept(queue.length % STEPS_PER_REPORT);
  }

  /** Takes the fewest nodes that cover just these leaves. */
  private static void takeLeaves(int low, int high, Gatherer gatherer) {
    for (; low < high; low /= 2, high /= 2) {
      if (low % 2 == 1) {
        gatherer.takeNode(low++);
      }
      if (high % 2 == 1) {
        gatherer.takeNode(--high);
      }
    }
  }

  private boolean move(JoinIndex.Window window, int group, int target) {
    return window.moveTo(group, targets.from()[target], targets.to()[target]);
  }
}
