package org.shiftlens.peopleedit;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.shiftlens.attendance.accounts.Amounts;
import org.shiftlens.attendance.people.Contract;
import org.shiftlens.attendance.settings.AccountField;
import org.shiftlens.attendance.settings.AttendanceField;
import org.shiftlens.attendance.settings.ContractColumns;
import org.shiftlens.attendance.settings.StaffField;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.project.Project;
import org.shiftlens.schedule.DueHours;
import org.shiftlens.settings.Declared;
import org.shiftlens.settings.Slot;
import org.shiftlens.settings.Value;
import org.shiftlens.sheets.Cells;
import org.shiftlens.sheets.Format;
import org.shiftlens.sheets.SheetField;
import org.shiftlens.sheets.Spelling;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.table.values.TimeRole;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.time.HoursFormat;
import org.shiftlens.time.Millis;

/**
 * How the staff list edits the column of one setting.
 *
 * @param title its header, where the list adds it
 */
record StaffColumn(Declared setting, String title, Format format) {
  private static final Texts TEXTS = Texts.of(StaffColumn.class);

  /** These come first. Any other column that is declared for the staff table follows. */
  private static final List<Declared> ORDER =
      List.of(
          AttendanceField.STAFF_DEPARTMENT,
          StaffField.WEEKLY_HOURS,
          StaffField.WORKING_DAYS,
          StaffField.STAFF_FROM,
          StaffField.STAFF_TO);

  /** One for each setting that names a single column of the staff table. */
  static List<StaffColumn> all(HoursFormat hours) {
    return Stream.concat(
            ORDER.stream(),
            settings().filter(setting -> setting.declaration().value() instanceof Value.Column))
        .distinct()
        .map(setting -> new StaffColumn(setting, titleOf(setting), formatOf(setting, hours)))
        .toList();
  }

  private static Stream<Declared> settings() {
    return Project.empty().withActive(AnalysisKind.ATTENDANCE).analysis().settings().stream()
        .filter(setting -> setting.declaration().slot() == Slot.STAFF);
  }

  /** The table's cells with this column in its kept form, as far as the run can read it. */
  Cells settled(Cells cells, Table table, int column) {
    if (format.equals(SheetField.Kind.DATE)) {
      return Spelling.settle(cells, table, column, TimeRole.DATE);
    }
    if (!(format instanceof Hours hours)) {
      return cells;
    }
    Function<Table, long[]> reader =
        own ->
            hours.signed()
                ? Amounts.hours(own, new ColumnRef(table.name(column)), setting)
                : DueHours.read(own, new ColumnRef(table.name(column)), setting);
    Optional<long[]> whole = tried(reader, table);
    return cells.withTexts(
        column,
        table.rowCount(),
        row -> {
          // In a column that cannot be read as a whole, each cell stands for itself.
          Optional<Long> millis =
              whole
                  .map(all -> all[row])
                  .or(() -> tried(reader, table.select(new int[] {row})).map(one -> one[0]));
          String text = cells.row(row).get(column);
          return millis
              .map(read -> read == Millis.NONE ? "" : Hours.spell(read))
              .orElse(text.matches("[-−]?[\\d.,]+") ? text + "?" : text);
        });
  }

  private static Optional<long[]> tried(Function<Table, long[]> reader, Table table) {
    try {
      return Optional.of(reader.apply(table));
    } catch (Refusal unreadable) {
      return Optional.empty();
    }
  }

  private static String titleOf(Declared setting) {
    if (setting.equals(StaffField.STAFF_FROM) || setting.equals(StaffField.STAFF_TO)) {
      return TEXTS.get(setting.name());
    }
    return (setting.equals(AttendanceField.STAFF_DEPARTMENT) ? AttendanceField.DEPARTMENT : setting)
        .label();
  }

  private static Format formatOf(Declared setting, HoursFormat hours) {
    Format days =
        new Tried((table, column) -> Amounts.days(table, column, setting), "notDays", 6, true);
    return Map.<Declared, Format>of(
            StaffField.WEEKLY_HOURS,
            new Hours(hours, false),
            StaffField.WORKING_DAYS,
            new Tried(
                (table, column) -> Contract.read(table, new ContractColumns(null, column)),
                "notWorkingDays",
                10,
                false),
            StaffField.STAFF_FROM,
            SheetField.Kind.DATE,
            StaffField.STAFF_TO,
            SheetField.Kind.DATE,
            AccountField.STAFF_OPENING,
            new Hours(hours, true),
            AccountField.STAFF_VACATION,
            days,
            AccountField.STAFF_CARRIED,
            days)
        .getOrDefault(setting, SheetField.Kind.TEXT);
  }
}
