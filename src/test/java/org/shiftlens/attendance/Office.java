package org.shiftlens.attendance;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.shiftlens.attendance.settings.AttendanceOptions;
import org.shiftlens.attendance.settings.BreakStep;
import org.shiftlens.attendance.settings.Breaks;
import org.shiftlens.attendance.settings.Correction;
import org.shiftlens.attendance.settings.LeaveColumns;
import org.shiftlens.attendance.settings.RosterColumns;
import org.shiftlens.records.RecordColumns;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.records.punches.PunchLog;
import org.shiftlens.schedule.Rotation;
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

/** Builds a small attendance run from lines of text. Short dates lie in March 2024. */
final class Office {
  static final String SPLIT_DAY = "A,08:00,12:00,Mon-Fri\nA,13:00,17:00,Mon-Fri";
  static final String DAY = "A,08:00,16:00,Mon-Fri";
  static final String NIGHT = "A,22:00,06:00,Mon-Sun";

  final Map<Slot, Table> tables = new EnumMap<>(Slot.class);
  RecordColumns records =
      new RecordColumns(
          Tables.refs("Group"), Tables.refs("Who"), SpanColumns.of(ref("From"), ref("To")), null);
  ScheduleSettings schedule =
      ScheduleSettings.DEFAULT.withColumns(
          new ScheduleColumns(
              Tables.refs("Group"), ref("From"), ref("To"), List.of(), ref("Days"), Rotation.NONE));
  AttendanceOptions options = AttendanceOptions.DEFAULT;

  /** Lines of group, from, to and days. */
  static Office planning(String rows) {
    return new Office().table(Slot.INTERVALS, "Group,From,To,Days\n" + rows);
  }

  static ColumnRef ref(String name) {
    return new ColumnRef(name);
  }

  /** "4T08:00" stands for 4 March at 08:00, and "4T" for that date. */
  Office table(Slot slot, String text) {
    String dated =
        Pattern.compile("\\b(\\d{1,2})T(\\d)?")
            .matcher(text)
            .replaceAll(
                day ->
                    "2024-03-%02d%s"
                        .formatted(
                            Integer.parseInt(day.group(1)),
                            day.group(2) == null ? "" : " " + day.group(2)));
    tables.put(slot, Tables.of(slot.name(), dated));
    return this;
  }

  /** Ada's records in group A, each as "from,to". */
  Office working(String... spans) {
    return table(
        Slot.INPUT,
        "Who,Group,From,To"
            + Stream.of(spans).map(span -> "\nAda,A," + span).collect(Collectors.joining()));
  }

  /** Ada's punches in group A, each as "time" or "time,direction". */
  Office punching(String... punches) {
    boolean directed = Stream.of(punches).anyMatch(punch -> punch.contains(","));
    records =
        records
            .withSpan(SpanColumns.of(ref("Time"), null))
            .withPunches(PunchLog.DEFAULT.withDirection(directed ? ref("Way") : null));
    return table(
        Slot.INPUT,
        "Who,Group,Time,Way"
            + Stream.of(punches)
                .map(punch -> "\nAda,A," + punch + (punch.contains(",") ? "" : ","))
                .collect(Collectors.joining()));
  }

  /** Lines of person, type, from and to. */
  Office onLeave(String rows) {
    options =
        options.with(
            new LeaveColumns(Tables.refs("Who"), ref("From"), ref("To"), null, ref("Type")));
    return table(Slot.LEAVE, "Who,Type,From,To\n" + rows);
  }

  /** Maps a roster of the columns Who, Day, From and To. */
  Office withRoster(RosterColumns.Scope scope) {
    return with(
        old ->
            old.with(
                new RosterColumns(
                    Tables.refs("Who"), ref("From"), ref("To"), ref("Day"), null, scope)));
  }

  /** Lines of person, type, from, to, status, days and hours. */
  Office requesting(String rows) {
    return onLeave("").table(Slot.LEAVE, "Who,Type,From,To,Status,Days,Hours\n" + rows);
  }

  /** Lines of group, from, to, days and the minutes of the break. */
  static Office planningBreaks(String rows) {
    return new Office().table(Slot.INTERVALS, "Group,From,To,Days,Break\n" + rows);
  }

  /** Ada's rows in group A, each as "from,to,minutes of break,Work" or "from,to,,Break". */
  Office recording(String... rows) {
    return table(
        Slot.INPUT,
        "Who,Group,From,To,Break,Type"
            + Stream.of(rows).map(row -> "\nAda,A," + row).collect(Collectors.joining()));
  }

  Office deducting(BreakStep... steps) {
    return with(old -> old.with(new Breaks(null, null, Breaks.Unit.MINUTES, List.of(steps))));
  }

  Office startingWeeksOn(DayOfWeek day) {
    schedule =
        new ScheduleSettings(
            schedule.columns(),
            schedule.sameTime(),
            schedule.overnight(),
            schedule.holidays(),
            schedule.period(),
            day);
    return this;
  }

  Office during(int first, int last) {
    schedule =
        schedule.withPeriod(
            new DateRange(LocalDate.of(2024, 3, first), LocalDate.of(2024, 3, last)));
    return this;
  }

  Office with(UnaryOperator<AttendanceOptions> change) {
    options = change.apply(options);
    return this;
  }

  Office corrected(Correction... corrections) {
    return with(old -> old.withCorrections(List.of(corrections)));
  }

  Inputs inputs() {
    return new Inputs(tables, Zone.of(ZoneId.of("Europe/Berlin")));
  }

  AttendanceOutcome run() {
    return new Attendance(records, schedule, options).run(inputs(), new Memo(), Progress.NONE);
  }

  /** The result's rows, with dates as the day of March and without needless zeros. */
  List<String> rows(String... columns) {
    return brief(run().table(), columns);
  }

  static List<String> brief(Table table, String... columns) {
    return Tables.lines(table, columns).stream()
        .map(
            line ->
                line.replaceAll("2024-03-0?", "")
                    .replaceAll("(\\.\\d*?)0+\\b", "$1")
                    .replaceAll("(\\d)\\.(?!\\d)", "$1"))
        .toList();
  }
}
