package org.shiftlens.scheduleedit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.shiftlens.scheduleedit.Tables.HEADER;
import static org.shiftlens.scheduleedit.Tables.after;
import static org.shiftlens.scheduleedit.Tables.group;
import static org.shiftlens.scheduleedit.Tables.intervals;
import static org.shiftlens.scheduleedit.Tables.lines;
import static org.shiftlens.scheduleedit.Tables.read;
import static org.shiftlens.scheduleedit.Tables.table;

import java.time.LocalDate;
import java.util.Locale;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.shiftlens.guess.Guess;
import org.shiftlens.io.read.calendar.HolidayCalendars;
import org.shiftlens.schedule.DayNames;
import org.shiftlens.schedule.Holidays;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.sheets.Cells;
import org.shiftlens.sheets.EditableSheet;
import org.shiftlens.sheets.SheetField;
import org.shiftlens.sheets.SheetRow;
import org.shiftlens.sheets.Spelling;
import org.shiftlens.table.Table;
import org.shiftlens.text.Language;

class SheetTest {
  private static Cells typed(EditableSheet sheet, int row, int field, String text) {
    SheetField.Typed typed = (SheetField.Typed) sheet.fields().get(field);
    return sheet.cells().with(row, typed.type(sheet.cells().row(row), text));
  }

  private static Cells ticked(IntervalSheet sheet, int row, int day, boolean set) {
    SheetField.Tick tick = (SheetField.Tick) sheet.fields().get(3 + day);
    return sheet.cells().with(row, tick.set(sheet.cells().row(row), set));
  }

