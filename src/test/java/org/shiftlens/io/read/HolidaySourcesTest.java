package org.shiftlens.io.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.shiftlens.io.read.Reading.files;
import static org.shiftlens.io.read.Reading.lines;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.shiftlens.io.read.calendar.HolidayCalendars;
import org.shiftlens.io.read.calendar.HolidayCalendars.Standing;
import org.shiftlens.table.Problem;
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
    assertThat(Tables.lines(usual("DE", null, 2024, 2024), "Date"))
        .hasSize(9)
        .startsWith("2024-01-01", "2024-03-29");
    assertThat(Tables.lines(usual("DE", "BY", 2024, 2025)))
        .contains("2024-01-06,Epiphany", "2025-06-19,Corpus Christi");
    assertThat(Tables.lines(usual("FI", null, 2024, 2024), "Date")).contains("2024-12-06");
    assertThat(HolidayCalendars.countries()).contains(new HolidayCalendars.Area("AT", "Austria"));
    assertThat(HolidayCalendars.regions("DE")).contains(new HolidayCalendars.Area("BY", "Bavaria"));
  }

  @Test
  void builtInCalendarsFollowTheLawWhereJollydayDoesNot() {
    assertThat(usual("AT", null, 2026, 2026).rowCount()).isEqualTo(13);
    assertThat(usual("AT", "9", 2026, 2026).rowCount()).isEqualTo(13);
    assertThat(Tables.lines(usual("CH", "VD", 2026, 2026), "Date")).contains("2026-09-21");
    assertThat(standingOf("2026-10-12", "US", "NY")).containsExactly(Standing.OPTIONAL);
    assertThat(standingOf("2026-10-12", "US", null)).isNotEmpty().doesNotContain(Standing.USUAL);
    assertThat(standingOf("2026-08-15", "DE", "BY")).containsExactly(Standing.LOCAL);
    assertThat(standingOf("2026-08-15", "DE", "BY-MU")).containsExactly(Standing.USUAL);
    assertThat(standingOf("2026-12-24", "AT", null)).containsExactly(Standing.OPTIONAL);
  }

  @Test
  void aHolidayOnAWeekendComesWithItsSubstitute() {
    assertThat(Tables.lines(usual("US", null, 2026, 2026)))
        .contains("2026-07-03,Independence Day (observed)", "2026-07-04,Independence Day");
    assertThat(Tables.lines(usual("GB", "ENG", 2026, 2026), "Date"))
        .endsWith("2026-12-25", "2026-12-26", "2026-12-28");
  }

  @Test
  void aRegionWithACodeInCapitalsHasItsOwnHolidays() {
    String lisbon =
        HolidayCalendars.regions("PT").stream()
            .map(HolidayCalendars.Area::code)
            .filter(code -> code.endsWith("LSB"))
            .findFirst()
            .orElseThrow();
    assertThat(Tables.lines(usual("PT", lisbon, 2026, 2026), "Date")).contains("2026-06-13");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Europe/Berlin", "Defined in the file", "Unknown"})
  void timesInUtcNameOccurrencesInTheEventsZone(String zone) throws IOException {
    String text =
        """
     BEGIN:VCALENDAR
     BEGIN:VTIMEZONE
     TZID:Defined in the file
     BEGIN:STANDARD
     DTSTART:16010101T030000
     TZOFFSETFROM:+0200
     TZOFFSETTO:+0100
     RRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=10
     END:STANDARD
     BEGIN:DAYLIGHT
     DTSTART:16010101T020000
     TZOFFSETFROM:+0100
     TZOFFSETTO:+0200
     RRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=3
     END:DAYLIGHT
     END:VTIMEZONE
     BEGIN:VEVENT
     DTSTART;TZID="ZONE":20260504T000000
     DURATION:P1D
     RRULE:FREQ=DAILY;UNTIL=20260506T220000Z
     EXDATE:20260504T220000Z
     END:VEVENT
     END:VCALENDAR
     """
            .replace("ZONE\"", zone + "\"");
    assertThat(Tables.lines(files(Files.writeString(folder.resolve("a"), text)).table(), "Date"))
        .containsExactly("2026-05-04", "2026-05-06", "2026-05-07");
  }

  @Test
  void aSeriesEndsOnItsLastLocalDay() throws IOException {
    for (String event :
        List.of(
            "DTSTART;TZID=America/New_York:20260504T000000\nRRULE:FREQ=DAILY;UNTIL=20260506T035959Z",
            "DTSTART;VALUE=DATE:20260504\nRRULE:FREQ=DAILY;UNTIL=20260506T035959Z",
            "DTSTART;VALUE=DATE:20260504\nRRULE:FREQ=DAILY;UNTIL=20260504T220000Z",
            "DTSTART;VALUE=DATE:20260504\nRRULE:FREQ=DAILY;UNTIL=20260505")) {
      assertThat(Tables.lines(calendar(event).table(), "Date"))
          .as(event)
          .containsExactly("2026-05-04", "2026-05-05");
    }
  }

  @Test
  void aChangeMayHoldForAllLaterOccurrences() throws IOException {
    assertThat(
            lines(
                calendar(
                    "UID:a\nDTSTART;VALUE=DATE:20260504\nRRULE:FREQ=WEEKLY;COUNT=6\nSUMMARY:Monday",
                    "UID:a\nRECURRENCE-ID;RANGE=THISANDFUTURE;VALUE=DATE:20260511\nDTSTART;VALUE=DATE:20260515\nSUMMARY:Friday",
                    "UID:a\nRECURRENCE-ID;RANGE=THISANDFUTURE;VALUE=DATE:20260525\nDTSTART;VALUE=DATE:20260529\nSTATUS:CANCELLED")))
        .containsExactly(
            "Date|End|Name",
            "2026-05-04|2026-05-04|Monday",
            "2026-05-15|2026-05-15|Friday",
            "2026-05-22|2026-05-22|Friday");
  }

  @Test
  void aPeriodHasALengthOfItsOwn() throws IOException {
    assertThat(
            Tables.lines(
                calendar(
                        "DTSTART;TZID=Europe/Berlin:20260504T000000\nDURATION:P1D\nRDATE;VALUE=PERIOD:20260510T220000Z/P2D,20260601T100000Z/20260601T220000Z")
                    .table(),
                "Date",
                "End"))
        .containsExactly(
            "2026-05-04,2026-05-04", "2026-05-11,2026-05-12", "2026-06-01T12:00,2026-06-01");
  }

  @Test
  void anObservanceIsLeftOutWithANotice() throws IOException {
    Table table =
        calendar(
                "DTSTART:20260504\nSUMMARY:Spring\nDESCRIPTION:Public holiday",
                "DTSTART:20260505\nSUMMARY:Trees\nDESCRIPTION:Observance",
                "DTSTART:20260506\nSUMMARY:Bäume\nDESCRIPTION:Gedenktag\\nMehr dazu",
                "DTSTART:20260507\nSUMMARY:Bees\nCATEGORIES:Nature,Observances",
                "DTSTART:20260508\nSUMMARY:Closed\nDESCRIPTION:Not a public holiday\\, but we close in observance of it")
            .table();
    assertThat(Tables.lines(table, "Name")).containsExactly("Spring", "Closed");
    assertThat(table.problems())
        .extracting(Problem::value)
        .containsExactly("2026-05-05 Trees", "2026-05-06 Bäume", "2026-05-07 Bees");
    assertThat(table.badRecords()).isEmpty();
  }

  @Test
  void regionalHolidaysNameTheirRegions() throws IOException {
    Table table =
        calendar(
                "DTSTART:20260501\nDESCRIPTION:Public holiday",
                "DTSTART:20260604\nDESCRIPTION:Public holiday in Bavaria\\, Hesse")
            .table();
    assertThat(Tables.lines(table, "Region")).containsExactly("", "Bavaria, Hesse");
  }

  @Test
  void aFoldMayCutACharacter() throws IOException {
    byte[] bytes =
        "BEGIN:VCALENDAR\r\nBEGIN:VEVENT\r\nDTSTART:20260815\r\nSUMMARY:Mari\u00C3\r\n \u00A4\r\nEND:VEVENT\r\nEND:VCALENDAR\r\n"
            .getBytes(StandardCharsets.ISO_8859_1);
    assertThat(Tables.lines(files(Files.write(folder.resolve("a"), bytes)).table(), "Name"))
        .containsExactly("Mariä");
  }

  @Test
  void aCalendarIsKnownByItsContent() throws IOException {
    Path calendar =
        Files.writeString(
            folder.resolve("a.txt"),
            "BEGIN:VCALENDAR\nBEGIN:VEVENT\nDTSTART:20260815\nEND:VEVENT\nEND:VCALENDAR");
    assertThat(files(calendar).table().origins().source().isCalendar()).isTrue();
    assertThat(
            files(Files.writeString(folder.resolve("b.ics"), "Date\n2026-08-15"))
                .table()
                .origins()
                .source()
                .isCalendar())
        .isFalse();
  }

  private static Stream<Standing> standingOf(String day, String country, @Nullable String region) {
    return HolidayCalendars.offers(country, region, 2026, 2026).stream()
        .filter(offer -> offer.days().contains(LocalDate.parse(day)))
        .map(HolidayCalendars.Offer::standing);
  }

  private static Table usual(String country, @Nullable String region, int first, int last) {
    return HolidayCalendars.table(
        HolidayCalendars.offers(country, region, first, last).stream()
            .filter(offer -> offer.standing() == Standing.USUAL)
            .toList());
  }

  private Imported calendar(String... events) throws IOException {
    String text =
        Stream.of(events)
            .map(event -> "BEGIN:VEVENT\n" + event + "\nEND:VEVENT\n")
            .collect(Collectors.joining("", "BEGIN:VCALENDAR\nVERSION:2.0\n", "END:VCALENDAR\n"));
    return files(Files.writeString(folder.resolve("a.ics"), text));
  }
}
