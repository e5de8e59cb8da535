package org.shiftlens.ui.timeline;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ChangeListener;
import org.jspecify.annotations.Nullable;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.timeline.Timeline;
import org.shiftlens.timeline.TimelineLink.Spot;
import org.shiftlens.timeline.layout.Chart;
import org.shiftlens.timeline.layout.Frame;
import org.shiftlens.timeline.layout.LaneOrder;
import org.shiftlens.timeline.layout.Selection;
import org.shiftlens.ui.support.Messages;
import org.shiftlens.ui.support.Services;
import org.shiftlens.ui.support.Tasks;

/**
 * What the timeline shows, as one frame that follows each change. Slow work is in the background.
 */
final class TimelineModel {
  private static final Texts TEXTS = Texts.of(TimelineModel.class);

  /** So few lanes are sorted sooner than a task is shown. */
  private static final int FEW_LANES = 5000;

  private record Prepared(Chart chart, LaneOrder byName) {}

  final StringProperty search = new SimpleStringProperty("");
  final ObjectProperty<LaneOrder.Sort> sort = new SimpleObjectProperty<>(LaneOrder.Sort.NAME);
  final Navigation navigation = new Navigation(scale -> moved());
  final Selector selector;

  private final ReadOnlyObjectWrapper<@Nullable Frame> frame = new ReadOnlyObjectWrapper<>();
  private final Messages messages;
  private final Tasks tasks;
  private final Tasks.Worker preparing;
  private final Tasks.Worker arranging;
  private final CoverageCount coverage;
  private final PauseTransition settling = new PauseTransition(javafx.util.Duration.millis(120));

  private boolean ready;
  private @Nullable Chart chart;
  private @Nullable LaneOrder order;
  private @Nullable DateRange orderedFor;

  /** The search that left the lanes of the order; null until they are arranged. */
  private @Nullable String searchedFor;

  private @Nullable Selection selection;
  private @Nullable Consumer<Frame> whenReady;
  private int laneToFollow = -1;
  private double scroll;
  private int height;

  TimelineModel(Services services) {
    messages = services.messages();
    tasks = services.tasks();
    preparing = tasks.newWorker();
    arranging = tasks.newWorker();
    coverage = new CoverageCount(services, this::publish);
    selector = new Selector(this, services);
    ChangeListener<Object> rearrange =
        (property, old, value) -> {
          scroll = 0;
          arrange();
        };
    search.addListener(rearrange);
    sort.addListener(rearrange);
    settling.setOnFinished(event -> settle());
  }

  /** Null while there is nothing to show. */
  ReadOnlyObjectProperty<@Nullable Frame> frameProperty() {
    return frame.getReadOnlyProperty();
  }

  Optional<Frame> frame() {
    return Optional.ofNullable(frame.get());
  }

  /** Whether the frame is of the latest timeline; the one before stays in view until then. */
  boolean isReady() {
    return ready;
  }

  void show(@Nullable Timeline timeline) {
    ready = false;
    whenReady = null;
    selector.clear();
    List.of(preparing, arranging).forEach(Tasks.Worker::cancel);
    if (timeline == null) {
      clear();
      return;
    }

    preparing.start(
        TEXTS.get("task.prepare"),
        progress -> {
          Chart next = Chart.of(timeline, progress);
          return new Prepared(next, LaneOrder.of(next, "", LaneOrder.Sort.NAME, timeline.days()));
        },
        this::install,
        refusal -> {
          clear();
          messages.refuse(refusal);
        });
  }

  /** Acts now, or else when the latest timeline is ready, unless something else is asked first. */
  void onceReady(Consumer<Frame> action) {
    if (ready) {
      frame().ifPresent(action);
    } else {
      whenReady = action;
    }
  }

  void resize(double width, int newHeight) {
    navigation.setWidth(width - Frame.LABELS);
    height = newHeight;
    publish();
  }

