package org.shiftlens.ui.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ChangeListener;
import org.junit.jupiter.api.Test;
import org.shiftlens.text.Refusal;
import org.shiftlens.timeline.Timelines;
import org.shiftlens.timeline.layout.Chart;
import org.shiftlens.timeline.layout.LaneOrder;
import org.shiftlens.ui.support.FilePicker;
import org.shiftlens.ui.support.Messages;
import org.shiftlens.ui.support.Services;
import org.shiftlens.ui.support.Tasks;

class CoverageCountTest implements FilePicker, Messages {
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

  private void search(String words) {
    count.update(
        chart, LaneOrder.of(chart, words, LaneOrder.Sort.NAME, chart.timeline().days()), words);
  }

  /** Notes how many are present on Monday morning, or -1 for an empty strip. */
  private void show() {
    shown.add(
        Optional.ofNullable(count.latest())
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
