package org.shiftlens.ui.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.shiftlens.text.Texts;
import org.shiftlens.timeline.Timeline;
import org.shiftlens.timeline.Track;
import org.shiftlens.ui.paint.Hatch;
import org.shiftlens.ui.paint.Ink;
import org.shiftlens.ui.paint.Lettering;
import org.shiftlens.ui.paint.Surface;
import org.shiftlens.ui.paint.Swatches;
import org.shiftlens.ui.support.Theme;

/** What the colours and signs of a chart mean, on screen and on paper. */
final class Legend {
  private static final Texts TEXTS = Texts.of(Legend.class);
  private static final int SIGN = 18;

  /** A null ink stands for the sign of a bad record. */
  private record Entry(String label, @Nullable Function<Theme, Ink> ink) {}

  private final List<Entry> entries = new ArrayList<>();

  Legend(Chart chart) {
    Timeline timeline = chart.timeline();
    // Shades cover the lower track's bars.
    for (Track track :
        timeline.shades().isEmpty()
            ? List.of(timeline.upper(), timeline.lower())
            : List.of(timeline.upper())) {
      entries.add(new Entry(track.kind().label(), theme -> new Palette(theme).of(track.kind())));
    }
    timeline
        .shades()
        .forEach(shade -> entries.add(new Entry(shade.label(), theme -> Ink.of(shade, theme))));
    if (chart.hasBadRecords()) {
      entries.add(new Entry(TEXTS.get("badRecord"), null));
    }
    entries.add(day("weekend", Palette::weekend));
    if (IntStream.rangeClosed(timeline.days().firstDay(), timeline.days().lastDay())
        .anyMatch(timeline.holidays()::contains)) {
      entries.add(day("holiday", Palette::holiday));
    }
  }

  private static Entry day(String key, Function<Palette, Color> ground) {
    return new Entry(
        TEXTS.get(key),
        theme ->
            new Ink(theme.border(), ground.apply(new Palette(theme)), Hatch.NONE, theme.border()));
  }

  List<Label> labels(ObservableValue<Theme> theme) {
    List<Label> labels = new ArrayList<>();
    for (Entry entry : entries) {
      Label label =
          new Label(
              entry.label(),
              entry.ink() == null
                  ? new FontIcon(Feather.ALERT_TRIANGLE)
                  : Swatches.of(entry.ink(), theme));
      label.setMinWidth(Region.USE_PREF_SIZE);
      labels.add(label);
    }
    return labels;
  }

  void paint(Surface surface, double left, double top, Theme theme) {
    double x = left;
    for (Entry entry : entries) {
      if (entry.ink() == null) {
        Markers.badRecord(surface, x + 7, top - 1, theme);
      } else {
        surface.bar(x, top, SIGN - 4, 11, entry.ink().apply(theme));
      }
      surface.text(entry.label(), x + SIGN + 1, top + 10, Lettering.PLAIN, theme.mutedText());
      x += 2 * SIGN + surface.widthOf(entry.label(), Lettering.PLAIN);
    }
  }
}
