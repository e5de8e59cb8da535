package org.shiftlens.scheduleedit.picture;

import java.time.DayOfWeek;
import java.time.format.TextStyle;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import org.shiftlens.drawing.Color;
import org.shiftlens.drawing.Ink;
import org.shiftlens.drawing.Lettering;
import org.shiftlens.drawing.Surface;
import org.shiftlens.drawing.Theme;
import org.shiftlens.schedule.Flex;
import org.shiftlens.scheduleedit.Week;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Spans;

/** Paints a picture once. */
public record WeekPainter(
    Surface surface, WeekFrame frame, Picture picture, Theme theme, LongFunction<String> hours) {
  /** More bars than this cannot be told apart, so only the time that they cover is painted. */
  private static final int MOST_BARS = 400;

  private static final double NARROW = 6;

  /**
   * What is being dragged.
   *
   * @param week the interval as it would be
   */
  public record Ghost(int side, Week week) {}

  public void paint(int selectedRow, @Nullable Ghost ghost) {
    paintGrid();
    for (int side = 0; side < picture.sides().size(); side++) {
      Picture.Side shown = picture.sides().get(side);
      Ink ink = picture.difference().isPresent() ? WeekInks.common(theme) : WeekInks.planned(theme);
      paintTime(shown.week().planned(), side, ink, true);
      paintTime(picture.only(side), side, WeekInks.only(side, theme), false);
      paintHours(shown.week(), side);
      boolean few = shown.week().bars().size() <= MOST_BARS;
      long labelledUntil = 0;
      for (Week.Bar bar : shown.week().bars()) {
        boolean selected = shown.editable() && bar.row() == selectedRow;
        if (few) {
          paintCore(bar, side);
        }
        if (selected || (few && picture.difference().isEmpty())) {
          outline(bar, side, selected ? 2 : 1);
        }
        if (few && bar.from() >= labelledUntil && (ghost == null || !selected)) {
          label(bar, side, theme.text());
          labelledUntil = bar.to();
        }
      }
    }
    if (ghost != null) {
      paintTime(ghost.week().planned(), ghost.side(), Ink.solid(theme.accent()), true);
      ghost.week().bars().forEach(bar -> label(bar, ghost.side(), theme.background()));
    }
  }

  private void paintGrid() {
    surface.fill(0, 0, frame.width(), frame.height(), theme.background());
    double width = frame.right() - WeekFrame.LEFT;
    Color faint = theme.pale(theme.border(), 0.4);
    for (int lane = 0; lane < Week.LANES; lane++) {
      double top = frame.laneTop(lane);
      if (lane >= DayOfWeek.SATURDAY.ordinal()) {
        surface.fill(WeekFrame.LEFT, top, width, frame.laneHeight(), theme.subtleBackground());
      }
      for (int hour = 0; hour <= 24; hour++) {
        surface.fill(
            frame.x(hour * Millis.HOUR),
            top,
            1,
            frame.laneHeight(),
            hour % 6 == 0 ? theme.border() : faint);
      }
      surface.fill(WeekFrame.LEFT, top, width, 1, theme.border());
      surface.fill(WeekFrame.LEFT, top + frame.laneHeight(), width + 1, 1, theme.border());
      surface.text(
          Week.nameOf(lane, TextStyle.SHORT),
          12,
          top + frame.laneHeight() / 2 + 4,
          Lettering.PLAIN,
          theme.text());
    }
    for (int hour = 0; hour <= 24; hour += width < 620 ? 3 : 2) {
      String time = DisplayText.time(hour * Millis.HOUR);
      double x = frame.x(hour * Millis.HOUR);
      surface.centred(time, x, WeekFrame.TOP - 6, Lettering.SMALL, theme.mutedText());
    }
    inHoursColumn(
        Texts.of(WeekPainter.class).get("hoursColumn"),
        WeekFrame.TOP - 6,
        Lettering.SMALL,
        theme.mutedText());
  }

  private void paintHours(Week week, int side) {
    for (int lane = 0; lane < Week.LANES; lane++) {
      long time = week.daily().get(lane);
      inHoursColumn(
          time == 0 ? "–" : hours.apply(time),
          baseline(lane, side),
          lettering(),
          time == 0 ? theme.mutedText() : theme.text());
    }
  }

  /** Time within a bar gets no edge, which would run through the label. */
  private void paintTime(Spans time, int side, Ink ink, boolean edged) {
    for (int lane = 0; lane < Week.LANES; lane++) {
      long midnight = lane * Millis.DAY;
      double top = frame.trackTop(lane, side) + 1;
      time.covered(
          midnight,
          midnight + Millis.DAY,
          (from, to) -> {
            double left = frame.x(from - midnight);
            double width = Math.max(1, frame.x(to - midnight) - left + 1);
            if (edged || width < NARROW) {
              surface.bar(left, top, width, frame.trackHeight() - 1, ink);
            } else {
              surface.fillRounded(left + 1, top + 1, width - 2, frame.trackHeight() - 3, ink);
            }
          });
    }
  }

  /** The core time is a deeper part of its frame, through which the frame's pattern shows. */
  private void paintCore(Week.Bar bar, int side) {
    Flex flex = bar.flex();
    if (flex != null
        && flex.hasCore()
        && flex.coreFrom() < bar.to()
        && flex.coreTo() > bar.from()) {
      long midnight = bar.lane() * Millis.DAY;
      double left = frame.x(Math.max(bar.from(), flex.coreFrom()) - midnight);
      double right = frame.x(Math.min(bar.to(), flex.coreTo()) - midnight);
      Color color = picture.difference().isPresent() ? theme.mutedText() : theme.accent();
      surface.fill(
          left,
          frame.trackTop(bar.lane(), side) + 2,
          right - left + 1,
          frame.trackHeight() - 3,
          color.withOpacity(0.26));
    }
  }

  private void outline(Week.Bar bar, int side, double thickness) {
    surface.outline(
        left(bar) + thickness / 2,
        frame.trackTop(bar.lane(), side) + 1 + thickness / 2,
        right(bar) - left(bar) + 1 - thickness,
        frame.trackHeight() - 1 - thickness,
        thickness,
        theme.accent());
  }

  /** Both times if they fit; a short piece of a night gives the one that it has. */
  private void label(Week.Bar bar, int side, Color color) {
    double middle = (left(bar) + right(bar)) / 2;
    double room = right(bar) - left(bar) - 6;
    bar.labels(hours)
        .filter(text -> surface.widthOf(text, lettering()) <= room && frame.trackHeight() >= 10)
        .findFirst()
        .ifPresent(
            text -> surface.centred(text, middle, baseline(bar.lane(), side), lettering(), color));
  }

  private void inHoursColumn(String text, double baseline, Lettering lettering, Color color) {
    surface.rightAligned(text, frame.right() + WeekFrame.HOURS_WIDTH, baseline, lettering, color);
  }

  private Lettering lettering() {
    return frame.trackHeight() < 18 ? Lettering.SMALL : Lettering.PLAIN;
  }

  private double baseline(int lane, int side) {
    return Math.rint(
        frame.trackTop(lane, side)
            + frame.trackHeight() / 2
            + (lettering() == Lettering.SMALL ? 4 : 5));
  }

  private double left(Week.Bar bar) {
    return frame.x(bar.from() - bar.lane() * Millis.DAY);
  }

  private double right(Week.Bar bar) {
    return frame.x(bar.to() - bar.lane() * Millis.DAY);
  }
}
