package org.shiftlens.roster.picture;

import org.shiftlens.attendance.cover.Cover;
import org.shiftlens.drawing.Color;
import org.shiftlens.drawing.Hatch;
import org.shiftlens.drawing.Ink;
import org.shiftlens.drawing.Lettering;
import org.shiftlens.drawing.Surface;
import org.shiftlens.drawing.Theme;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.Millis;
import org.shiftlens.timeline.Shade;

/**
 * Paints cover as days by hours. Each cell shows the worst moment of its hour: too few with a minus
 * and stripes, too many with a plus.
 */
public record HeatPainter(RosterView view, int group, double width, double height) {
  public static final int HOURS = 24;
  private static final Texts TEXTS = Texts.of(HeatPainter.class);
  private static final double LEFT = 50;
  private static final double LEGEND = 26;

  public DayAxis axis() {
    return new DayAxis(
        view,
        LEFT,
        Math.max(4, Math.min(64, Math.floor((width - LEFT - 8) / view.days().dayCount()))));
  }

  public double rowHeight() {
    return Math.max(2, Math.floor((height - DayAxis.HEIGHT - LEGEND - 2) / HOURS));
  }

  public double y(int hour) {
    return DayAxis.HEIGHT + 2 + hour * rowHeight();
  }

  public void paint(Surface surface, Theme theme) {
    DayAxis axis = axis();
    boolean needs = view.scores().cover().demand().names(group);
    surface.fill(0, 0, width, height, theme.background());
    axis.paintHeads(surface, theme, 0);
    int most = needs ? 0 : mostHeads();
    for (int hour = 0; hour < HOURS; hour++) {
      double y = y(hour);
      if (rowHeight() >= 12 || hour % 3 == 0) {
        surface.rightAligned(
            DisplayText.time(hour * Millis.HOUR),
            LEFT - 8,
            y + rowHeight() / 2 + 3,
            Lettering.SMALL,
            theme.mutedText());
      }
      for (int day = view.days().firstDay(); day <= view.days().lastDay(); day++) {
        Cover.Level level = view.level(group, day, hour).orElse(new Cover.Level(0, 0));
        int surplus = needs ? level.surplus() : 0;
        boolean empty = level.heads() == 0 && level.needed() == 0;
        Ink ink =
            empty
                ? Ink.solid(theme.subtleBackground())
                : !needs
                    ? Ink.solid(theme.pale(theme.accent(), 0.08 + 0.45 * level.heads() / most))
                    : surplus < 0
                        ? lack(theme, -surplus)
                        : surplus > 0 ? excess(theme, surplus) : met(theme);
        surface.bar(axis.x(day), y, axis.step() - 1, rowHeight() - 1, ink);
        if (!empty && rowHeight() >= 12) {
          surface.centred(
              surplus < 0
                  ? "−" + -surplus
                  : surplus > 0 ? "+" + surplus : Integer.toString(level.heads()),
              axis.x(day) + axis.step() / 2 - 0.5,
              y + rowHeight() / 2 + 3,
              surplus < 0 ? Lettering.SMALL_STRONG : Lettering.SMALL,
              needs && surplus == 0 ? theme.mutedText() : theme.text());
        }
      }
    }
    Flow legend = new Flow(surface, theme, y(HOURS) + 3, width, 1);
    if (needs) {
      legend.add(TEXTS.get("tooFew"), lack(theme, 1));
      legend.add(TEXTS.get("met"), met(theme));
      legend.add(TEXTS.get("tooMany"), excess(theme, 1));
    } else {
      legend.add(TEXTS.get("noDemand"), Ink.solid(theme.pale(theme.accent(), 0.4)));
    }
  }

  private int mostHeads() {
    int most = 0;
    for (int day = view.days().firstDay(); day <= view.days().lastDay(); day++) {
      for (int hour = 0; hour < HOURS; hour++) {
        most = Math.max(most, view.level(group, day, hour).map(Cover.Level::heads).orElse(0));
      }
    }
    return most;
  }

  static Ink lack(Theme theme, int heads) {
    Color color = Shade.MISSING.color(theme);
    double share = heads > 1 ? 0.42 : 0.2;
    return new Ink(color, theme.pale(color, share), Hatch.RISING, theme.pale(color, share + 0.22));
  }

  private static Ink excess(Theme theme, int heads) {
    return Ink.solid(theme.pale(Shade.OUTSIDE.color(theme), 0.12 + 0.11 * Math.min(3, heads)));
  }

  private static Ink met(Theme theme) {
    return Ink.solid(theme.pale(Shade.WITHIN.color(theme), 0.12));
  }
}
