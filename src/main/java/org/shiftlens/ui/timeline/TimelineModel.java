package org.shiftlens.ui.timeline;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.animation.PauseTransition;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.timeline.Coverage;
import org.shiftlens.timeline.Timeline;
import org.shiftlens.timeline.TimelineLink.Spot;
import org.shiftlens.ui.support.Services;
import org.shiftlens.ui.support.Tasks;

/** What the timeline shows and what can be done with it. Slow work goes to the background. */
final class TimelineModel {
  private static final Texts TEXTS = Texts.of(TimelineModel.class);

  /** So few lanes are sorted sooner than a task is shown. */
  private static final int FEW_LANES = 5000;

  final StringProperty search = new SimpleStringProperty("");
  final ObjectProperty<LaneOrder.Sort> sort = new SimpleObjectProperty<>(LaneOrder.Sort.NAME);
  final Navigation navigation = new Navigation(scale -> moved());

  private final ReadOnlyObjectWrapper<@Nullable Frame> frame = new ReadOnlyObjectWrapper<>();
  private final Services services;
  private final Tasks.Worker preparing;
  private final Tasks.Worker arranging;
  private final Tasks.Worker counting;
  private final Tasks.Worker linking;
  private final PauseTransition settling = new PauseTransition(javafx.util.Duration.millis(120));

  private boolean ready;
  private @Nullable Chart chart;
  private @Nullable LaneOrder order;
  private @Nullable DateRange orderedFor;
  private @Nullable Coverage coverage;
  private @Nullable Selection selection;
  private @Nullable Runnable whenReady;
  private IntConsumer onRowChosen = row -> {};
  private double scroll;
  private int height;

  TimelineModel(Services services) {
    this.services = services;
    preparing = services.tasks().newWorker();
    arranging = services.tasks().newWorker();
    counting = services.tasks().newWorker();
    linking = services.tasks().newWorker();
    search.addListener((property, old, text) -> arrange(true, this::count));
    sort.addListener((property, old, by) -> arrange(true, () -> {}));
    settling.setOnFinished(event -> arrange(false, () -> {}));
  }

  /** Null while there is nothing to show. */
  ReadOnlyObjectProperty<@Nullable Frame> frameProperty() {
    return frame.getReadOnlyProperty();
  }

  Optional<Frame> frame() {
    return Optional.ofNullable(frame.get());
  }

  void setOnRowChosen(IntConsumer handler) {
    onRowChosen = handler;
  }

  /** The timeline before stays in view until this one is ready. */
  void show(@Nullable Timeline timeline) {
    ready = false;
    whenReady = null;
    List.of(preparing, linking).forEach(Tasks.Worker::cancel);
    if (timeline == null) {
      clear();
      return;
    }
    preparing.start(
        TEXTS.get("task.prepare"),
        progress -> Chart.of(timeline, progress),
        this::install,
        refusal -> {
          clear();
          services.messages().refuse(refusal);
        });
  }

  private void clear() {
    List.of(arranging, counting).forEach(Tasks.Worker::cancel);
    order = null;
    selection = null;
    coverage = null;
    publish();
  }

  private void install(Chart next) {
    boolean sameDays = chart != null && chart.timeline().days().equals(next.timeline().days());
    boolean sameLanes =
        chart != null && chart.timeline().laneTitle().equals(next.timeline().laneTitle());
    chart = next;
    ready = true;
    clear();
    navigation.use(next, sameDays);
    if (!sameDays) {
      search.set("");
    }
    if (next.gapShade() == null) {
      sort.set(LaneOrder.Sort.NAME);
    }
    arrange(
        !sameDays || !sameLanes,
        () -> {
          count();
          Runnable waiting = whenReady;
          whenReady = null;
          if (waiting != null) {
            waiting.run();
          }
        });
  }

