package org.shiftlens.ui.timeline;

import org.jspecify.annotations.Nullable;
import org.shiftlens.text.Texts;
import org.shiftlens.timeline.Coverage;
import org.shiftlens.timeline.layout.Chart;
import org.shiftlens.timeline.layout.LaneOrder;
import org.shiftlens.ui.support.Messages;
import org.shiftlens.ui.support.Services;
import org.shiftlens.ui.support.Tasks;

/** Keeps the coverage of the lanes that the search leaves, worked out in the background. */
final class CoverageCount {
  private static final Texts TEXTS = Texts.of(CoverageCount.class);

  private final Tasks.Worker worker;
  private final Messages messages;
  private final Runnable changed;
  private @Nullable Coverage coverage;
  private @Nullable String countedFor;

  CoverageCount(Services services, Runnable changed) {
    worker = services.tasks().newWorker();
    messages = services.messages();
    this.changed = changed;
  }

  @Nullable Coverage latest() {
    return coverage;
  }

  void forget() {
    worker.cancel();
    coverage = null;
    countedFor = null;
  }

  /** Counts again only for another search, as the order of the lanes makes no difference. */
  void update(Chart chart, LaneOrder shown, String search) {
    if (!search.equals(countedFor) && Coverage.appliesTo(chart.timeline())) {
      countedFor = search;
      worker.start(
          TEXTS.get("task.count"),
          progress -> Coverage.of(shown.lanesOf(chart), progress),
          counted -> {
            coverage = counted;
            changed.run();
          },
          refusal -> {
            // The count that is kept belongs to the lanes of an earlier search.
            forget();
            changed.run();
            messages.refuse(refusal);
          });
    }
  }
}
