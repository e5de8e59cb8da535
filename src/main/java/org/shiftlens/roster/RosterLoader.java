package org.shiftlens.roster;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.Attendance;
import org.shiftlens.attendance.settings.AccountSettings;
import org.shiftlens.attendance.settings.AttendanceOptions;
import org.shiftlens.attendance.settings.Breaks;
import org.shiftlens.attendance.settings.Correction;
import org.shiftlens.attendance.settings.DepartmentSettings;
import org.shiftlens.attendance.settings.RosterColumns;
import org.shiftlens.attendance.settings.StaffColumns;
import org.shiftlens.guess.Guess;
import org.shiftlens.guess.ScheduleCompletion;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.schedule.ScheduleColumns;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.settings.Automatic;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Lens;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.SettingsRefusal;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Content;
import org.shiftlens.table.SuppliedHeader;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/** Has attendance read a roster and the tables around it, whether there are records or not. */
record RosterLoader(Inputs inputs, Attendance settings) {
  private static final Texts TEXTS = Texts.of(RosterLoader.class);

  Attendance.Loaded current(Progress progress) {
    if (!inputs.has(Slot.ROSTER) && !inputs.has(Slot.INTERVALS)) {
      throw new SettingIssue(Slot.ROSTER, TEXTS.get("noRoster")).asRefusal();
    }
    return load(inputs.find(Slot.ROSTER), settings.options().roster(), progress);
  }

  Attendance.Loaded proposed(Progress progress) {
    try {
      return load(inputs.get(Slot.PROPOSED_ROSTER), proposedColumns(), progress);
    } catch (SettingsRefusal refusal) {
      throw new SettingIssue(Slot.PROPOSED_ROSTER, refusal.issues().get(0).message()).asRefusal();
    }
  }

  /** Those of the current roster where the table has them, and else a guess. */
  private RosterColumns proposedColumns() {
    Table table = inputs.get(Slot.PROPOSED_ROSTER);
    RosterColumns current = settings.options().roster();
    boolean alike =
        inputs.has(Slot.ROSTER) && inputs.get(Slot.ROSTER).names().equals(table.names());
    return (alike ? current : current.cleared())
        .guessed(table, () -> Guess.personIn(table, inputs.find(Slot.ROSTER)), inputs);
  }

  private Attendance.Loaded load(@Nullable Table roster, RosterColumns columns, Progress progress) {
    Map<Slot, Table> tables = new HashMap<>(inputs.tables());
    tables.compute(Slot.ROSTER, (slot, old) -> roster);
    Attendance own =
        new Attendance(settings.records(), settings.schedule(), settings.options().with(columns));
    if (!inputs.has(Slot.INPUT)) {
      own =
          withoutRecords(
              !inputs.has(Slot.ROSTER) && !inputs.has(Slot.STAFF)
                  ? withGroupsAsStaff(own, tables)
                  : own,
              tables);
    }
    return own.load(new Inputs(tables, inputs.zone()), new Memo(), progress);
  }

  /** Adds records that have only headers: those of the table that names people most fully. */
  private Attendance withoutRecords(Attendance own, Map<Slot, Table> tables) {
    List<List<ColumnRef>> named = new ArrayList<>();
    Stream.of(settings.options().roster(), own.options().staff(), own.options().leave())
        .filter(
            table ->
                table.slot() == Slot.ROSTER
                    ? inputs.has(Slot.ROSTER)
                    : tables.containsKey(table.slot()))
        .forEach(table -> named.add(table.person()));
    if (inputs.has(Slot.PROPOSED_ROSTER)) {
      named.add(proposedColumns().person());
    }
    List<ColumnRef> person =
        named.stream()
            .filter(columns -> !columns.isEmpty())
            .max(Comparator.comparingInt(List::size))
            .orElse(List.of(new ColumnRef(SuppliedHeader.NAME.text())));
    SpanColumns span =
        SpanColumns.of(
            new ColumnRef(SuppliedHeader.FROM.text()), new ColumnRef(SuppliedHeader.TO.text()));
    Table.Builder empty = new Table.Builder("");
    Stream.concat(person.stream(), Automatic.namedIn(span).stream())
        .forEach(column -> empty.add(column.name(), CodedColumn.of(List.of())));
    tables.put(Slot.INPUT, empty.build());
    boolean byStaff =
        tables.containsKey(Slot.STAFF) && !own.options().staff().identifiers().isEmpty();
    ScheduleSettings schedule =
        byStaff
            ? own.schedule()
            : own.schedule().withColumns(own.schedule().columns().withIdentifiers(List.of()));
    AttendanceOptions options =
        Lens.of(Breaks.class, Breaks::ofInput)
            .with(
                own.options()
                    .with(DepartmentSettings.NONE)
                    .withCorrections(
                        own.options().corrections().stream()
                            .filter(each -> each.kind() == Correction.Kind.LEAVE)
                            .toList()),
                List.of());
    return new Attendance(
        own.records()
            .forAnotherLayout()
            .withIdentifiers(List.of())
            .withPerson(person)
            .withSpan(span),
        schedule,
        options);
  }

  /** Where no table names people, each of the schedule's groups gets a line. */
  private Attendance withGroupsAsStaff(Attendance own, Map<Slot, Table> tables) {
    Table intervals = inputs.get(Slot.INTERVALS);
    ScheduleColumns week = ScheduleCompletion.of(own.schedule(), inputs).columns();
    List<ColumnRef> taken = Automatic.namedIn(week);
    ColumnRef group =
        Stream.concat(
                week.identifiers().stream(),
                intervals.names().stream()
                    .map(ColumnRef::new)
                    .filter(
                        column ->
                            !taken.contains(column)
                                && Content.of(intervals.column(column)) == Content.TEXT))
            .filter(column -> column.indexIn(intervals) >= 0)
            .findFirst()
            .orElseThrow(() -> new SettingIssue(Slot.STAFF, TEXTS.get("noPeople")).asRefusal());
    tables.put(
        Slot.STAFF,
        new Table.Builder("")
            .add(
                group.name(),
                CodedColumn.of(
                    intervals.column(group).coded().values().stream()
                        .filter(cell -> !cell.isEmpty())
                        .toList()))
            .build());
    return new Attendance(
        own.records(),
        own.schedule().withColumns(own.schedule().columns().withIdentifiers(List.of(group))),
        own.options()
            .with(new StaffColumns(List.of(group), List.of(group), null, null))
            .with(AccountSettings.DEFAULT));
  }
}
