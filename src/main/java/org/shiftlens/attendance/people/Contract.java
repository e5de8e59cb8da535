package org.shiftlens.attendance.people;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.settings.ContractColumns;
import org.shiftlens.attendance.settings.StaffField;
import org.shiftlens.schedule.DayNames;
import org.shiftlens.schedule.DueHours;
import org.shiftlens.settings.BadRows;
import org.shiftlens.settings.Setting;
import org.shiftlens.settings.SettingsRefusal;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Names;
import org.shiftlens.table.Table;
import org.shiftlens.table.values.Quantity;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Millis;

/**
 * What a row of the staff table says of a person's hours.
 *
 * @param weeklyHours {@link Millis#NONE} if it gives none
 * @param days a bit for each working day from Monday; none if it names none
 * @param dayCount how many days a week, where it gives just their number; else 0
 * @param anyDays whether the person chooses the days
 */
public record Contract(long weeklyHours, int days, int dayCount, boolean anyDays) {
  static final Contract NONE = new Contract(Millis.NONE, 0, 0, false);
  static final int WEEK = 7;

  private static final Texts TEXTS = Texts.of(Contract.class);
  public static final long LONGEST_WEEK = 100 * Millis.HOUR;

  /** Each row's. Refuses at the first bad row, since it would change somebody's whole plan. */
  public static List<Contract> read(Table table, ContractColumns columns) {
    long[] hours = DueHours.read(table, columns.weeklyHours(), StaffField.WEEKLY_HOURS);
    CodedColumn days =
        columns.workingDays() == null
            ? new CodedColumn(new int[hours.length], List.of(Cell.empty()))
            : table.column(columns.workingDays()).coded();
    DayNames names = DayNames.among(days.values().stream().map(Cell::text).toList());
    List<Optional<Contract>> ofCode =
        days.values().stream().map(cell -> ofDays(cell, names)).toList();
    List<Contract> contracts = new ArrayList<>();
    for (int row = 0; row < hours.length; row++) {
      Contract own = ofCode.get(days.codes()[row]).orElse(null);
      if (own == null) {
        throw refusal(
            StaffField.WORKING_DAYS,
            table,
            row,
            columns.workingDays(),
            TEXTS.get("contract.notDays"));
      }
      int most = own.days == 0 ? WEEK : Integer.bitCount(own.days);
      if (hours[row] > Math.min(LONGEST_WEEK, most * Millis.DAY)) {
        throw refusal(
            StaffField.WEEKLY_HOURS,
            table,
            row,
            columns.weeklyHours(),
            TEXTS.get("contract.tooLong"));
      }
      contracts.add(new Contract(hours[row], own.days, own.dayCount, own.anyDays));
    }
    return contracts;
  }

  boolean hasHours() {
    return weeklyHours != Millis.NONE;
  }

  private static Optional<Contract> ofDays(Cell cell, DayNames names) {
    String text = Names.fold(cell.text());
    if (Phrase.of(text).is(Term.ANY_DAY)) {
      return Optional.of(new Contract(Millis.NONE, 0, 0, true));
    }
    Quantity count =
        Quantity.of(cell).filter(read -> read.unit() != Quantity.Unit.TIME).orElse(null);
    if (count != null) {
      return Optional.of(new Contract(Millis.NONE, 0, (int) Math.ceil(count.value()), false))
          .filter(read -> count.value() >= 0 && count.value() <= WEEK);
    }
    int listed = names.flags(text);
    int days = listed != 0 ? listed : names.flags(text.replaceAll("\\s+", ","));
    return Optional.of(new Contract(Millis.NONE, days, 0, false))
        .filter(read -> days != 0 && days < (1 << WEEK));
  }

  private static SettingsRefusal refusal(
      Setting field, Table table, int row, @Nullable ColumnRef column, String reason) {
    return BadRows.refusal(
        field, table, row, Objects.requireNonNull(column).indexIn(table), reason);
  }
}
