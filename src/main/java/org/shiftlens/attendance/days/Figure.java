package org.shiftlens.attendance.days;

import java.util.List;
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
  HOLIDAY;

  public static final List<Figure> ALL = List.of(values());
}
