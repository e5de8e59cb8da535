package org.shiftlens.schedule;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.time.LocalDate;
import java.time.MonthDay;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.settings.BadRows;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Cell;
import org.shiftlens.table.Column;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Names;
import org.shiftlens.table.SuppliedHeader;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
import org.shiftlens.text.Word;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Millis;
import org.shiftlens.time.StampParts;
import org.shiftlens.time.Stamps;
import org.shiftlens.time.YearlyDays;

/** The listed holidays and their names. */
public final class Holidays {
  private static final Texts TEXTS = Texts.of(Holidays.class);
  private static final int LONGEST_DAYS = 366;
  private static final int KEPT_DAYS = 130 * 365;

  /** Of a holiday without a year that runs into the next; a longer one has its ends swapped. */
  private static final int LONGEST_OVER_NEW_YEAR = 92;

  private static final Pattern REGION_LIST = Pattern.compile("[,;/|]");

  public static final Holidays NONE = new Holidays(new Int2ObjectOpenHashMap<>(), Map.of(), false);

  /**
   * A holiday between two times of day, for the groups with one of these names, or else for all.
   */
  private record Holiday(String name, long start, long endExclusive, Set<String> groups) {
    boolean isFor(Set<String> names) {
      return groups.isEmpty() || !Collections.disjoint(groups, names);
    }
  }

  /** How much of a day is a holiday. */
  enum Extent {
    NONE,
    /** A part of it, or for some groups. */
    PARTLY,
    /** All of it, for everybody. */
    WHOLE
  }

  /** By day since 1970, or null until it is asked for. Threads that race store the same. */
  private final @Nullable Extent[] extents = new Extent[KEPT_DAYS];

  private final Int2ObjectOpenHashMap<List<Holiday>> ofDay;

  private final Map<MonthDay, List<Holiday>> yearly;
  private final boolean endsSeemExcluded;

  private Holidays(
      Int2ObjectOpenHashMap<List<Holiday>> ofDay,
      Map<MonthDay, List<Holiday>> yearly,
      boolean endsSeemExcluded) {
    this.yearly = yearly;
    this.endsSeemExcluded = endsSeemExcluded;
    this.ofDay = ofDay;
  }

  /**
   * Reads a table whose columns have passed their check.
   *
   * @throws SettingsRefusal at the first bad row, or if the region is not one of the table's
   */
  public static Holidays read(Table table, HolidayColumns columns) {
    BadRows.refuseAnyIn(table, Slot.HOLIDAYS);
    int firstIndex = Objects.requireNonNull(columns.date()).indexIn(table);
    int lastIndex =
        Objects.requireNonNullElse(endOf(table, columns), columns.date()).indexIn(table);
    YearlyDays days = yearlyDaysIn(table, firstIndex, lastIndex);
    HolidayDates firsts = new HolidayDates(table, firstIndex, ScheduleField.HOLIDAY_DATE, days);
    HolidayDates lasts = new HolidayDates(table, lastIndex, ScheduleField.HOLIDAY_END, days);
    IntPredicate applies = inRegion(table, columns);
    boolean calendar = table.origins().source().isCalendar();
    List<HalfDays.Part> parts =
        calendar && columns.half() == null
            ? HalfDays.ofEvents(table, firstIndex, lastIndex)
            : HalfDays.of(table, columns.half());
    Int2ObjectOpenHashMap<List<Holiday>> ofDay = new Int2ObjectOpenHashMap<>();
    Map<MonthDay, List<Holiday>> yearly = new HashMap<>();
    int ofOneDay = 0;
    int ofTwoDays = 0;
    for (int row = 0; row < table.rowCount(); row++) {
      boolean everyYear = firsts.isYearly(row);
      int first = firsts.day(row, everyYear);
      long end = lasts.stamp(row);
      boolean endsAtTime = Stamps.kind(end) == Stamps.Kind.TIME;
      int last = endsAtTime || lasts.isEmpty(row) ? first : lasts.day(row, everyYear);
      if (everyYear && last < first && last + LONGEST_DAYS - first <= LONGEST_OVER_NEW_YEAR) {
        last = (int) LocalDate.ofEpochDay(last).plusYears(1).toEpochDay();
      }
      if (last > first && !calendar && columns.endMeans() == HolidayColumns.EndMeans.DAY_AFTER) {
        last--;
      }
      if (last < first || last - first >= LONGEST_DAYS) {
        throw BadRows.refusal(
            ScheduleField.HOLIDAY_END,
            table,
            row,
            lastIndex,
            TEXTS.get(last < first ? "holidayBackwards" : "holidayTooLong"));
      }
      HalfDays.Part part =
          endsAtTime ? parts.get(row).until(StampParts.clock(end)) : parts.get(row);
      if (last == first && part.endExclusive() <= part.start()) {
        throw BadRows.refusal(
            ScheduleField.HOLIDAY_HALF,
            table,
            row,
            Objects.requireNonNullElse(columns.half(), columns.date()).indexIn(table),
            TEXTS.get("notAHalfDay"));
      }
      ofOneDay += last == first ? 1 : 0;
      ofTwoDays += last == first + 1 ? 1 : 0;
      String name = columns.name() == null ? "" : table.column(columns.name()).cell(row).text();
      Set<String> groups =
          columns.groups() == null ? Set.of() : groupsOf(table.column(columns.groups()).cell(row));
      for (int day = first; day <= last && applies.test(row); day++) {
        List<Holiday> listed =
            everyYear
                ? yearly.computeIfAbsent(monthDay(day), unused -> new ArrayList<>())
                : ofDay.computeIfAbsent(day, unused -> new ArrayList<>());
        listed.add(
            new Holiday(
                name,
                day == first ? part.start() : 0,
                day == last ? part.endExclusive() : Millis.DAY,
                groups));
      }
    }
    return new Holidays(
        ofDay, yearly, !calendar && ofOneDay == 0 && ofTwoDays > Math.max(1, table.rowCount() / 2));
  }

