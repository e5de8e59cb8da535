package org.shiftlens.scheduleedit.picture;

import java.util.List;
import java.util.Optional;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.scheduleedit.Era;
import org.shiftlens.scheduleedit.Group;
import org.shiftlens.scheduleedit.Week;
import org.shiftlens.scheduleedit.WeekDifference;
import org.shiftlens.time.Spans;

/**
 * All that the week view shows.
 *
 * @param sides none, one, or the two that are compared
 * @param groups those to choose from
 * @param weekIndex the week of a rotation, from 0
 */
public record Picture(
    List<Side> sides,
    Optional<WeekDifference> difference,
    List<Group> groups,
    int weekIndex,
    ScheduleSettings settings) {
  public static final Picture NONE =
      new Picture(List.of(), Optional.empty(), List.of(), 0, ScheduleSettings.DEFAULT);

  /**
   * One schedule; only the table in the grid can be changed by dragging.
   *
   * @param eras those that the group has, of which {@code era} is shown
   */
  public record Side(
      String name, Group group, List<Era> eras, Era era, Week week, boolean editable) {}

  /** How many weeks there are to look at. */
  public int rotation() {
    return rotationOf(sides);
  }

  static int rotationOf(List<Side> sides) {
    return sides.stream().mapToInt(side -> side.week().rotation()).max().orElse(1);
  }

  /** What only that side has. */
  public Spans only(int side) {
    return difference
        .map(both -> side == 0 ? both.shown().onlyFirst() : both.shown().onlySecond())
        .orElseGet(Spans::new);
  }
}
