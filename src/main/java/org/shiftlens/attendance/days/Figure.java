package org.shiftlens.attendance.days;

import java.util.List;
import org.shiftlens.analysis.Measure;
import org.shiftlens.analysis.Totalling;
import org.shiftlens.records.kinds.TimeKind;
import org.shiftlens.settings.Choice;

/**
 * What is counted and kept for each day, in the order of the lists' columns. Users' formulas and
 * scripts rely on the places of columns, so a new one goes last.
 */
public enum Figure implements Measure, Choice {
  PLANNED,
  WORKED,
  WITHIN,
  OUTSIDE,
  LEAVE,
  MISSING,
  BALANCE,
  LATE,
  LEFT_EARLY,
  NIGHT,
  SUNDAY,
  HOLIDAY,
  BREAK,
  PLANNED_BREAK,
  VACATION,
  SICKNESS,
  PAID_LEAVE,
  UNPAID_LEAVE,
  FROM_ACCOUNT,
  NOT_COUNTED;

  public static final List<Figure> ALL = List.of(values());

  private final Unit unit;
  private final Totalling totalling;

  Figure() {
    this(Unit.HOURS, Totalling.SUM);
  }

  Figure(Unit unit, Totalling totalling) {
    this.unit = unit;
    this.totalling = totalling;
  }

  @Override
  public Unit unit() {
    return unit;
  }

  @Override
  public Totalling totalling() {
    return totalling;
  }

  /** From one figure to another, both included. */
  public static List<Figure> range(Figure first, Figure last) {
    return ALL.subList(first.ordinal(), last.ordinal() + 1);
  }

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
