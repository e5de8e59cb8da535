package org.shiftlens.roster.picture;

import org.shiftlens.drawing.Color;
import org.shiftlens.drawing.Theme;
import org.shiftlens.io.write.Tint;
import org.shiftlens.roster.Duty;
import org.shiftlens.settings.Choice;
import org.shiftlens.time.Millis;

/**
 * What gives a duty its colour: the part of the day in which it lies, so that it is the same in
 * every roster.
 */
public enum DutyKind implements Choice {
  EARLY,
  DAY,
  LATE,
  NIGHT,
  AWAY;

  /** For a duty that is no day off. */
  public static DutyKind of(Duty duty) {
    if (!duty.isWork()) {
      return AWAY;
    }
    long from = duty.pieces().get(0).from();
    long middle = (from + duty.pieces().get(duty.pieces().size() - 1).to()) / 2;
    if (middle >= 22 * Millis.HOUR || middle < 6 * Millis.HOUR) {
      return NIGHT;
    }
    return middle >= 15 * Millis.HOUR
        ? LATE
        : from < 7 * Millis.HOUR + 30 * Millis.MINUTE ? EARLY : DAY;
  }

  public Tint tint() {
    return switch (this) {
      case EARLY -> Tint.WARNING;
      case DAY -> Tint.DAY;
      case LATE -> Tint.OUTSIDE;
      case NIGHT -> Tint.NIGHT;
      case AWAY -> Tint.LEAVE;
    };
  }

  Color ground(Theme theme) {
    return switch (this) {
      case EARLY -> theme.pick(0xFCE7A8, 0x6B5416);
      case DAY -> theme.pick(0xC5E8D0, 0x1F5438);
      case LATE -> theme.pick(0xB9DCF5, 0x1B4A70);
      case NIGHT -> theme.pick(0x4B4A8F, 0x5B4FA8);
      case AWAY -> theme.pick(0xF6E3EE, 0x3A2433);
    };
  }

  Color letters(Theme theme) {
    return this == NIGHT
        ? Color.of(0xFFFFFF)
        : this == AWAY ? theme.pick(0x8F3A6B, 0xE8B0D0) : theme.pick(0x24292F, 0xF0F3F6);
  }
}
