package org.shiftlens.roster;

import java.util.ArrayList;
import java.util.List;
import org.shiftlens.settings.Choice;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Spans;

/** How a person's day differs from the current roster. The hours are work without unpaid breaks. */
public record DayChange(int day, Kind kind, long added, long removed) {
  /** Records never meet a plan to the minute. */
  private static final long AS_PLANNED = 15 * Millis.MINUTE;

  /** A duty is new, gone, or another. */
  public enum Kind implements Choice {
    ADDED,
    REMOVED,
    MOVED
  }

  /** In order of their days. */
  static List<DayChange> between(
      PersonScore before, PersonScore after, DateRange days, Version version) {
    List<DayChange> changes = new ArrayList<>();
    Spans was = before.work().union();
    Spans is = after.work().union();
    for (int day = days.firstDay(), last = days.lastDay(); day <= last; day++) {
      Duty old = before.line().on(day);
      Duty now = after.line().on(day);
      if (old.isLeave()
          ? old.kind() == now.kind() && old.share() == now.share()
          : old.equals(now)) {
        continue;
      }
      Spans oldTime = before.workOn(day);
      Spans newTime = after.workOn(day);
      long added = newTime.minus(was).length();
      long removed = oldTime.minus(is).length();
      // A break has no place in its shift, so both are taken to lie in the time that stays.
      long oldBreak = oldTime.length() - before.worked(day);
      long newBreak = newTime.length() - after.worked(day);
      long staying = Math.min(Math.min(oldBreak, newBreak), oldTime.length() - removed);
      added -= newBreak - staying;
      removed -= oldBreak - staying;
      long deficit = Math.min(0, added) + Math.min(0, removed);
      DayChange change =
          new DayChange(
              day,
              old.isWork() == now.isWork() ? Kind.MOVED : now.isWork() ? Kind.ADDED : Kind.REMOVED,
              added - deficit,
              removed - deficit);
      if (version != Version.WORKED || change.added + change.removed > AS_PLANNED) {
        changes.add(change);
      }
    }
    return changes;
  }
}
