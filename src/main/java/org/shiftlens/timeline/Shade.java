package org.shiftlens.timeline;

import org.shiftlens.drawing.Color;
import org.shiftlens.drawing.Hatch;
import org.shiftlens.drawing.Ink;
import org.shiftlens.drawing.Theme;
import org.shiftlens.settings.Choice;

/** What an analysis found about a stretch of time. Each has one colour and pattern everywhere. */
public enum Shade implements Choice {
  OVERLAP,
  WITHIN,
  MISSING,
  OUTSIDE,
  LEAVE,
  ON_TIME,
  LATE,
  /** The hours of a figure that the user has chosen, among other work. */
  CHOSEN,
  /** Time that two rosters share, that only the first has, and that only the second has. */
  KEPT,
  REMOVED,
  ADDED;

  /** Safe for the colour-blind; patterns tell the shades apart as well. */
  public Color color(Theme theme) {
    return switch (this) {
      case OVERLAP, KEPT, WITHIN, ON_TIME -> theme.pick(0x009E73, 0x2BBF96);
      case REMOVED, MISSING, LATE -> theme.pick(0xD55E00, 0xF5853A);
      case ADDED, OUTSIDE -> theme.pick(0x0072B2, 0x56B4E9);
      case CHOSEN -> theme.pick(0xE69F00, 0xF0C040);
      case LEAVE -> theme.pick(0xCC79A7, 0xDE9AC0);
    };
  }

  /** Time that was spent is strong in colour; time that was not is pale and outlined. */
  public Ink ink(Theme theme) {
    Color color = color(theme);
    Color pale = theme.pale(color, 0.16);
    Color half = theme.pale(color, 0.7);
    return switch (this) {
      case OVERLAP, KEPT, WITHIN, ON_TIME, CHOSEN -> Ink.solid(color);
      case REMOVED, MISSING -> new Ink(color, pale, Hatch.RISING, half);
      case LEAVE -> new Ink(color, pale, Hatch.LEVEL, half);
      case ADDED, OUTSIDE -> new Ink(color, color, Hatch.DOTS, pale);
      case LATE -> new Ink(color, color, Hatch.RISING, pale);
    };
  }
}
