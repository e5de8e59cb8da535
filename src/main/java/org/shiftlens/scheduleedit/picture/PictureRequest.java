package org.shiftlens.scheduleedit.picture;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.scheduleedit.Era;
import org.shiftlens.scheduleedit.Group;
import org.shiftlens.scheduleedit.IntervalSheet;
import org.shiftlens.scheduleedit.WeekDifference;
import org.shiftlens.scheduleedit.Weeks;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/**
 * All that a picture depends on. A group that is null or gone gives way to the first there is. Each
 * side shows its era around the day.
 */
public record PictureRequest(
    Mode mode,
    IntervalSheet today,
    Optional<IntervalSheet> proposed,
    Optional<RecordGroups> recordGroups,
    @Nullable Group first,
    @Nullable Group second,
    int day,
    int weekIndex,
    ScheduleSettings settings) {
  private static final Texts TEXTS = Texts.of(PictureRequest.class);

  /** The groups of the records are offered too, so that one without intervals can be given some. */
  public record RecordGroups(Table records, List<ColumnRef> columns)
      implements Memo.Step<List<Group>> {
    private static final int MOST = 20_000;

    @Override
    public List<Group> compute(Progress progress) {
      return Group.allIn(records, columns, MOST);
    }
  }

  public Picture draw(Memo memo, Progress progress) {
    memo.startRun();
    Set<Group> all = new LinkedHashSet<>(today.groups());
    proposed.ifPresent(sheet -> all.addAll(sheet.groups()));
    recordGroups.ifPresent(step -> all.addAll(memo.get(step, progress)));
    if (all.isEmpty()) {
      all.add(new Group(Collections.nCopies(today.tableColumns().identifiers().size(), "")));
    }
    List<Group> groups = List.copyOf(all);
    Group one = among(groups, first, groups.get(0));
    Group another = groups.stream().filter(group -> !group.equals(one)).findFirst().orElse(one);
    Group two = among(groups, second, mode == Mode.GROUPS ? another : one);
    List<Picture.Side> sides = sides(one, two, weekIndex);
    int week = weekIndex % Picture.rotationOf(sides);
    if (week != weekIndex) {
      sides = sides(one, two, week);
    }
    return new Picture(
        sides,
        sides.size() < 2
            ? Optional.empty()
            : Optional.of(WeekDifference.between(sides.get(0).week(), sides.get(1).week())),
        groups,
        week,
        settings);
  }

  private List<Picture.Side> sides(Group one, Group two, int week) {
    boolean proposing = mode == Mode.PROPOSED;
    List<Picture.Side> sides = new ArrayList<>();
    sides.add(side(proposing ? TEXTS.get("today") : one.label(), today, one, week, !proposing));
    if (mode == Mode.GROUPS) {
      sides.add(side(two.label(), today, two, week, true));
    }
    proposed.ifPresent(sheet -> sides.add(side(TEXTS.get("proposed"), sheet, two, week, true)));
    return sides;
  }

  private Picture.Side side(
      String name, IntervalSheet sheet, Group group, int week, boolean editable) {
    List<Era> eras = sheet.erasOf(group);
    Era era = Era.around(day, eras);
    return new Picture.Side(
        name, group, eras, era, Weeks.of(sheet, group, era, week, settings), editable);
  }

  private static Group among(List<Group> groups, @Nullable Group wanted, Group otherwise) {
    return groups.stream().filter(group -> group.equals(wanted)).findFirst().orElse(otherwise);
  }
}
