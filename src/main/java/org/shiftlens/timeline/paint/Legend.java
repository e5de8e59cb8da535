package org.shiftlens.timeline.paint;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.drawing.Color;
import org.shiftlens.drawing.Hatch;
import org.shiftlens.drawing.Ink;
import org.shiftlens.drawing.Lettering;
import org.shiftlens.drawing.Surface;
import org.shiftlens.drawing.Theme;
import org.shiftlens.text.Texts;
import org.shiftlens.timeline.Flexitime;
import org.shiftlens.timeline.Lane;
import org.shiftlens.timeline.Shade;
import org.shiftlens.timeline.Timeline;
import org.shiftlens.timeline.Track;
import org.shiftlens.timeline.layout.Chart;

/** What the colours and signs of a chart mean, on screen and on paper. */
public final class Legend {
  private static final Texts TEXTS = Texts.of(Legend.class);
  private static final int SIGN = 18;

  /** A null ink stands for the sign of a bad record. */
  public record Entry(String label, @Nullable Function<Theme, Ink> ink, boolean isLine) {
    Entry(String label, @Nullable Function<Theme, Ink> ink) {
      this(label, ink, false);
    }
  }

  private final List<Entry> entries = new ArrayList<>();

  public Legend(Chart chart) {
    Timeline timeline = chart.timeline();
    // Shades cover the lower track's bars.
    for (Track track :
        timeline.shades().stream().allMatch(Shade.CHOSEN::equals)
            ? List.of(timeline.upper(), timeline.lower())
            : List.of(timeline.upper())) {
      entries.add(new Entry(track.kind().label(), theme -> Palette.of(track.kind(), theme)));
    }
    if (timeline.lanes().stream().anyMatch(lane -> !lane.flexitime().isEmpty())) {
      addFlexitime(timeline.lanes());
    }
    timeline
        .shades()
        .forEach(shade -> entries.add(new Entry(shade.label(), theme -> shade.ink(theme))));
    if (chart.hasBadRecords()) {
      entries.add(new Entry(badRecord(), null));
    }
    entries.add(day("weekend", Palette::weekend));
    if (IntStream.rangeClosed(timeline.days().firstDay(), timeline.days().lastDay())
        .anyMatch(timeline.holidays()::contains)) {
      entries.add(day("holiday", Theme::holiday));
    }
  }

  /** Its parts take the place of planned time, unless some of that is fixed. */
  private void addFlexitime(List<Lane> lanes) {
    if (lanes.stream()
        .allMatch(
            lane ->
                lane.flexitime().isEmpty()
                    ? lane.upper().spans().size() == 0
                    : lane.flexitime().fixed().isEmpty())) {
      entries.remove(0);
    }
    for (Flexitime.Part part : Flexitime.Part.values()) {
      if (lanes.stream().anyMatch(lane -> !lane.flexitime().of(part).isEmpty())) {
        entries.add(
            new Entry(
                part.label(), theme -> Palette.of(part, theme), part == Flexitime.Part.TARGET));
      }
    }
  }

  private static Entry day(String key, Function<Theme, Color> ground) {
    return new Entry(
        TEXTS.get(key),
        theme -> new Ink(theme.border(), ground.apply(theme), Hatch.NONE, theme.border()));
  }

  public static String badRecord() {
    return TEXTS.get("badRecord");
  }

  public List<Entry> entries() {
    return List.copyOf(entries);
  }

  /** Gives the right end of what it painted. */
  public double paint(Surface surface, double left, double top, Theme theme) {
    double x = left;
    for (Entry entry : entries) {
      if (entry.ink() == null) {
        Markers.badRecord(surface, x + 7, top - 1, theme);
      } else if (entry.isLine()) {
        surface.bar(x, top + 5, SIGN - 4, LanePainter.TARGET_LINE, entry.ink().apply(theme));
      } else {
        surface.bar(x, top, SIGN - 4, 11, entry.ink().apply(theme));
      }
      surface.text(entry.label(), x + SIGN + 1, top + 10, Lettering.PLAIN, theme.mutedText());
      x += 2 * SIGN + surface.widthOf(entry.label(), Lettering.PLAIN);
    }
    return x;
  }
}
