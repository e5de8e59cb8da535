package org.shiftlens.ui.timeline;

import javafx.scene.paint.Color;
import org.shiftlens.timeline.Shade;
import org.shiftlens.timeline.Track;
import org.shiftlens.ui.paint.Ink;
import org.shiftlens.ui.support.Theme;

/** The timeline's own colours, mixed from the theme's. */
record Palette(Theme theme) {
  Ink of(Track.Kind kind) {
    return switch (kind) {
      case PLANNED, ALLOWED -> Ink.solid(mix(theme.mutedText(), theme == Theme.DARK ? 0.58 : 0.42));
      case WORKED, TAKEN -> Ink.solid(theme.mutedText());
      case TARGET -> Ink.of(Shade.OVERLAP, theme);
      case JOIN -> Ink.solid(theme.colorOf(Shade.OUTSIDE));
    };
  }

  Ink faded(Ink ink) {
    return Ink.solid(mix(ink.edge(), 0.28));
  }

  Color weekend() {
    return mix(theme.mutedText(), 0.08);
  }

  Color holiday() {
    return mix(Color.GOLDENROD, 0.15);
  }

  Color faintLine() {
    return mix(theme.border(), 0.5);
  }

  Color selectedLane() {
    return theme.accent().deriveColor(0, 1, 1, 0.1);
  }

  Color mix(Color color, double share) {
    return theme.background().interpolate(color, share);
  }
}