  /** The regions that a column names, for the user to choose from. */
  public static List<String> regionsIn(Column column) {
    return column.coded().values().stream()
        .flatMap(Holidays::regionsOf)
        .filter(region -> !isEverywhere(Names.fold(region)))
        .distinct()
        .sorted()
        .toList();
  }

  /**
   * The first year of the period in which no day is listed, as when last year's table is reused.
   */
  public OptionalInt yearWithout(DateRange period) {
    if (ofDay.isEmpty() && !yearly.isEmpty()) {
      return OptionalInt.empty();
    }
    Set<Integer> listed =
        ofDay
            .keySet()
            .intStream()
            .mapToObj(day -> LocalDate.ofEpochDay(day).getYear())
            .collect(Collectors.toSet());
    return IntStream.rangeClosed(period.first().getYear(), period.last().getYear())
        .filter(year -> !listed.contains(year))
        .findFirst();
  }

  /** Whether any part of the day is a holiday for anybody. */
  public boolean contains(int day) {
    return extentOf(day) != Extent.NONE;
  }

  Extent extentOf(int day) {
    Extent known = day >= 0 && day < extents.length ? extents[day] : null;
    return known != null ? known : findExtent(day);
  }

  private Extent findExtent(int day) {
    boolean whole = startFor(day, Set.of()) == 0 && endFor(day, Set.of()) == Millis.DAY;
    Extent found = whole ? Extent.WHOLE : on(day).isEmpty() ? Extent.NONE : Extent.PARTLY;
    if (day >= 0 && day < extents.length) {
      extents[day] = found;
    }
    return found;
  }

  /** The holiday's name; empty if it has none or the day is no holiday. */
  public String nameOf(int day) {
    return contains(day) ? on(day).get(0).name() : "";
  }

  /** The time of day from which a group with these folded names has a holiday, or none. */
  long startFor(int day, Set<String> names) {
    long start = Millis.NONE;
    for (Holiday holiday : on(day)) {
      if (holiday.isFor(names)) {
        start = start == Millis.NONE ? holiday.start() : Math.min(start, holiday.start());
      }
    }
    return start;
  }

  /** The time of day at which that holiday ends, which is 24:00 unless work goes on after it. */
  long endFor(int day, Set<String> names) {
    return on(day).stream()
        .filter(holiday -> holiday.isFor(names))
        .mapToLong(Holiday::endExclusive)
        .max()
        .orElse(Millis.DAY);
  }

  /** Calendar programs give the day after a holiday as its end, so that most seem to last two. */
  boolean endsSeemExcluded() {
    return endsSeemExcluded;
  }

  /** The folded names of the groups that have holidays of their own. */
  Set<String> groups() {
    return Stream.concat(ofDay.values().stream(), yearly.values().stream())
        .flatMap(List::stream)
        .flatMap(holiday -> holiday.groups().stream())
        .collect(Collectors.toSet());
  }

  /** A calendar's events keep their ends, whose column the user has never seen in the file. */
  public static @Nullable ColumnRef endOf(Table table, HolidayColumns columns) {
    boolean supplied = columns.end() == null && table.origins().source().isCalendar();
    return supplied ? new ColumnRef(SuppliedHeader.END.text()) : columns.end();
  }

  private static Set<String> groupsOf(Cell cell) {
    List<String> names = NameList.of(cell.text());
    return names.stream().anyMatch(Holidays::isEverywhere) ? Set.of() : Set.copyOf(names);
  }

  private static Stream<String> regionsOf(Cell cell) {
    return Stream.of(REGION_LIST.split(cell.text(), -1))
        .map(Names::trim)
        .filter(region -> !region.isEmpty() || cell.isEmpty());
  }

  private static IntPredicate inRegion(Table table, HolidayColumns columns) {
    if (columns.regionColumn() == null) {
      return row -> true;
    }
    Column column = table.column(columns.regionColumn());
    List<String> regions = regionsIn(column);
    String wanted = Names.fold(columns.region());
    if (!regions.isEmpty()
        && !wanted.equals(ScheduleQuestions.OTHER_REGION)
        && regions.stream().map(Names::fold).noneMatch(wanted::equals)) {
      throw new SettingIssue(
              ScheduleField.HOLIDAY_REGION,
              TEXTS.get("chooseRegion", String.join(", ", regions), ScheduleQuestions.OTHER_REGION))
          .asRefusal();
    }
    return row ->
        regionsOf(column.cell(row))
            .map(Names::fold)
            .anyMatch(region -> region.equals(wanted) || isEverywhere(region));
  }

  /** For the days without a year in some columns, which share their order of day and month. */
  public static YearlyDays yearlyDaysIn(Table table, int... columns) {
    return YearlyDays.among(
        IntStream.of(columns)
            .mapToObj(table::column)
            .flatMap(column -> column.coded().values().stream())
            .map(Cell::text)
            .toList());
  }

  private List<Holiday> on(int day) {
    List<Holiday> dated = ofDay.getOrDefault(day, List.of());
    List<Holiday> recurring = yearly.isEmpty() ? null : yearly.get(monthDay(day));
    return recurring == null ? dated : Stream.concat(dated.stream(), recurring.stream()).toList();
  }

  private static MonthDay monthDay(int day) {
    return MonthDay.from(LocalDate.ofEpochDay(day));
  }

  private static boolean isEverywhere(String region) {
    return region.isEmpty() || Word.EVERYWHERE.matches(region);
  }
}
