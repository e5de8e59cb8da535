package org.shiftlens.scheduleedit;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.schedule.DayNames;
import org.shiftlens.schedule.Flex;
import org.shiftlens.schedule.FlexRows;
import org.shiftlens.schedule.HolidayColumns;
import org.shiftlens.schedule.Holidays;
import org.shiftlens.schedule.Occurrences;
import org.shiftlens.schedule.PlannedTime;
import org.shiftlens.schedule.Rotation;
import org.shiftlens.schedule.Schedule;
import org.shiftlens.schedule.ScheduleColumns;
import org.shiftlens.schedule.ScheduleField;
import org.shiftlens.schedule.ScheduleRows;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.schedule.Validity;
import org.shiftlens.settings.SettingsRefusal;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.time.Millis;
import org.shiftlens.time.SpanList;
import org.shiftlens.time.Spans;
import org.shiftlens.time.Stamps;
import org.shiftlens.time.Zone;

/** Lays intervals out as a {@link Week}, by the same {@link Schedule} that the analyses ask. */
public final class Weeks {
  /** 5 January 1970. */
  private static final int FIRST_MONDAY = 4;

  private static final long WEEK_END = Week.DAYS * Millis.DAY;

  private static final ColumnRef WEEK = new ColumnRef("week");
  private static final ColumnRef DATE = new ColumnRef("date");

  private record Entry(int row, Interval interval, String weeks, FlexCells.Hours hours) {}

  private Weeks() {}

  /**
   * Leaves out rows that cannot be read, and all rows if their weeks cannot.
   *
   * @param weekIndex the week of a rotation, from 0
   */
  public static Week of(
      IntervalSheet sheet, Group group, Era era, int weekIndex, ScheduleSettings settings) {
    List<Entry> entries =
        sheet.rowsOf(group, era).stream()
            .flatMap(
                row ->
                    sheet
                        .interval(row)
                        .map(read -> new Entry(row, read, sheet.weeksOf(row), sheet.hoursOf(row)))
                        .stream())
            .toList();
    try {
      return of(entries, sheet.tableColumns().rotation().weeks(), weekIndex, settings);
    } catch (SettingsRefusal toldAsTheSheetsTrouble) {
      return Week.EMPTY;
    }
  }

  /** One interval alone, as row -1. */
  public static Week of(Interval interval, ScheduleSettings settings) {
    return of(List.of(new Entry(-1, interval, "", FlexCells.Hours.FIXED)), 0, 0, settings);
  }

  private static Week of(List<Entry> entries, int weeks, int weekIndex, ScheduleSettings settings) {
    Rotation rotating = new Rotation(WEEK, LocalDate.ofEpochDay(FIRST_MONDAY), weeks);
    ScheduleColumns columns = ScheduleColumns.NONE.withRotation(rotating);
    ScheduleRows rows = rowsOf(entries, rotating);
    int rotation = rotating.lengthOf(LongStream.of(rows.weeks()));
    int monday = FIRST_MONDAY + Week.DAYS * weekIndex;
    // The same week of the next rotation has the holiday.
    int holiday = monday + Week.DAYS * rotation;
    // The seven lanes show one week of the rotation, on whichever day the project's weeks start.
    ScheduleSettings fromMonday =
        new ScheduleSettings(
            columns,
            settings.sameTime(),
            settings.overnight(),
            HolidayColumns.NONE,
            null,
            DayOfWeek.MONDAY);
    Occurrences occurrences =
        new Occurrences(
            new Schedule(rows, new int[rows.count()], 1, holidayOn(holiday), fromMonday, Zone.UTC));

    List<Week.Bar> bars = new ArrayList<>();
    List<Long> daily = new ArrayList<>();
    SpanList counted = new SpanList();
    long spare = 0;
    // The Sunday before may reach into Monday.
    for (int lane = -1; lane < Week.LANES; lane++) {
      int day = lane == DayNames.HOLIDAY ? holiday : monday + lane;
      int kind = lane < 0 ? Week.DAYS - 1 : lane;
      long origin = (day - lane) * Millis.DAY;
      PlannedTime ofDay = new PlannedTime();
      ofDay.addAll(occurrences.ofDay(0, day));
      long hours = 0;
      for (int i = 0; i < occurrences.size(); i++) {
        Entry entry = entries.get(occurrences.row(i));
        long from = occurrences.from(i) - origin;
        long to = occurrences.to(i) - origin;
        hours += ofDay.hours(i);
        if (lane >= 0 && lane < Week.DAYS) {
          counted.add(from, Math.min(to, WEEK_END), 0);
          counted.add(0, to - WEEK_END, 0);
          spare += ofDay.to(i) - ofDay.ownFrom(i) - ofDay.hours(i);
        }
        for (int shown = Math.max(0, lane);
            shown <= (lane < Week.DAYS - 1 ? lane + 1 : lane);
            shown++) {
          long start = Math.max(from, shown * Millis.DAY);
          long end = Math.min(to, (shown + 1) * Millis.DAY);
          if (start < end) {
            bars.add(
                new Week.Bar(
                    entry.row(),
                    entry.interval(),
                    kind,
                    start,
                    end,
                    onLine(ofDay.flex(i), origin)));
          }
        }
      }
      daily.add(hours);
    }
    bars.sort(Comparator.comparingLong(Week.Bar::from));
    Spans planned = new Spans();
    bars.forEach(bar -> planned.add(bar.from(), bar.to()));
    return new Week(
        bars, planned, counted.union(), daily.subList(1, daily.size()), rotation, spare);
  }

  private static @Nullable Flex onLine(@Nullable Flex flex, long origin) {
    return flex == null
        ? null
        : new Flex(flex.target(), flex.coreFrom() - origin, flex.coreTo() - origin, true, false);
  }

  private static ScheduleRows rowsOf(List<Entry> entries, Rotation rotation) {
    FlexRows flex = FlexRows.fixed(entries.size());
    for (int row = 0; row < entries.size(); row++) {
      Interval frame = entries.get(row).interval();
      FlexCells.Hours hours = entries.get(row).hours();
      flex.put(row, frame.from(), frame.to(), hours.target(), hours.coreFrom(), hours.coreTo());
    }
    Table table = tableOf(WEEK, entries.stream().map(entry -> Cell.ofText(entry.weeks())).toList());
    return new ScheduleRows(
        table,
        entries.stream().mapToLong(entry -> entry.interval().from()).toArray(),
        entries.stream().mapToLong(entry -> entry.interval().to()).toArray(),
        entries.stream().mapToInt(entry -> entry.interval().days()).toArray(),
        true,
        rotation.read(table),
        Validity.NONE.read(table, ScheduleField.VALID_FROM, ScheduleField.VALID_TO),
        flex);
  }

  private static Table tableOf(ColumnRef column, List<Cell> cells) {
    return new Table.Builder("").add(column.name(), CodedColumn.of(cells)).build();
  }

  private static Holidays holidayOn(int day) {
    Table table = tableOf(DATE, List.of(Cell.ofStamp(Stamps.date(day))));
    return Holidays.read(table, HolidayColumns.of(DATE));
  }
}
