package org.shiftlens.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.shiftlens.io.read.Reading;
import org.shiftlens.scheduleedit.HolidaySheet;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.time.Zone;

class HalfDaysTest {
  private static final int FIRST = (int) LocalDate.of(2026, 5, 4).toEpochDay();
  private static final HolidayColumns DATE = HolidayColumns.of(new ColumnRef("Date"));

  @Test
  void anEventCoversOnlyItsHoursAlsoOnceItIsEdited(@TempDir Path folder) throws IOException {
    String text =
        Stream.of(
                "DTSTART;TZID=Europe/Berlin:20260504T120000\nDTEND;TZID=Europe/Berlin:20260504T235900",
                "DTSTART:20260505T060000Z\nDTEND:20260505T100000Z",
                "DTSTART:20260506T130000\nDTEND:20260508T000000",
                "DTSTART;VALUE=DATE:20260508\nSUMMARY:Fair (half day)",
                "DTSTART:20260509T000000Z\nDTEND:20260510T000000Z")
            .map(event -> "BEGIN:VEVENT\n" + event + "\nEND:VEVENT\n")
            .collect(Collectors.joining("", "BEGIN:VCALENDAR\n", "END:VCALENDAR\n"));
    Table table =
        Reading.files(Files.writeString(folder.resolve("a"), text))
            .table()
            .inZone(Zone.of(ZoneId.of("Europe/Berlin")));
    List<String> expected =
        List.of("12:00–24:00", "08:00–12:00", "13:00–24:00", "", "12:00–24:00", "", "none");
    assertThat(week(Holidays.read(table, DATE))).isEqualTo(expected);

    HolidaySheet sheet = HolidaySheet.of(table, DATE);
    Table edited = Reading.text(sheet.cells().text()).table();
    assertThat(week(Holidays.read(edited, sheet.mappedIn(ScheduleSettings.DEFAULT).holidays())))
        .isEqualTo(expected);
  }

  @Test
  void aColumnMayNameTheMorningOrTheHours() {
    HolidayColumns columns =
        new HolidayColumns(DATE.date(), null, null, null, "", new ColumnRef("Half"), null);
    Table table =
        Reading.text(
                "Date,Half\n2026-05-04,vormittags\n2026-05-05,9:00 - 13:30\n2026-05-06,14:00\n2026-05-07,\n")
            .table();
    assertThat(week(Holidays.read(table, columns)))
        .startsWith("00:00–12:00", "09:00–13:30", "14:00–24:00", "", "none");
    assertThatThrownBy(
            () ->
                Holidays.read(Reading.text("Date,Half\n2026-05-04,13:00-9:00\n").table(), columns))
        .hasMessageContaining("row 2");
  }

  private static List<String> week(Holidays holidays) {
    return IntStream.range(FIRST, FIRST + 7)
        .mapToObj(
            day ->
                holidays.contains(day)
                    ? new HalfDays.Part(
                            holidays.startFor(day, Set.of()), holidays.endFor(day, Set.of()))
                        .text()
                    : "none")
        .toList();
  }
}
