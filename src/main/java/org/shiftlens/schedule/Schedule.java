package org.shiftlens.schedule;

import it.unimi.dsi.fastutil.ints.IntRBTreeSet;
import it.unimi.dsi.fastutil.ints.IntSortedSet;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.table.Names;
import org.shiftlens.table.rows.RowGroups;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Bisection;
import org.shiftlens.time.Millis;
import org.shiftlens.time.SpanList;
import org.shiftlens.time.Zone;

/** What each group plans on each day. Ask it through {@link Occurrences}. */
public final class Schedule {
  private static final int KINDS = DayNames.HOLIDAY + 1;

  /** A day that is a holiday between two times. */
  private record HalfDay(DayPlan ordinary, DayPlan holiday, long start, long end) {}

  /**
   * What a group plans.
   *
   * @param changes the days, in order, on which one of its rows begins or ceases to hold
   * @param ofEra for the time before each change and after the last, a plan for each kind of day of
   *     each week of the rotation
   */
  private record GroupPlan(int[] changes, DayPlan[][] ofEra) {
    DayPlan[] on(int day) {
      return ofEra[eraOf(day)];
    }

    int eraOf(int day) {
      return changes.length == 0 ? 0 : Bisection.first(0, changes.length, at -> changes[at] > day);
    }
  }

  private final ScheduleRows rows;
  private final Holidays holidays;
  private final Zone zone;
  private final int firstDay;
  private final boolean cutsNights;

  private final RowGroups groups;

  /**
   * Groups that plan alike share theirs, so that thousands of personal schedules stay in the
   * processor's cache.
   */
  private final GroupPlan[] plans;

