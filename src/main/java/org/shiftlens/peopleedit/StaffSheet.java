package org.shiftlens.peopleedit;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.analysis.ChosenRows;
import org.shiftlens.attendance.accounts.Amounts;
import org.shiftlens.attendance.people.Contract;
import org.shiftlens.attendance.people.People;
import org.shiftlens.attendance.people.Workforce;
import org.shiftlens.attendance.settings.AccountField;
import org.shiftlens.attendance.settings.AttendanceOptions;
import org.shiftlens.attendance.settings.DepartmentSettings;
import org.shiftlens.attendance.settings.StaffColumns;
import org.shiftlens.attendance.settings.StaffField;
import org.shiftlens.project.Project;
import org.shiftlens.records.Timesheet;
import org.shiftlens.settings.Automatic;
import org.shiftlens.settings.BadRows;
import org.shiftlens.settings.Declaration;
import org.shiftlens.settings.Declared;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Slot;
import org.shiftlens.sheets.Cells;
import org.shiftlens.sheets.EditableSheet;
import org.shiftlens.sheets.SheetField;
import org.shiftlens.sheets.SheetRow;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Names;
import org.shiftlens.table.Table;
import org.shiftlens.table.rows.Identifiers;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.time.HoursFormat;
import org.shiftlens.time.Zone;

/**
 * The staff table made ready for editing, with an empty column for each thing that it could say and
 * does not. Without a table, it lists the people of the records.
 */
public final class StaffSheet implements EditableSheet.OfTable {
  private static final Texts TEXTS = Texts.of(StaffSheet.class);

  private final Map<Declared, List<ColumnRef>> mapping = new LinkedHashMap<>();
  private final List<Integer> person;
  private final List<Integer> identifiers;
  private final Contents contents;

  /** Just the settings on which the sheet depends. */
  public static AttendanceOptions settingsIn(AttendanceOptions options) {
    return AttendanceOptions.DEFAULT
        .with(options.staff())
        .with(options.accounts().columns())
        .with(new DepartmentSettings(options.departments().ofStaff(), null, null));
  }

  /**
   * Of a staff table.
   *
   * @throws Refusal if the table lacks a column that is chosen, or none names the person
   */
  public static StaffSheet of(Table table, AttendanceOptions chosen, HoursFormat hours) {
    if (chosen.staff().person().isEmpty() || !Automatic.fits(settingsIn(chosen), table)) {
      throw new Refusal(TEXTS.get("staff.noColumns"));
    }
    AttendanceOptions found =
        chosen
            .with(chosen.staff().completed(table))
            .with(chosen.accounts().columns().completed(table))
            .with(chosen.departments().completed(new Inputs(Map.of(Slot.STAFF, table), Zone.UTC)));
    return new StaffSheet(table, chosen, found, hours);
  }

  /**
   * Of the people whom the records name.
   *
   * @throws Refusal if no column of the records names the person
   */
  public static StaffSheet ofRecords(Table records, List<ColumnRef> person, HoursFormat hours) {
    if (person.isEmpty() || !records.hasAll(person)) {
      throw new Refusal(TEXTS.get("staff.noPerson"));
    }
    Identifiers people = Identifiers.of(records, person);
    int[] rows =
        people
            .groupsOn(0)
            .filter(group -> !people.label(group).replace("·", "").isBlank())
            .mapToObj(
                group -> Map.entry(people.firstRow(0, group), People.order(people.label(group))))
            .sorted(Map.Entry.comparingByValue())
            .mapToInt(Map.Entry::getKey)
            .toArray();
    Table.Builder names = new Table.Builder(Slot.STAFF.label());
    for (ColumnRef column : person) {
      List<Cell> cells = IntStream.of(rows).mapToObj(records.column(column)::cell).toList();
      names.add(records.name(column.indexIn(records)), CodedColumn.of(cells));
    }
    Table table = names.build();
    return of(
        table,
        AttendanceOptions.DEFAULT.with(
            new StaffColumns(
                table.names().stream().map(ColumnRef::new).toList(), List.of(), null, null)),
        hours);
  }

