package org.shiftlens.attendance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.shiftlens.attendance.Office.ref;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shiftlens.attendance.settings.AttendanceOptions;
import org.shiftlens.attendance.settings.LeaveColumns;
import org.shiftlens.attendance.settings.StaffColumns;
import org.shiftlens.guess.Guess;
import org.shiftlens.records.RecordColumns;
import org.shiftlens.records.punches.PunchLog;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Table;
import org.shiftlens.table.Tables;

class AttendanceGuessTest {
  private static Table table(String text) {
    return new Office().table(Slot.INPUT, text).tables.get(Slot.INPUT);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Employee,Time,Way/Ada,4T08:00,Check in/Ada,4T16:00,Check out|Way",
        "Mitarbeiter,Datum,Zeit,Art/Ada,4T,08:00,Kommen/Ada,4T,16:00,Gehen|Art",
        "Badge,Time,In-Out/7,4T08:00,0/7,4T16:00,1|",
        "Column 1,Column 2,Column 3,Column 4/17,4T08:00,1,255/17,4T16:00,1,255/17,5T08:00,1,255/17,5T16:00,1,255|"
      })
  void takesALogForOne(String rows, @Nullable String direction) {
    Table log = table(rows.replace('/', '\n'));
    RecordColumns columns = Guess.records(log);
    assertThat(Guess.slot(log)).isEqualTo(Slot.INPUT);
    assertThat(columns.punches())
        .isEqualTo(PunchLog.DEFAULT.withDirection(direction == null ? null : ref(direction)));
    assertThat(columns.person()).containsExactly(ref(log.name(0)));
  }

  @Test
  void takesRecordsForNoLog() {
    assertThat(Guess.records(table("Employee,From,To\nAda,4T08:00,4T16:00")).punches()).isNull();
  }

  @Test
  void findsLeaveAndStaffAndTheirColumns() {
    Office office =
        Office.planning(Office.DAY)
            .table(Slot.INPUT, "Personnel no.,Employee,From,To\n1,Ada,4T08:00,4T16:00")
            .table(Slot.LEAVE, "Employee,Reason,From,To\nAda,Sick,5T,6T")
            .table(Slot.STAFF, "Employee,Born,Group,Valid from,Valid to\nAda,1990-01-01,A,1T,");
    AttendanceOptions options =
        AttendanceOptions.DEFAULT
            .guessed(Slot.LEAVE, office.inputs())
            .guessed(Slot.STAFF, office.inputs());
    assertThat(Stream.of(Slot.LEAVE, Slot.STAFF))
        .allMatch(slot -> Guess.slot(office.inputs().get(slot)) == slot);
    assertThat(options.leave())
        .isEqualTo(new LeaveColumns(Tables.refs("Employee"), ref("From"), null, null, null));
    assertThat(options.staff())
        .isEqualTo(new StaffColumns(Tables.refs("Employee"), Tables.refs("Group"), null, null));
  }
}