  void scrollTo(double pixels) {
    scroll = pixels;
    publish();
  }

  void scrollBy(double pixels) {
    scrollTo(scroll + pixels);
  }

  void select(@Nullable Selection next) {
    selection = next;
    publish();
  }

  /** Ends a search that hides the spot's lane. */
  void bringIntoView(Spot spot) {
    navigation.bringIntoView(spot.from(), spot.to());
    laneToFollow = spot.lane();
    if (order != null && order.placeOf(spot.lane()) < 0 && !search.get().isEmpty()) {
      search.set("");
    } else if (isOrderStale()) {
      arrange();
    } else {
      followLane();
    }
  }

  private void clear() {
    coverage.forget();
    order = null;
    publish();
  }

  private void install(Prepared prepared) {
    Timeline next = prepared.chart().timeline();
    boolean sameDays = chart != null && chart.timeline().days().equals(next.days());
    if (!sameDays) {
      search.set("");
    }
    if (prepared.chart().gapShade() == null) {
      sort.set(LaneOrder.Sort.NAME);
    }
    if (chart == null || !sameDays || !chart.timeline().laneTitle().equals(next.laneTitle())) {
      scroll = 0;
    }
    if (chart == null || !chart.hasLanesOf(next)) {
      coverage.forget();
    }
    chart = prepared.chart();
    order = prepared.byName();
    searchedFor = null;
    laneToFollow = -1;
    ready = true;
    navigation.use(chart, sameDays);
    publish();
    arrange();
    Consumer<Frame> waiting = whenReady;
    whenReady = null;
    if (waiting != null) {
      onceReady(waiting);
    }
  }

  private void arrange() {
    Chart current = chart;
    if (current == null || !ready) {
      return;
    }
    String words = search.get();
    LaneOrder.Sort by = sort.get();
    DateRange days = navigation.target().days(current.zone());
    Consumer<LaneOrder> use =
        arranged -> {
          order = arranged;
          orderedFor = days;
          publish();
          followLane();
          searchedFor = words;
          countCoverage();
        };
    if (current.lanes().size() <= FEW_LANES) {
      use.accept(LaneOrder.of(current, words, by, days));
    } else {
      arranging.start(
          TEXTS.get("task.arrange"),
          progress -> LaneOrder.of(current, words, by, days),
          use,
          messages::refuse);
    }
  }

  private void followLane() {
    int lane = laneToFollow;
    laneToFollow = -1;
    if (lane >= 0) {
      frame().ifPresent(now -> scrollTo(now.scrollShowing(lane)));
    }
  }

  private void countCoverage() {
    if (ready && chart != null && order != null && searchedFor != null) {
      coverage.update(chart, order, searchedFor, navigation.target());
    }
  }

  private void moved() {
    publish();
    // Counting takes all cores, which the frame would have to share.
    tasks.afterFrame(this::countCoverage);
    if (isOrderStale()) {
      settling.playFromStart();
    }
  }

  /** Sorts for the days now in view, without losing sight of the selection. */
  private void settle() {
    if (isOrderStale()) {
      if (selection != null && frame().filter(Frame::showsSelection).isPresent()) {
        laneToFollow = selection.spot().lane();
      }
      arrange();
    }
  }

  private boolean isOrderStale() {
    return chart != null
        && sort.get() == LaneOrder.Sort.GAPS
        && !navigation.target().days(chart.zone()).equals(orderedFor);
  }

  private void publish() {
    if (chart == null || order == null) {
      frame.set(null);
      return;
    }
    int lanesHeight = Math.max(0, height - Frame.AXIS - Frame.stripHeight(chart));
    scroll = Math.max(0, Math.min(scroll, order.height() - lanesHeight));
    frame.set(
        new Frame(
            chart,
            order,
            navigation.shown(),
            (int) scroll,
            lanesHeight,
            coverage.of(navigation.shown()),
            selection));
  }
}
