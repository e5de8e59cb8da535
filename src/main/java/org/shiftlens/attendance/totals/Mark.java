package org.shiftlens.attendance.totals;

import java.util.Optional;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.days.Figure;
import org.shiftlens.attendance.settings.Finding;
import org.shiftlens.io.write.Tint;
import org.shiftlens.settings.Choice;
import org.shiftlens.text.Texts;
import org.shiftlens.timeline.Shade;

/** The one thing that a calendar says of a day: the first of these that holds. */
public enum Mark implements Choice {
  INCOMPLETE(Tint.WARNING),
  ABSENT(Tint.MISSING),
  SHORT(Tint.MISSING),
  RULE(Tint.WARNING),
  UNSCHEDULED(Tint.OUTSIDE),
  LEAVE(Tint.LEAVE),
  FINE(Tint.NONE);

  private final Tint tint;

  Mark(Tint tint) {
    this.tint = tint;
  }

  public static Mark of(DayRows days, int row) {
    int open = days.counted(row);
    if (Finding.INCOMPLETE.isIn(open)) {
      return INCOMPLETE;
    }
    if (Finding.ABSENT.isIn(open)) {
      return ABSENT;
    }
    if (Finding.LATE.isIn(open) || Finding.LEFT_EARLY.isIn(open) || Finding.GAP.isIn(open)) {
      return SHORT;
    }
    if ((open & (Finding.RULES | Finding.OVERLAPPING.bit())) != 0) {
      return RULE;
    }
    if (Finding.UNSCHEDULED.isIn(open)) {
      return UNSCHEDULED;
    }
    return days.get(Figure.LEAVE, row) > 0 ? LEAVE : FINE;
  }

  /** A character that tells it apart without colour, or nothing. */
  public String sign() {
    return Texts.of(Mark.class).of(this, "sign");
  }

  public Optional<Shade> shade() {
    return switch (this) {
      case ABSENT, SHORT -> Optional.of(Shade.MISSING);
      case UNSCHEDULED -> Optional.of(Shade.OUTSIDE);
      case LEAVE -> Optional.of(Shade.LEAVE);
      case FINE -> Optional.of(Shade.WITHIN);
      case INCOMPLETE, RULE -> Optional.empty();
    };
  }

  public Tint tint() {
    return tint;
  }
}
