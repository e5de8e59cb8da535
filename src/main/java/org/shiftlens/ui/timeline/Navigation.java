package org.shiftlens.ui.timeline;

import java.time.LocalDate;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.animation.Interpolator;
import javafx.animation.Transition;
import org.jspecify.annotations.Nullable;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Millis;
import org.shiftlens.timeline.layout.Chart;
import org.shiftlens.timeline.layout.TimeScale;
import org.shiftlens.timeline.layout.Zoom;

/** Moves the view along the time axis, within what the chart holds. */
final class Navigation {

  private static final double LEAST_SPOT_PIXELS = 2;

  private final Consumer<TimeScale> moved;
  private final Glide glide = new Glide();
  private @Nullable Chart chart;
  private TimeScale shown = new TimeScale(0, Millis.DAY, 1);
  private TimeScale target = shown;

  /** Calls back at each step of a move. */
  Navigation(Consumer<TimeScale> moved) {
    this.moved = moved;
  }

  TimeScale shown() {
    return shown;
  }

  /** Where the view is, or will be when it has stopped gliding. */
  TimeScale target() {
    return target;
  }

  void use(Chart next, boolean keepView) {
    chart = next;
    if (!keepView) {
      jump(target.showing(Zoom.opening(next.timeline().days(), next.typicalBar()), next.zone()));
    }
  }

  void setWidth(double width) {
    shown = shown.withWidth(width);
    target = target.withWidth(width);
  }

  void pan(double pixels, boolean smooth) {
    TimeScale panned = bounded(target.shifted(target.millis(pixels)));
    if (smooth) {
      glide(panned);
    } else {
      jump(panned);
    }
  }

  void zoom(double factor, double x) {
    if (chart != null) {
      long longest = Math.max(366, chart.timeline().days().dayCount() + 1) * Millis.DAY;
      glide(bounded(target.zoomed(factor, x, Math.max(longest, target.length()))));
    }
  }

  void show(Zoom zoom, LocalDate day) {
    if (chart != null) {
      glide(target.showing(zoom.around(day, chart.timeline().days()), chart.zone()));
    }
  }

  /** The calendar stretch that the view shows exactly, if there is one. */
  Optional<Zoom> zoomLevel() {
    Chart current = chart;
    if (current == null) {
      return Optional.empty();
    }
    LocalDate first = target.days(current.zone()).first();
    return Stream.of(Zoom.values())
        .filter(
            zoom ->
                target.equals(
                    target.showing(zoom.around(first, current.timeline().days()), current.zone())))
        .findFirst();
  }

  /** Goes to the next or previous day, week or month, or else by the width of the view. */
  void page(boolean forward) {
    if (chart == null || (forward ? target.to() >= chart.last() : target.from() <= chart.first())) {
      return;
    }
    DateRange days = target.days(chart.zone());
    Zoom zoom = zoomLevel().orElse(Zoom.ALL);
    if (zoom == Zoom.ALL) {
      pan(forward ? target.width() : -target.width(), true);
    } else {
      show(zoom, forward ? days.last().plusDays(1) : days.first().minusDays(1));
    }
  }

  /** Goes to the start or the end of the period. */
  void toEdge(boolean end) {
    if (chart != null) {
      TimeScale all = target.showing(chart.timeline().days(), chart.zone());
      glide(target.shifted(end ? all.to() - target.to() : all.from() - target.from()));
    }
  }

  /** Moves as little as it takes to see a span, by whole days, weeks or months if it shows one. */
  void bringIntoView(long from, long to) {
    if (chart == null
        || (from >= target.from()
            && Math.min(to, from + target.millis(LEAST_SPOT_PIXELS)) < target.to())) {
      return;
    }
    Zoom zoom = zoomLevel().orElse(Zoom.ALL);
    if (zoom == Zoom.ALL) {
      long lead = Math.max(target.length() / 10, (target.length() - (to - from)) / 2);
      glide(target.shifted(from - lead - target.from()));
    } else {
      show(zoom, LocalDate.ofEpochDay(chart.zone().dayOf(from)));
    }
  }

  /** Shows the days of a span. */
  void showDaysOf(long from, long to) {
    if (chart != null) {
      glide(
          target.showing(
              target.showing(from, Math.max(to, from + 1)).days(chart.zone()), chart.zone()));
    }
  }

  void jump(TimeScale scale) {
    glide.stop();
    shown = scale;
    target = scale;
    moved.accept(shown);
  }

  private void glide(TimeScale scale) {
    target = scale;
    glide.start = shown;
    glide.playFromStart();
    moved.accept(shown);
  }

  /** Keeps some of the chart in view; a view that is already further out is not pulled back. */
  private TimeScale bounded(TimeScale scale) {
    if (chart == null) {
      return scale;
    }
    long margin = scale.length() / 2 - Math.min(scale.length() / 2, chart.last() - chart.first());
    long earliest = Math.min(chart.first() - margin, target.middle());
    long latest = Math.max(chart.last() + margin, target.middle());
    return scale.shifted(Math.max(earliest, Math.min(latest, scale.middle())) - scale.middle());
  }

  private final class Glide extends Transition {
    private TimeScale start = new TimeScale(0, 1, 1);

    Glide() {
      setCycleDuration(javafx.util.Duration.millis(160));
      setInterpolator(Interpolator.SPLINE(0.2, 0.6, 0.4, 1));
    }

    @Override
    protected void interpolate(double share) {
      shown = start.towards(target, share);
      moved.accept(shown);
    }
  }
}
