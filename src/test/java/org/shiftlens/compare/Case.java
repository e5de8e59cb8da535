package org.shiftlens.compare;

import java.time.DayOfWeek;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.analysis.Outcome;
import org.shiftlens.records.RecordColumns;
import org.shiftlens.records.RecordDetails;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.schedule.HolidayColumns;
import org.shiftlens.schedule.Overnight;
import org.shiftlens.schedule.Rotation;
import org.shiftlens.schedule.SameTime;
import org.shiftlens.schedule.ScheduleColumns;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.table.Tables;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Zone;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/**
 * Three small tables and their settings. Records are Who, Group, From, To; intervals Start, End,
 * eight flags, Plan.
 */
final class Case {
  static final String WEEKDAYS = "1,1,1,1,1,0,0,0";
  static final String ALWAYS = "1,1,1,1,1,1,1,1";

  final List<String> records = new ArrayList<>();
  final List<String> intervals = new ArrayList<>();
  final List<String> holidays = new ArrayList<>();
  ZoneId zone = ZoneId.of("Europe/Berlin");
  SameTime sameTime = SameTime.FULL_DAY;
  Overnight overnight = Overnight.NEXT_DAY;
  @Nullable DateRange period;
  List<ColumnRef> identifiers = Tables.refs("Group");
  List<ColumnRef> intervalIdentifiers = Tables.refs("Plan");
  boolean holidayFlag = true;
  RecordDetails details = RecordDetails.DEFAULT;

  void plan(String from, String to, String flags) {
    intervals.add(String.join(",", from, to, flags, "A"));
  }

  void work(String from, String to) {
    records.add(String.join(",", "Ada", "A", from, to));
  }

  Outcome run(CompareOptions options) {
    Map<Slot, Table> tables = new EnumMap<>(Slot.class);
    tables.put(Slot.INPUT, table("records.csv", "Who,Group,From,To", records));
    tables.put(
        Slot.INTERVALS, table("plan.csv", "Start,End,Mo,Tu,We,Th,Fr,Sa,Su,Ho,Plan", intervals));
    if (!holidays.isEmpty()) {
      tables.put(Slot.HOLIDAYS, table("holidays.csv", "Date", holidays));
    }
    List<ColumnRef> flags =
        Tables.refs("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su", "Ho").subList(0, holidayFlag ? 8 : 7);
    ScheduleSettings schedule =
        new ScheduleSettings(
            new ScheduleColumns(
                intervalIdentifiers,
                new ColumnRef("Start"),
                new ColumnRef("End"),
                flags,
                null,
                Rotation.NONE),
            sameTime,
            overnight,
            HolidayColumns.of(new ColumnRef("Date")),
            period,
            DayOfWeek.MONDAY);
    RecordColumns columns =
        new RecordColumns(
            identifiers,
            List.of(),
            SpanColumns.of(new ColumnRef("From"), new ColumnRef("To")),
            null,
            details);
    return new Comparison(columns, schedule, options)
        .run(new Inputs(tables, Zone.of(zone)), new Memo(), Progress.NONE);
  }

  Outcome run(CompareResult result) {
    return run(CompareOptions.of(result));
  }

  /** Each row as "04 17:00 – 04 18:00", with the day of the month. */
  List<String> spans(CompareResult result) {
    return Tables.lines(run(result).table(), "Result From", "Result To").stream()
        .map(line -> line.substring(8, 16) + " – " + line.substring(28, 36))
        .toList();
  }

  @Override
  public String toString() {
    return Stream.of(
            records,
            intervals,
            holidays,
            zone,
            sameTime,
            overnight,
            period,
            identifiers,
            holidayFlag)
        .map(String::valueOf)
        .collect(Collectors.joining("\n"));
  }

  private static Table table(String name, String header, List<String> rows) {
    return Tables.of(name, header + "\n" + String.join("\n", rows));
  }
}
