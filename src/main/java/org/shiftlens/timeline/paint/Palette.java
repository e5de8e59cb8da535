package org.shiftlens.timeline.paint;

import org.shiftlens.drawing.Color;
import org.shiftlens.drawing.Hatch;
import org.shiftlens.drawing.Ink;
import org.shiftlens.drawing.Theme;
import org.shiftlens.timeline.Flexitime;
import org.shiftlens.timeline.Shade;
import org.shiftlens.timeline.Track;

/** The timeline's own colours, mixed from the theme's. */
final class Palette {
  private Palette() {}

  static Ink of(Track.Kind kind, Theme theme) {
    return switch (kind) {
      case CURRENT, PLANNED, ALLOWED ->
          Ink.solid(theme.pale(theme.mutedText(), theme == Theme.DARK ? 0.58 : 0.42));
      case PROPOSED, WORKED, TAKEN -> Ink.solid(theme.mutedText());
      case TARGET -> Shade.OVERLAP.ink(theme);
      case JOIN -> Ink.solid(Shade.OUTSIDE.color(theme));
    };
  }

  static Ink of(Flexitime.Part part, Theme theme) {
    Color planned = of(Track.Kind.PLANNED, theme).edge();
    return switch (part) {
      case FRAME -> new Ink(planned, theme.background(), Hatch.NONE, planned);
      case CORE -> Ink.solid(theme.pale(theme.mutedText(), 0.75));
      case TARGET -> Ink.solid(theme.text());
    };
  }

  static Color weekend(Theme theme) {
    return theme.pale(theme.mutedText(), 0.08);
  }

  static Color faintLine(Theme theme) {
    return theme.pale(theme.border(), 0.5);
  }
}
