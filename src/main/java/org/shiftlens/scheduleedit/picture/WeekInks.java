package org.shiftlens.scheduleedit.picture;

import org.shiftlens.drawing.Color;
import org.shiftlens.drawing.Hatch;
import org.shiftlens.drawing.Ink;
import org.shiftlens.drawing.Theme;

/** The fills of the week view. None is that of a result's shade, for they mean something else. */
public final class WeekInks {
  private WeekInks() {}

  static Ink planned(Theme theme) {
    return pale(theme.accent(), Hatch.NONE, theme);
  }

  public static Ink common(Theme theme) {
    Color ground = theme.pale(theme.mutedText(), 0.16);
    return new Ink(theme.pale(theme.mutedText(), 0.7), ground, Hatch.NONE, ground);
  }

  /** For the time that only the first or only the second side has. */
  public static Ink only(int side, Theme theme) {

    return side == 0
        ? pale(theme.pick(0x8250DF, 0xB48CFF), Hatch.RISING, theme)
        : pale(theme.pick(0xBF8700, 0xE3B341), Hatch.DOTS, theme);
  }

  private static Ink pale(Color color, Hatch hatch, Theme theme) {
    Color ground = theme.background();
    return new Ink(color, ground.interpolate(color, 0.22), hatch, ground.interpolate(color, 0.55));
  }
}
