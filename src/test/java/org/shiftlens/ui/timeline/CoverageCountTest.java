package org.shiftlens.ui.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ChangeListener;
import org.junit.jupiter.api.Test;
import org.shiftlens.text.Refusal;
import org.shiftlens.time.Millis;
import org.shiftlens.timeline.Bars;
import org.shiftlens.timeline.Lane;
import org.shiftlens.timeline.Timelines;
import org.shiftlens.timeline.layout.Chart;
import org.shiftlens.timeline.layout.LaneOrder;
import org.shiftlens.timeline.layout.TimeScale;
import org.shiftlens.ui.support.FilePicker;
import org.shiftlens.ui.support.Messages;
import org.shiftlens.ui.support.Services;
import org.shiftlens.ui.support.Tasks;

class CoverageCountTest implements FilePicker, Messages {
  private static final TimeScale MONDAY =
      new TimeScale(Timelines.at("03-04 00:00"), Timelines.at("03-05 00:00"), 1000);

  private final Tasks tasks = Tasks.immediate();
  private final Chart chart = Timelines.chart(Timelines.office());
  private final List<Refusal> refusals = new ArrayList<>();
  private final List<Integer> shown = new ArrayList<>();
  private final CoverageCount count =
      new CoverageCount(
          new Services(
              tasks, this, this, new SimpleObjectProperty<>(), new SimpleBooleanProperty()),
          this::show);

  @Test
  void aCancelledCountLeavesNoFigureOfOtherLanesAndIsMadeAgain() {
    search("");
    ChangeListener<Boolean> cancel = (property, was, busy) -> tasks.cancelAll();
    tasks.busyProperty().addListener(cancel);
    search("Ada");
    tasks.busyProperty().removeListener(cancel);
    search("Ada");

    assertThat(shown).containsExactly(3, -1, 1);
    assertThat(refusals).singleElement().isInstanceOf(Tasks.Cancelled.class);
  }

  @Test
  void aLargeTimelineIsCountedAroundTheViewAndShowsNoCountElsewhere() {
    Bars bars =
        Timelines.bars(
            MONDAY.from(), MONDAY.to(), Timelines.at("03-25 08:00"), Timelines.at("03-25 16:00"));
    Chart large =
        Timelines.chart(
            Timelines.withLanes(
                Collections.nCopies(7000, new Lane("", "", bars, bars, Map.of(), Bars.NONE))));
    LaneOrder order = LaneOrder.of(large, "", LaneOrder.Sort.NAME, large.timeline().days());
    TimeScale later = MONDAY.shifted(21 * Millis.DAY);

    count.update(large, order, "", MONDAY);
    count.update(large, order, "", MONDAY.shifted(Millis.HOUR));
    assertThat(shown).containsExactly(7000);
    assertThat(count.of(later)).isNull();

    count.update(large, order, "", later);
    assertThat(count.of(later).planned().peak(later.from(), later.to())).isEqualTo(7000);
  }

  private void search(String words) {
    count.update(
        chart,
        LaneOrder.of(chart, words, LaneOrder.Sort.NAME, chart.timeline().days()),
        words,
        MONDAY);
  }

  /** Notes how many are present on Monday morning, or -1 for an empty strip. */
  private void show() {
    shown.add(
        Optional.ofNullable(count.of(MONDAY))
            .map(coverage -> coverage.present().at(Timelines.at("03-04 09:00")))
            .orElse(-1));
  }

  @Override
  public void refuse(Refusal refusal) {
    refusals.add(refusal);
  }

  @Override
  public void inform(String message) {}

  @Override
  public List<Path> open(String title, FileKind kind, boolean several) {
    return List.of();
  }

  @Override
  public Optional<Path> folder(String title) {
    return Optional.empty();
  }

  @Override
  public Optional<Path> save(String title, String suggestedName, FileKind kind) {
    return Optional.empty();
  }
}