  private final boolean[] passesMidnight;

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
    this.cutsNights = settings.overnight() == Overnight.SAME_DAY;
    this.plans = new GroupPlan[groupCount];
    this.firstDay = settings.columns().rotation().firstDay(settings.weekStart());
    this.groups = RowGroups.of(rows.count(), row -> groupOfRow[row], groupCount);
    this.passesMidnight = new boolean[groupCount];
    Map<LongList, GroupPlan> plansOfPattern = new HashMap<>();
    boolean byName = !holidays.groups().isEmpty();
    for (int group = 0; group < groupCount; group++) {
      addGroup(group, byName, plansOfPattern, settings);
    }
  }

  private Schedule(Schedule other, Holidays holidays) {
    this.rows = other.rows;
    this.holidays = holidays;
    this.zone = other.zone;
    this.cutsNights = other.cutsNights;
    this.plans = other.plans;
    this.firstDay = other.firstDay;
    this.groups = other.groups;
    this.passesMidnight = other.passesMidnight;
    namesOfGroup.addAll(other.namesOfGroup);
  }

  /** What the days would plan if none were a holiday. */
  public Schedule withoutHolidays() {
    return new Schedule(this, Holidays.NONE);
  }

  private void addGroup(
      int group,
      boolean byName,
      Map<LongList, GroupPlan> plansOfPattern,
      ScheduleSettings settings) {
    int[] own = groups.rowsOf(group);
    LongList pattern = new LongArrayList(4 * own.length);
    for (int row : own) {
      pattern.add(rows.from()[row]);
      pattern.add(rows.to()[row]);
      pattern.add(rows.days()[row]);
      pattern.add(rows.weeks()[row]);
      pattern.add(rows.valid().first()[row]);
      pattern.add(rows.valid().last()[row]);
      passesMidnight[group] |= rows.from()[row] >= rows.to()[row];
    }
    plans[group] = plansOfPattern.computeIfAbsent(pattern, same -> plansOf(own, settings));
    boolean named = byName && own.length > 0;
    namesOfGroup.add(named ? namesOf(own[0], settings.columns()) : Set.of());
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
    Holidays.Extent extent = holidays.extentOf(day);
    if (extent != Holidays.Extent.PARTLY) {
      return extent == Holidays.Extent.WHOLE ? 0 : Millis.NONE;
    }
    return holidays.startFor(day, group < 0 ? Set.of() : namesOfGroup.get(group));
  }

  /** The time of day at which that holiday ends; 24:00 unless work goes on after it. */
  public long holidayEnd(int group, int day) {
    return holidays.extentOf(day) != Holidays.Extent.PARTLY
        ? Millis.DAY
        : holidays.endFor(day, group < 0 ? Set.of() : namesOfGroup.get(group));
  }

  /** What the user should know about holidays that do work. */
  public List<SettingIssue> advice() {
    Set<String> unknown = new TreeSet<>(holidays.groups());
    namesOfGroup.forEach(unknown::removeAll);
    return unknown.isEmpty()
        ? List.of()
        : List.of(
            new SettingIssue(
                ScheduleField.HOLIDAY_GROUPS,
                Texts.of(Schedule.class).get("unknownGroups", String.join(", ", unknown))));
  }

  /** After how many weeks the schedules that rotate start again, in ascending order. */
  int[] rotationLengths() {
    return IntStream.range(0, plans.length)
        .filter(group -> IntStream.of(groups.rowsOf(group)).anyMatch(row -> rows.weeks()[row] != 0))
        .map(
            group ->
                Stream.of(plans[group].ofEra())
                    .mapToInt(era -> era.length / KINDS)
                    .max()
                    .orElseThrow())
        .distinct()
        .sorted()
        .toArray();
  }

  DayPlan plan(int group, int day) {
    DayPlan[] ofGroup = plans[group].on(day);
    int week = weekOf(ofGroup, day);
    Holidays.Extent extent = holidays.extentOf(day);
    DayPlan plan =
        ofGroup[
            week * KINDS
                + (extent == Holidays.Extent.WHOLE ? DayNames.HOLIDAY : Millis.weekday(day))];
    return extent == Holidays.Extent.PARTLY
        ? onHoliday(group, day, plan, ofGroup[week * KINDS + DayNames.HOLIDAY])
        : plan;
  }

  /** False if none of the group's occurrences reaches into the next day. */
  boolean passesMidnight(int group) {
    return passesMidnight[group];
  }

  private DayPlan onHoliday(int group, int day, DayPlan ordinary, DayPlan holiday) {
    long holidayStart = holidayStart(group, day);
    if (holidayStart == Millis.NONE) {
      return ordinary;
    }
    long holidayEnd = holidayEnd(group, day);
    return holidayStart == 0 && holidayEnd == Millis.DAY
        ? holiday
        : halfDays.computeIfAbsent(
            new HalfDay(ordinary, holiday, holidayStart, holidayEnd),
            half -> half.ordinary().around(half.holiday(), half.start(), half.end()));
  }

  /** The schedule row at a position among its group's rows. */
  int rowOf(int group, int position) {
    return groups.row(groups.start(group) + position);
  }

  private GroupPlan plansOf(int[] own, ScheduleSettings settings) {
    IntSortedSet days = new IntRBTreeSet();
    for (int row : own) {
      days.add(rows.valid().first()[row]);
      // The day after "no last day" wraps round to "no first day".
      days.add(rows.valid().last()[row] + 1);
    }
    days.remove(Integer.MIN_VALUE);
    int[] changes = days.toIntArray();
    DayPlan[][] ofEra = new DayPlan[changes.length + 1][];
    for (int era = 0; era < ofEra.length; era++) {
      ofEra[era] = plansFrom(era == 0 ? Integer.MIN_VALUE : changes[era - 1], own, settings);
    }
    return new GroupPlan(changes, ofEra);
  }

  private DayPlan[] plansFrom(int day, int[] own, ScheduleSettings settings) {
    IntPredicate holds = rows.valid().inForce(day, own, rows.days(), settings.columns().validity());
    LongStream weeks = IntStream.of(own).filter(holds).mapToLong(row -> rows.weeks()[row]);
    DayPlan[] ofDays = new DayPlan[settings.columns().rotation().lengthOf(weeks) * KINDS];
    Arrays.setAll(
        ofDays,
        index ->
            DayPlan.of(
                rows,
                own,
                row -> holds.test(row) && rows.isValid(row, index / KINDS, index % KINDS),
                settings));
    return ofDays;
  }

  private Set<String> namesOf(int row, ScheduleColumns columns) {
    return columns.identifiers().stream()
        .map(ref -> Names.fold(rows.table().column(ref).cell(row).text()))
        .collect(Collectors.toSet());
  }

  /** Whether only a part of the day is a holiday for the group. */
  public boolean isHalfHoliday(int group, int day) {
    long start = holidayStart(group, day);
    return start != Millis.NONE && (start > 0 || holidayEnd(group, day) < Millis.DAY);
  }

  /** The target and core time of an occurrence of a flexitime row. */
  Flex flexOf(int group, int day, int row, long from, long to) {
    long midnight = day * Millis.DAY;
    long start = rows.from()[row];
    long frame = FlexRows.lengthOf(start, rows.to()[row]);
    long whole = rows.flex().target()[row];
    long target = whole;
    long clockFrom = zone.toWall(from) - midnight;
    if (cutsNights && start > rows.to()[row]) {
      // The two parts of the day share the target, and the morning ends the frame of the day
      // before.
      long evening = whole * (Millis.DAY - start) / frame / Millis.MINUTE * Millis.MINUTE;
      target = clockFrom < start ? whole - evening : evening;
      start -= clockFrom < start ? Millis.DAY : 0;
    }
    if (holidays.contains(day) && isHalfHoliday(group, day) && whole > 0) {
      long clockTo = zone.toWall(to) - midnight;
      target =
          Math.min(
              target,
              Flex.partOf(
                  whole,
                  clockFrom > start ? clockFrom : Long.MIN_VALUE,
                  clockTo < start + frame ? clockTo : Long.MAX_VALUE));
    }
    long coreFrom = Math.max(from, zone.toInstant(midnight + start + rows.flex().coreFrom()[row]));
    long coreTo = Math.min(to, zone.toInstant(midnight + start + rows.flex().coreTo()[row]));
    return new Flex(Math.min(target, to - from), coreFrom, Math.max(coreFrom, coreTo), true, false);
  }

  /** A number that is the same for all days on which the same rows of the group hold. */
  public int eraOf(int group, int day) {
    return plans[group].eraOf(day);
  }

  /**
   * What the group plans on each weekday, from Monday, of each week of its rotation, were there no
   * holidays: times after midnight, in order, each with its row.
   */
  public List<SpanList> ordinaryDays(int group, int era) {
    DayPlan[] ofEra = plans[group].ofEra()[era];
    List<SpanList> days = new ArrayList<>();
    for (int index = 0; index < ofEra.length; index++) {
      if (index % KINDS != DayNames.HOLIDAY) {
        DayPlan plan = ofEra[index];
        SpanList spans = new SpanList();
        for (int i = 0; i < plan.rows().length; i++) {
          spans.add(plan.spans().from(i), plan.spans().to(i), rowOf(group, plan.rows()[i]));
        }
        days.add(spans);
      }
    }
    return days;
  }

  /** Where a day stands among the {@link #ordinaryDays} of its era. */
  public int placeOf(int group, int day) {
    return 7 * weekOf(plans[group].on(day), day) + Millis.weekday(day);
  }

  private int weekOf(DayPlan[] ofEra, int day) {
    return ofEra.length == KINDS
        ? 0
        : Math.floorMod(Math.floorDiv(day - firstDay, 7), ofEra.length / KINDS);
  }
}
