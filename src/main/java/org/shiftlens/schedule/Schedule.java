package org.shiftlens.schedule;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.table.Names;
import org.shiftlens.table.RowGroups;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Zone;

/** What each group plans on each day. Ask it through {@link Occurrences}. */
public final class Schedule {
  private static final int KINDS = DayNames.HOLIDAY + 1;

  /** A day that turns into a holiday at some time. */
  private record HalfDay(DayPlan before, DayPlan after, long time) {}

  private final ScheduleRows rows;
  private final Holidays holidays;
  private final Zone zone;
  private final int firstMonday;

  /** For each group, a plan for each kind of day of each week of its rotation. */
  private final DayPlan[][] plans;

  private final List<Set<String>> namesOfGroup = new ArrayList<>();
  private final Map<HalfDay, DayPlan> halfDays = new ConcurrentHashMap<>();

  /** Takes the group of each schedule row; a group may have no rows. */
  public Schedule(
      ScheduleRows rows,
      int[] groupOfRow,
      int groupCount,
      Holidays holidays,
      ScheduleSettings settings,
      Zone zone) {
    this.rows = rows;
    this.holidays = holidays;
    this.zone = zone;
    this.plans = new DayPlan[groupCount][];
    Rotation rotation = settings.columns().rotation();
    this.firstMonday = rotation.firstMonday();
    RowGroups groups = RowGroups.of(rows.count(), row -> groupOfRow[row], groupCount);
    Map<IntList, DayPlan> planOfRows = new HashMap<>();
    boolean named = !holidays.groups().isEmpty();
    for (int group = 0; group < groupCount; group++) {
      long weeks = 0;
      for (int at = groups.start(group); at < groups.end(group); at++) {
        weeks |= rows.weeks()[groups.row(at)];
      }
      plans[group] = new DayPlan[rotation.lengthOf(weeks) * KINDS];
      for (int index = 0; index < plans[group].length; index++) {
        IntList valid = new IntArrayList();
        for (int at = groups.start(group); at < groups.end(group); at++) {
          if (rows.isValid(groups.row(at), index / KINDS, index % KINDS)) {
            valid.add(groups.row(at));
          }
        }
        plans[group][index] =
            planOfRows.computeIfAbsent(valid, same -> DayPlan.of(rows, same, settings));
      }
      namesOfGroup.add(
          named && groups.size(group) > 0
              ? namesOf(groups.row(groups.start(group)), settings.columns())
              : Set.of());
    }
  }

  public ScheduleRows rows() {
    return rows;
  }

  public Holidays holidays() {
    return holidays;
  }

  public Zone zone() {
    return zone;
  }

  /**
   * The time of day from which the day is a holiday for the group, or {@link Millis#NONE}. A
   * negative group has the holidays that are for all.
   */
  public long holidayStart(int group, int day) {
    return holidays.startFor(day, group < 0 ? Set.of() : namesOfGroup.get(group));
  }

  /** What the user should know about rotations and holidays that do work. */
  public List<SettingIssue> advice() {
    Texts texts = Texts.of(Schedule.class);
    List<SettingIssue> advice = new ArrayList<>();
    Set<String> unknown = new TreeSet<>(holidays.groups());
    namesOfGroup.forEach(unknown::removeAll);
    if (!unknown.isEmpty()) {
      advice.add(
          new SettingIssue(
              ScheduleField.HOLIDAY_GROUPS,
              texts.get("unknownGroups", String.join(", ", unknown))));
    }
    boolean rotates = Arrays.stream(rows.weeks()).anyMatch(weeks -> weeks != 0);
    List<String> lengths =
        !rotates
            ? List.of()
            : Stream.of(plans)
                .map(ofGroup -> ofGroup.length / KINDS)
                .distinct()
                .sorted()
                .map(String::valueOf)
                .toList();
    if (lengths.size() > 1) {
      advice.add(
          new SettingIssue(
              ScheduleField.ROTATION_WEEKS,
              texts.get("rotationsDiffer", String.join(", ", lengths))));
    }
    return advice;
  }

  DayPlan plan(int group, int day) {
    DayPlan[] ofGroup = plans[group];
    int week =
        ofGroup.length == KINDS
            ? 0
            : Math.floorMod(Math.floorDiv(day - firstMonday, 7), ofGroup.length / KINDS);
    DayPlan ordinary = ofGroup[week * KINDS + Millis.weekday(day)];
    long holidayStart = holidays.contains(day) ? holidayStart(group, day) : Millis.NONE;
    if (holidayStart == Millis.NONE) {
      return ordinary;
    }
    DayPlan holiday = ofGroup[week * KINDS + DayNames.HOLIDAY];
    return holidayStart == 0
        ? holiday
        : halfDays.computeIfAbsent(
            new HalfDay(ordinary, holiday, holidayStart),
            half -> half.before().until(half.time(), half.after()));
  }

  private Set<String> namesOf(int row, ScheduleColumns columns) {
    return columns.identifiers().stream()
        .map(ref -> Names.fold(rows.table().column(ref).cell(row).text()))
        .collect(Collectors.toSet());
  }
}
