package org.shiftlens.attendance.accounts;

import org.shiftlens.attendance.days.PlannedDay;

/**
 * Sickness over a stretch of time. A spell runs on over days with no plan.
 *
 * @param first what the stretch's first planned day was, by which it joins the one before
 * @param last the same of its last
 */
public record Sickness(double days, int spells, Edge first, Edge last) {
  /** Of a stretch with no planned day. */
  public static final Sickness UNPLANNED = new Sickness(0, 0, Edge.UNPLANNED, Edge.UNPLANNED);

  static final Sickness WELL = new Sickness(0, 0, Edge.WELL, Edge.WELL);

  /** A planned day at the end of a stretch, or none. */
  public enum Edge {
    UNPLANNED,
    WELL,
    SICK
  }

  static Sickness of(PlannedDay day) {
    return day.sickness() > 0
        ? new Sickness(Days.exact(day.sickness()), 1, Edge.SICK, Edge.SICK)
        : WELL;
  }

  /** With the stretch that follows. */
  Sickness then(Sickness next) {
    return new Sickness(
        Days.exact(days + next.days),
        spells + next.spells - (last == Edge.SICK && next.first == Edge.SICK ? 1 : 0),
        first == Edge.UNPLANNED ? next.first : first,
        next.last == Edge.UNPLANNED ? last : next.last);
  }

  public double bradford() {
    return Days.exact(days * spells * spells);
  }
}
