package org.shiftlens.ui.timeline;

import org.jspecify.annotations.Nullable;
import org.shiftlens.text.Texts;
import org.shiftlens.timeline.Coverage;
import org.shiftlens.timeline.layout.Chart;
import org.shiftlens.timeline.layout.LaneOrder;
import org.shiftlens.timeline.layout.TimeScale;
import org.shiftlens.ui.support.Messages;
import org.shiftlens.ui.support.Services;
import org.shiftlens.ui.support.Tasks;

/**
 * Keeps the coverage of the lanes that the search leaves, worked out in the background. Of a large
 * timeline it counts only the time around that in view.
 */
final class CoverageCount {
  private static final Texts TEXTS = Texts.of(CoverageCount.class);

  /** So many days of all lanes together are counted in a moment. */
  private static final long FEW_LANE_DAYS = 200_000;

  /** What is counted, or is being counted. */
  private record Request(String search, long from, long to) {}

  private final Tasks.Worker worker;
  private final Messages messages;
  private final Runnable changed;
  private @Nullable Coverage coverage;
  private @Nullable Request countedFor;

  CoverageCount(Services services, Runnable changed) {
    worker = services.tasks().newWorker();
    messages = services.messages();
    this.changed = changed;
  }

  /** Null while a part of that time is not counted. */
  @Nullable Coverage of(TimeScale view) {
    return coverage != null && coverage.from() <= view.from() && coverage.to() >= view.to()
        ? coverage
        : null;
  }

  void forget() {
    worker.cancel();
    coverage = null;
    countedFor = null;
  }

  /**
   * Counts again only for another search, or as the view nears the end of what is counted. The
   * order of the lanes makes no difference.
   */
  void update(Chart chart, LaneOrder shown, String search, TimeScale view) {
    long margin = view.length() / 2;
    boolean known =
        countedFor != null
            && countedFor.search().equals(search)
            && countedFor.from() <= view.from() - margin
            && countedFor.to() >= view.to() + margin;
    if (!known && Coverage.appliesTo(chart.timeline())) {
      boolean all =
          (long) chart.lanes().size() * chart.timeline().days().dayCount() <= FEW_LANE_DAYS;
      Request request =
          new Request(
              search,
              all ? Long.MIN_VALUE : view.from() - 4 * margin,
              all ? Long.MAX_VALUE : view.to() + 4 * margin);
      countedFor = request;
      worker.start(
          TEXTS.get("task.count"),
          progress -> Coverage.of(shown.lanesOf(chart), request.from(), request.to(), progress),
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
