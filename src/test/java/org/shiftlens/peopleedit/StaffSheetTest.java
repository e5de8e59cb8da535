package org.shiftlens.peopleedit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shiftlens.attendance.settings.AttendanceOptions;
import org.shiftlens.attendance.settings.StaffColumns;
import org.shiftlens.sheets.EditableSheet;
import org.shiftlens.sheets.SheetField;
import org.shiftlens.table.Tables;
import org.shiftlens.time.HoursFormat;

class StaffSheetTest {
  private static StaffSheet sheet(String text) {
    return StaffSheet.of(
        Tables.of("staff", text),
        AttendanceOptions.DEFAULT.with(
            new StaffColumns(Tables.refs("Name"), List.of(), null, null)),
        HoursFormat.MINUTES);
  }

  private static SheetField field(EditableSheet sheet, String title) {
    return sheet.fields().stream()
        .filter(field -> field.title().equals(title))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void keepsTheFilesColumnsAndAddsThoseThatItLacks() {
    StaffSheet sheet = sheet("Name,Phone,Hours per week,Opening balance\nAda,0171,38.5,3:15-");
    assertThat(sheet.fields())
        .extracting(SheetField::title)
        .containsExactly(
            "Name",
            "Department",
            "Hours per week",
            "Working days",
            "Joins",
            "Leaves",
            "Opening balance",
            "Vacation days",
            "Vacation carried",
            "Personnel number",
            "Phone");
    assertThat(sheet.cells().row(0).texts()).startsWith("Ada", "0171", "38:30", "-3:15");
    assertThat(sheet.trouble()).isEmpty();
  }

  @Test
  void aBadCellOfTheFileSaysWhyAndKeepsItsDoubt() {
    StaffSheet sheet = sheet("Name,Weekly hours\nAda,40\nBen,38.30");
    assertThat(sheet.faultyRow()).hasValue(1);
    assertThat(sheet.trouble()).contains("38:30");
    assertThat(field(sheet, "Weekly hours").fault(sheet.cells().row(1))).isPresent();
    assertThat(field(sheet, "Weekly hours").fault(sheet.cells().row(0))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Weekly hours|19,25|19:15",
        "Weekly hours|40:00:00|40:00",
        "Weekly hours|32 h|32:00",
        "Opening balance|−120.5|−120:30",
        "Opening balance|3:05|+3:05",
        "Working days|Mo-We|Mo-We",
        "Vacation days|27,5|27,5",
        "Joins|1/4/2024|01/04/2024"
      })
  void takesWhatAClerkTypes(String title, String typed, String shown) {
    StaffSheet sheet = sheet("Name\nAda");
    assertThat(field(sheet, title).shown(field(sheet, title).type(sheet.cells().row(0), typed)))
        .isEqualTo(shown);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Weekly hours|38.30|Type 38:30 or 38:18",
        "Weekly hours|-5|not the hours of a week",
        "Weekly hours|400|not the hours of a week",
        "Working days|often|names no working days",
        "Vacation days|lots|not a number of days",
        "Leaves|31/02/2024|not a date",
        "Name|' '|cannot be empty"
      })
  void saysWhyItTakesNothingElse(String title, String typed, String why) {
    StaffSheet sheet = sheet("Name\nAda");
    assertThatThrownBy(() -> field(sheet, title).type(sheet.cells().row(0), typed))
        .hasMessageContaining(why);
  }
}