  private void arrange(boolean toTop, Runnable then) {
    Chart current = chart;
    if (current == null || !ready) {
      return;
    }
    String words = search.get();
    LaneOrder.Sort by = sort.get();
    DateRange days = navigation.target().days(current.zone());
    orderedFor = days;
    Consumer<LaneOrder> use =
        arranged -> {
          boolean follow = !toTop && frame().filter(Frame::showsSelection).isPresent();
          order = arranged;
          scroll = toTop ? 0 : scroll;
          publish();
          if (follow && selection != null) {
            scrollToLane(selection.spot().lane());
          }
          then.run();
        };
    if (current.lanes().size() <= FEW_LANES) {
      use.accept(LaneOrder.of(current, words, by, days));
    } else {
      arranging.start(
          TEXTS.get("task.arrange"),
          progress -> LaneOrder.of(current, words, by, days),
          use,
          services.messages()::refuse);
    }
  }

  /** The strip counts the lanes that the search leaves. */
  private void count() {
    Frame now = frame.get();
    if (now == null || !Coverage.appliesTo(now.chart().timeline())) {
      return;
    }
    counting.start(
        TEXTS.get("task.count"),
        progress ->
            Coverage.of(
                IntStream.range(0, now.order().size())
                    .mapToObj(place -> now.chart().lane(now.order().lane(place)).lane())
                    .toList(),
                progress),
        counted -> {
          coverage = counted;
          publish();
        },
        services.messages()::refuse);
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

  /** Selects a row of the result without calling back; -1 clears. */
  void showRow(int row) {
    onceReady(
        now -> {
          if (row < 0) {
            // The grid clears its own selection when a pick has no row there.
            if (selection == null || selection.pick() == null || selection.row() >= 0) {
              clearSelection();
            }
          } else if (selection == null || selection.row() != row) {
            linking.start(
                TEXTS.get("task.link"),
                progress -> Selection.ofRow(now.chart(), row),
                found -> {
                  select(found.orElse(null));
                  found.ifPresent(linked -> bringIntoView(linked.spot()));
                },
                services.messages()::refuse);
          }
        });
  }

  void reveal(Spot spot) {
    onceReady(
        now -> {
          if (spot.lane() >= 0 && spot.lane() < now.chart().lanes().size()) {
            linking.cancel();
            navigation.showDaysOf(spot.from(), spot.to());
            select(new Selection(spot, null, -1, Map.of()));
            bringIntoView(spot);
          }
        });
  }

  /** Selects at once, and calls back when the row of the result has been found. */
  void choose(Pick pick) {
    onceReady(
        now -> {
          select(Selection.unlinked(pick));
          linking.start(
              TEXTS.get("task.link"),
              progress -> Selection.ofPick(now.chart(), pick),
              linked -> {
                select(linked);
                if (linked.row() >= 0) {
                  onRowChosen.accept(linked.row());
                }
              },
              services.messages()::refuse);
        });
  }

  void clearSelection() {
    linking.cancel();
    select(null);
  }

  void bringIntoView(Spot spot) {
    navigation.bringIntoView(spot.from(), spot.to());
    if (order != null && order.placeOf(spot.lane()) < 0) {
      search.set("");
    }
    if (order == null || order.placeOf(spot.lane()) < 0 || isOrderStale()) {
      arrange(
          false,
          () -> {
            count();
            scrollToLane(spot.lane());
          });
    } else {
      scrollToLane(spot.lane());
    }
  }

  private void scrollToLane(int lane) {
    frame().ifPresent(now -> scrollTo(now.scrollShowing(lane)));
  }

  private void onceReady(Consumer<Frame> action) {
    Frame now = frame.get();
    if (now != null && ready) {
      action.accept(now);
    } else {
      whenReady = () -> frame().ifPresent(action);
    }
  }

  private void select(@Nullable Selection next) {
    selection = next;
    publish();
  }

  private void moved() {
    publish();
    if (isOrderStale()) {
      settling.playFromStart();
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
            chart, order, navigation.shown(), (int) scroll, lanesHeight, coverage, selection));
  }
}