  private StaffSheet(
      Table table, AttendanceOptions chosen, AttendanceOptions found, HoursFormat hours) {
    person = found.staff().person().stream().map(column -> column.indexIn(table)).toList();
    identifiers =
        found.staff().identifiers().stream().map(column -> column.indexIn(table)).toList();
    mapping.put(StaffField.STAFF_PERSON, found.staff().person());
    mapping.put(StaffField.STAFF_ID, found.staff().identifiers());
    Cells cells = Cells.of(table, person.get(0));
    Map<Integer, SheetField> fields = new LinkedHashMap<>();
    for (int column : person) {
      Predicate<SheetRow> namedOtherwise =
          row -> person.stream().anyMatch(other -> other != column && !row.get(other).isEmpty());
      fields.put(
          column,
          new SheetField.Typed(table.name(column), column, SheetField.Kind.TEXT, namedOtherwise));
    }
    for (int column : identifiers) {
      fields.putIfAbsent(column, SheetField.Typed.text(cells, column));
    }
    for (StaffColumn own : StaffColumn.all(hours)) {
      int column =
          own.setting().declaration().columns(found).stream()
              .mapToInt(ref -> ref.indexIn(table))
              .findFirst()
              .orElse(-1);
      if (column >= 0) {
        cells = own.settled(cells, table, column);
      } else if (own.setting().declaration().isSet(chosen)) {
        // The user wants no such column.
        continue;
      } else {
        column = emptyColumn(cells, own.title());
        cells = column < cells.names().size() ? cells : cells.withColumn(own.title());
      }
      String title = cells.names().get(column);
      mapping.put(own.setting(), List.of(new ColumnRef(title)));
      fields.putIfAbsent(column, new SheetField.Typed(title, column, own.format(), row -> true));
    }
    for (int column = 0; column < table.columnCount(); column++) {
      fields.putIfAbsent(column, SheetField.Typed.text(cells, column));
    }
    contents = Contents.of(cells, List.copyOf(fields.values()), () -> read(table, found));
  }

  @Override
  public Contents contents() {
    return contents;
  }

  /** Every column is named, so that none is guessed anew from what has been typed. */
  @Override
  public Project mappedIn(Project project, Slot slot) {
    Project mapped = project;
    for (Map.Entry<Declared, List<ColumnRef>> own : mapping.entrySet()) {
      mapped = naming(mapped, own.getKey().declaration(), own.getValue());
    }
    return mapped;
  }

  /** How many of the first fields say who a row is about, and whose schedule they follow. */
  public int namingFields() {
    return (int) Stream.concat(person.stream(), identifiers.stream()).distinct().count();
  }

  /** The cells that name a row's person. */
  public List<String> personOf(int row) {
    return person.stream().map(cells().row(row)::get).toList();
  }

  /** The people of a result whom its staff table lacks. */
  public static int[] lacking(Workforce workforce, Table staff) {
    BitSet listed =
        ChosenRows.setOf(
            IntStream.range(0, staff.rowCount()).map(workforce.personOfRow(Slot.STAFF)));
    return IntStream.range(0, workforce.people().count())
        .filter(
            person ->
                !listed.get(person) && !String.join("", workforce.people().key(person)).isBlank())
        .toArray();
  }

  /**
   * With a row for each of these people. Where the list says whose schedule one follows, that of
   * their last day is filled in.
   *
   * @throws Refusal if the list names people by other columns than the records do
   */
  public Cells withPeople(Workforce workforce, int[] people) {
    if (person.size() != workforce.people().headers().size()) {
      throw new Refusal(TEXTS.get("staff.otherNames"));
    }
    List<SheetRow> rows = new ArrayList<>(cells().rows());
    Identifiers groups = workforce.sheet().identifiers();
    Identifiers.Side schedule = groups.side(Timesheet.SCHEDULE);
    for (int each : people) {
      SheetRow row = SheetRow.empty(cells().names().size());
      int group = workforce.plans().groupOn(each, workforce.period().lastDay());
      int planned =
          group < 0 || schedule.columns().size() != identifiers.size()
              ? -1
              : groups.firstRow(Timesheet.SCHEDULE, group);
      for (int at = 0; planned >= 0 && at < identifiers.size(); at++) {
        row =
            row.with(
                identifiers.get(at),
                schedule.table().column(schedule.columns().get(at)).cell(planned).text());
      }
      for (int at = 0; at < person.size(); at++) {
        row = row.with(person.get(at), workforce.people().key(each).get(at));
      }
      rows.add(row);
    }
    return new Cells(cells().names(), rows);
  }

  /**
   * That of an empty column with this title, which nothing could recognise by its cells; or else
   * the next.
   */
  private static int emptyColumn(Cells cells, String title) {
    return IntStream.range(0, cells.names().size())
        .filter(
            column ->
                Names.fold(cells.names().get(column)).equals(Names.fold(title))
                    && cells.rows().stream().allMatch(row -> row.get(column).isEmpty()))
        .findFirst()
        .orElse(cells.names().size());
  }

  private static <T> Project naming(
      Project project, Declaration<T> setting, List<ColumnRef> columns) {
    return setting
        .lens()
        .with(project, setting.value().parse(columns.stream().map(ColumnRef::name).toList()));
  }

  /** As the run does, which refuses the first bad cell. */
  private static void read(Table table, AttendanceOptions found) {
    BadRows.refuseAnyIn(table, Slot.STAFF);
    found.staff().validity().read(table, StaffField.STAFF_FROM, StaffField.STAFF_TO);
    Contract.read(table, found.staff().contract());
    AccountField.STAFF_OPENING
        .declaration()
        .columns(found)
        .forEach(column -> Amounts.hours(table, column, AccountField.STAFF_OPENING));
    for (AccountField days : List.of(AccountField.STAFF_VACATION, AccountField.STAFF_CARRIED)) {
      days.declaration().columns(found).forEach(column -> Amounts.days(table, column, days));
    }
  }
}
