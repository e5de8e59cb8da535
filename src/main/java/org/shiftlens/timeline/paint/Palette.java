package org.shiftlens.timeline.paint;

import org.shiftlens.drawing.Color;
import org.shiftlens.drawing.Ink;
import org.shiftlens.drawing.Theme;
import org.shiftlens.timeline.Shade;
import org.shiftlens.timeline.Track;

/** The timeline's own colours, mixed from the theme's. */
public record Palette(Theme theme) {
  public Ink of(Track.Kind kind) {
    return switch (kind) {
      case PLANNED, ALLOWED ->
          Ink.solid(theme.pale(theme.mutedText(), theme == Theme.DARK ? 0.58 : 0.42));
      case WORKED, TAKEN -> Ink.solid(theme.mutedText());
      case TARGET -> Shade.OVERLAP.ink(theme);
      case JOIN -> Ink.solid(Shade.OUTSIDE.color(theme));
    };
  }

  Ink faded(Ink ink) {
    return Ink.solid(theme.pale(ink.edge(), 0.28));
  }

  Color weekend() {
    return theme.pale(theme.mutedText(), 0.08);
  }

  Color faintLine() {
    return theme.pale(theme.border(), 0.5);
  }

  Color selectedLane() {
    return theme.accent().withOpacity(0.1);
  }
}
