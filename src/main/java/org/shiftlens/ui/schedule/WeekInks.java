package org.shiftlens.ui.schedule;

import javafx.scene.paint.Color;
import org.shiftlens.ui.paint.Hatch;
import org.shiftlens.ui.paint.Ink;
import org.shiftlens.ui.support.Theme;

/** The fills of the week view. None is that of a result's shade, for they mean something else. */
final class WeekInks {
  private WeekInks() {}

  static Ink planned(Theme theme) {
    return pale(theme.accent(), Hatch.NONE, theme);
  }

  static Ink common(Theme theme) {
    Color ground = theme.background().interpolate(theme.mutedText(), 0.16);
    return new Ink(
        theme.background().interpolate(theme.mutedText(), 0.7), ground, Hatch.NONE, ground);
  }

  /** For the time that only the first or only the second side has. */
  static Ink only(int side, Theme theme) {
    boolean dark = theme == Theme.DARK;
    return side == 0
        ? pale(Color.web(dark ? "#B48CFF" : "#8250DF"), Hatch.RISING, theme)
        : pale(Color.web(dark ? "#E3B341" : "#BF8700"), Hatch.DOTS, theme);
  }

  private static Ink pale(Color color, Hatch hatch, Theme theme) {
    Color ground = theme.background();
    return new Ink(color, ground.interpolate(color, 0.22), hatch, ground.interpolate(color, 0.55));
  }
}