  private static HolidaySheet holidays(String text) {
    Table table = table(text);
    return HolidaySheet.of(table, Guess.holidays(table));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "8|08:00", "830|08:30", "0830|08:30", "8.30|08:30", "7.50|07:50", "8,15|08:15", "7.5|07:30",
        "4:30 pm|16:30", "4pm|16:00", "24|24:00", "0|00:00", "1|01:00", "8h|08:00", "17 Uhr|17:00"
      })
  void timesAreTakenAsPeopleTypeThem(String typed, String kept) {
    assertThat(Spelling.typedTime(typed)).isEqualTo(kept);
  }

  @ParameterizedTest
  @ValueSource(strings = {"25", "8:60", "-1", "noonish", "2024-03-01", "45000", "24:01"})
  void whatIsNoTimeOfDayIsRefused(String typed) {
    assertThatThrownBy(() -> Spelling.typedTime(typed)).hasMessageContaining("“" + typed + "”");
  }

  @Test
  void anEditKeepsOtherCellsAndTheTablesOwnWords() {
    IntervalSheet sheet =
        intervals(
            """
            Team;Von;Bis;Mo;Di;Mi;Do;Fr;Sa;So;Note;Rate
            007;7.30;12.15;ja;ja;nein;nein;nein;nein;nein;"a ""b"" c
            d";1,50
            7;13.00;16.45;ja;nein;nein;nein;nein;nein;nein;=1+1;0,10
            """);
    IntervalSheet edited = after(sheet, ticked(sheet, 0, DayNames.HOLIDAY, true));
    assertThat(lines(edited.cells()))
        .containsExactly(
            "007|07:30|12:15|ja|ja|nein|nein|nein|nein|nein|a \"b\" c\nd|1,50|ja",
            "7|13:00|16:45|ja|nein|nein|nein|nein|nein|nein|=1+1|0,10|");
    assertThat(edited.groups()).containsExactly(group("007"), group("7"));
    assertThat(edited.tableColumns().weekdays()).hasSize(8);
    assertThat(edited.trouble()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a\tb",
        "\"",
        "\"a\"",
        "5\" disk",
        "a\\b",
        "Total",
        "sep=;",
        "01/02/2024",
        "Group"
      })
  void anyGroupNameComesBack(String name) {
    IntervalSheet sheet = intervals(HEADER + "A,8:00,12:00,x,,,,,,,\nB,8:00,12:00,x,,,,,,,\n");
    assertThat(after(sheet, typed(sheet, 1, 0, name)).groupOf(1).names()).containsExactly(name);
  }

  @Test
  void deletingARowOfOneWeekdayLeavesTheOthersTheirMeaning() {
    IntervalSheet sheet =
        intervals(
            """
            Plan,Day,From,To
            A,Monday,8:00,12:00
            ,,13:00,17:00
            ,Tuesday,8:00,12:00
            ,Wednesday,,
            B,Monday,9:00,10:00
            """);
    IntervalSheet edited = after(sheet, sheet.cells().without(Set.of(0)));
    assertThat(lines(ticked(edited, 1, 4, true)))
        .containsExactly(
            "A|Monday|13:00|17:00",
            "A|Tue, Fri|08:00|12:00",
            "A|Wednesday||",
            "B|Monday|09:00|10:00");
    assertThat(edited.faultyRow()).isEmpty();
    assertThatThrownBy(() -> ticked(edited, 0, 0, false)).hasMessageContaining("needs a day");
  }

  @Test
  void badCellsAndBrokenRowsShowAndCanBeMended() {
    IntervalSheet sheet =
        intervals(
            HEADER
                + "A,8:00,12:00,x,x,,,,,,\nA,13:00,27:00,x,,,,,,,\nB,8:00,9:00,x,,,,,,,,,extra\n"
                + "B,8:00,12:00,x,maybe,,,,,,\nC,8:00,12:00,x,x,,,,,,\n");
    assertThat(sheet.faultyRow()).hasValue(1);
    sheet = after(sheet, typed(sheet, 1, 2, "17"));
    assertThat(sheet.faultyRow()).hasValue(2);
    sheet = after(sheet, ticked(sheet, 2, 1, true));
    assertThat(sheet.faultyRow()).hasValue(4);
    assertThat(sheet.cells().row(4).get(1)).isEqualTo("B | 8:00 | 9:00 | x | extra");
    assertThat(after(sheet, sheet.cells().without(Set.of(4))).trouble()).isEmpty();
  }

  @Test
  void aDoubtfulNumberStaysBadWhenItsNeighboursChange() {
    IntervalSheet sheet = intervals(HEADER + "A,7.50,12:00,x,,,,,,,\nA,8.25,12:00,x,,,,,,,\n");
    assertThat(sheet.trouble()).isNotEmpty();
    assertThat(after(sheet, typed(sheet, 1, 1, "8.25")).faultyRow()).hasValue(0);
  }

  @Test
  void aTableCanLoseItsLastRowAndGetANewOne() {
    IntervalSheet sheet = intervals(HEADER + "A,8:00,12:00,x,,,,,,,\n");
    IntervalSheet empty = after(sheet, sheet.cells().without(Set.of(0)));
    assertThat(lines(after(empty, empty.withAdded(group("B"), Era.ALWAYS, 0)).cells()))
        .containsExactly("B|08:00|16:00|x|x|x|x|x|||");
  }

  @Test
  void aRowThatTheImportWouldDropIsRefused() {
    Cells cells = intervals(HEADER + "A,8:00,12:00,x,,,,,,,\n").cells();
    assertThatThrownBy(() -> read(cells.withInserted(1, SheetRow.empty(11))))
        .hasMessageContaining("not made");
  }

  @Test
  void aCalendarAddsOnlyTheDaysThatAreNoHolidayYet() {
    HolidaySheet sheet = holidays("From,To,Name\n12/24/2024,12/31/2024,Closed\n05/01/2024,,May\n");
    Cells cells =
        sheet.withCalendar(HolidayCalendars.table(HolidayCalendars.offers("DE", "BY", 2024, 2024)));
    assertThat(lines(cells))
        .startsWith("2024-12-24|2024-12-31|Closed", "2024-05-01||May")
        .anyMatch(line -> line.startsWith("2024-01-06||"))
        .noneMatch(line -> line.startsWith("2024-12-25"));
    assertThat(lines(cells)).filteredOn(line -> line.startsWith("2024-05-01")).hasSize(1);
  }

  @Test
  void aHolidayIsTypedInTheOrderShownAndCannotRunBackwards() {
    Language.use(Locale.UK);
    HolidaySheet sheet = HolidaySheet.empty();
    Cells cells = sheet.withAdded("3/5/24", "", "Outing");
    assertThat(lines(cells)).containsExactly("2024-05-03||Outing");
    Holidays read = Holidays.read(read(cells), sheet.mappedIn(ScheduleSettings.DEFAULT).holidays());
    assertThat(read.nameOf((int) LocalDate.of(2024, 5, 3).toEpochDay())).isEqualTo("Outing");
    assertThatThrownBy(() -> sheet.withAdded("3/5/24", "2/5/24", ""))
        .hasMessageContaining("before");
    assertThatThrownBy(() -> sheet.withAdded("30/2/24", "", "")).hasMessageContaining("not a date");
  }
}
