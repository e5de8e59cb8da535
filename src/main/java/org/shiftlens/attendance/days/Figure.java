package org.shiftlens.attendance.days;

import java.util.List;
import org.shiftlens.records.TimeKind;
import org.shiftlens.settings.Choice;

/** The hours that are counted for each day, and summed in every total. */
public enum Figure implements Choice {
  PLANNED,
  WORKED,
  WITHIN,
  OUTSIDE,
  LEAVE,
  MISSING,
  BALANCE,
  LATE,
  LEFT_EARLY,
  BREAK,
  PLANNED_BREAK,
  NIGHT,
  SUNDAY,
  HOLIDAY,
  VACATION,
  SICKNESS,
  PAID_LEAVE,
  UNPAID_LEAVE,
  FROM_ACCOUNT,
  NOT_COUNTED;

  public static final List<Figure> ALL = List.of(values());

  /** The part of {@link #LEAVE} that holds a kind of leave. */
  static Figure of(TimeKind kind) {
    return switch (kind) {
      case VACATION -> VACATION;
      case SICKNESS -> SICKNESS;
      case PAID -> PAID_LEAVE;
      case UNPAID -> UNPAID_LEAVE;
      case ACCOUNT -> FROM_ACCOUNT;
      case WORK, BREAK, NONE -> throw new IllegalArgumentException("No leave: " + kind);
    };
  }
}
