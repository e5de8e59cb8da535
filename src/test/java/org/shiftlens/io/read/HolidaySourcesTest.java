package org.shiftlens.io.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.shiftlens.io.read.Reading.files;
import static org.shiftlens.io.read.Reading.lines;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.shiftlens.table.Table;
import org.shiftlens.table.Tables;
import org.shiftlens.text.Refusal;
import org.shiftlens.time.Zone;

class HolidaySourcesTest {
  @TempDir Path folder;

  @Test
  void anEventEndsTheDayBeforeItsEnd() throws IOException {
    assertThat(
            lines(
                calendar(
                    "DTSTART;VALUE=DATE:20241224\nDTEND;VALUE=DATE:20241227\nSUMMARY:Christmas\\, clo\n sed\nBEGIN:VALARM\nDURATION:P9D\nEND:VALARM",
                    "DTSTART;VALUE=DATE:20240501\nSUMMARY:Maifeiertag",
                    "DTSTART;VALUE=DATE:20240801\nDURATION:P1W\nSUMMARY:Works",
                    "DTSTART;TZID=W. Europe Standard Time:20241003T000000\nDTEND;TZID=W. Europe Standard Time:20241004T000000\nSUMMARY:Unity",
                    "DTSTART;VALUE=DATE:20240601\nSTATUS:CANCELLED\nSUMMARY:Outing")))
        .containsExactly(
            "Date|End|Name",
            "2024-05-01|2024-05-01|Maifeiertag",
            "2024-08-01|2024-08-07|Works",
            "2024-10-03|2024-10-03|Unity",
            "2024-12-24|2024-12-26|Christmas, closed");
  }

  @Test
  void spacesAtTheEndOfALineCountOnlyWhereItIsFolded() throws IOException {
    String padded =
        "BEGIN:VCALENDAR \nBEGIN:VEVENT\t\n \nDTSTART:20240501 \nSUMMARY:May \n Day \nEND:VEVENT \nEND:VCALENDAR \n";
    assertThat(lines(files(Files.writeString(folder.resolve("padded.ics"), padded))))
        .containsExactly("Date|End|Name", "2024-05-01|2024-05-01|May Day");
  }

  @Test
  void expandsRecurrences() throws IOException {
    Imported imported =
        calendar(
            "UID:a\nDTSTART;VALUE=DATE:20231123\nRRULE:FREQ=YEARLY;UNTIL=20261126T000000Z;BYMONTH=11;BYDAY=4TH\nEXDATE;VALUE=DATE:20241128\nRDATE;VALUE=DATE:20231124",
            "UID:a\nRECURRENCE-ID;VALUE=DATE:20251127\nDTSTART;VALUE=DATE:20251128");
    assertThat(Tables.lines(imported.table(), "Date"))
        .containsExactly("2023-11-23", "2023-11-24", "2025-11-28", "2026-11-26");
    assertThat(
            Tables.lines(
                calendar("DTSTART;VALUE=DATE:20000101\nRRULE:FREQ=YEARLY").table(), "Date"))
        .hasSize(100)
        .endsWith("2099-01-01");
  }

  @Test
  void aTimeInUtcKeepsItsOffset() throws IOException {
    Table table = calendar("DTSTART:20241224T230000Z\nDTEND:20241225T230000Z").table();
    assertThat(Tables.lines(table.inZone(Zone.of(ZoneId.of("Europe/Berlin"))), "Date", "End"))
        .containsExactly("2024-12-25 00:00:00,2024-12-25 23:59:59");
  }

  @Test
  void refusesWhatItCannotExpand() {
    assertThatThrownBy(() -> calendar("DTSTART:20240231\nSUMMARY:Odd"))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("“Odd”");
    assertThatThrownBy(() -> calendar("DTSTART:20240101T000000\nRRULE:FREQ=SECONDLY"))
        .hasMessageContaining("more than 200,000 rows");
    assertThatThrownBy(
            () ->
                files(
                    Files.writeString(
                        folder.resolve("b.ics"), "BEGIN:VCALENDAR\nBEGIN:VEVENT\nDTSTART:2024")))
        .hasMessageContaining("not a valid calendar");
  }

  @Test
  void builtInCalendarsHoldPublicHolidaysOfTheRegion() {
    assertThat(Tables.lines(HolidayCalendars.table("DE", null, 2024, 2024), "Date"))
        .hasSize(9)
        .startsWith("2024-01-01", "2024-03-29");
    assertThat(Tables.lines(HolidayCalendars.table("de", "by", 2024, 2025)))
        .contains("2024-01-06,Epiphany", "2025-06-19,Corpus Christi");
    assertThat(Tables.lines(HolidayCalendars.table("FI", null, 2024, 2024), "Date"))
        .contains("2024-12-06");
    assertThat(HolidayCalendars.countries()).contains(new HolidayCalendars.Area("AT", "Austria"));
    assertThat(HolidayCalendars.regions("DE")).contains(new HolidayCalendars.Area("BY", "Bavaria"));
  }

  @Test
  void refusesAnUnknownPlace() {
    assertThatThrownBy(() -> HolidayCalendars.table("DE", "XX", 2024, 2024))
        .isInstanceOf(Refusal.class)
        .hasMessageContainingAll("“XX”", "BY");
    assertThatThrownBy(() -> HolidayCalendars.regions("Atlantis")).isInstanceOf(Refusal.class);
  }

  private Imported calendar(String... events) throws IOException {
    String text =
        Stream.of(events)
            .map(event -> "BEGIN:VEVENT\n" + event + "\nEND:VEVENT\n")
            .collect(Collectors.joining("", "BEGIN:VCALENDAR\nVERSION:2.0\n", "END:VCALENDAR\n"));
    return files(Files.writeString(folder.resolve("a.ics"), text));
  }
}
