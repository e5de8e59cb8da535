package org.shiftlens.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.shiftlens.cli.Desk.cells;
import static org.shiftlens.cli.Desk.pieces;
import static org.shiftlens.cli.Desk.refusal;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a schedule or a holiday list says about its days is used or asked about. */
class PlanLayoutsTest {
  private Desk desk;

  @BeforeEach
  void clearDesk(@TempDir Path folder) {
    desk = new Desk(folder);
  }

  private static final String ONE_RECORD = "Name,Date,In,Out / Ada,2026-05-04,23:00,23:30";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Week | 1 | 2",
        "Woche | A | B",
        "Turnus | Woche 1 | Woche 2",
        "Rotation week | W1 | W2"
      })
  void aRotationNeedsItsStart(String header, String first, String second) {
    desk.with("input", ONE_RECORD);
    String schedule =
        header + ",Day,From,To / " + first + ",Mon,06:00,14:00 / " + second + ",Mon,14:00,22:00";
    assertThat(refusal(desk.plan(schedule, 4, 11)))
        .contains(
            "--rotation-start 2026-05-04  (Week 1)",
            "--rotation-start 2026-04-27  (Week 2)",
            "--rotation-week none");
    assertThat(pieces(desk.plan(schedule, 4, 11, "--rotation-start", "2026-04-27")))
        .isEqualTo("04 14:00-22:00, 11 06:00-14:00");
    assertThat(
            pieces(
                desk.plan(
                    schedule, 4, 11, "--rotation-start", "2026-05-03", "--week-start", "sun")))
        .isEqualTo("04 06:00-14:00, 11 14:00-22:00");
  }

  @Test
  void rotationsOfUnlikeLengthsAreAskedAbout() {
    desk.with("input", "Name,Group,Date,In,Out / Ada,Shop,2026-05-04,23:00,23:30");
    String schedule =
        "Group,Week,Day,From,To / Shop,1,Mon,06:00,14:00 / Bar,1,Sat,06:00,14:00 / Bar,2,Sat,14:00,22:00";
    String start = "--rotation-start=2026-05-04";
    assertThat(refusal(desk.plan(schedule, 11, 11, start)))
        .contains("--rotation-weeks 2", "--rotation-weeks own");
    assertThat(pieces(desk.plan(schedule, 11, 11, start, "--rotation-weeks=2"))).isEmpty();
    assertThat(pieces(desk.plan(schedule, 11, 11, start, "--rotation-weeks=own")))
        .isEqualTo("11 06:00-14:00");
    assertThat(pieces(desk.plan(schedule, 11, 11, start, "--rotation-week=Week")))
        .isEqualTo("11 06:00-14:00");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Valid from,Valid to,Day,From,To / 2026-01-01,2026-05-04,Mon-Fri,08:00,16:00 / 2026-05-05,,Mon-Fri,12:00,18:00",
        "Tag;Von;Bis;Gültig ab;Gültig bis / Mo-Fr;12:00;18:00;05.05.2026;31.12.9999 / Mo-Fr;08:00;16:00;;04.05.2026",
        "Day,From,To,Effective date / Mon-Fri,08:00,16:00,2026-01-01 / Mon-Fri,12:00,18:00,2026-05-05",
        "Start date,End date,Start time,End time,Mon,Tue,Wed,Thu,Fri,Sat,Sun / 2026-01-01,2026-05-04,08:00,16:00,1,1,1,1,1,0,0 / 2026-05-05,2026-12-31,12:00,18:00,1,1,1,1,1,0,0",
        "Start date,End date,Day,Start,End / 2026-01-01,2026-05-04,Mon-Fri,08:00,16:00 / 2026-05-05,2026-12-31,Mon-Fri,12:00,18:00",
        "gültig von;gültig bis;Von;Bis;Mo;Di;Mi;Do;Fr;Sa;So / 46023;46146;08:00;16:00;x;x;x;x;x;; / 46147;;12:00;18:00;x;x;x;x;x;;"
      })
  void aRowHoldsOnlyWhileItIsValid(String schedule) {
    assertThat(pieces(desk.with("input", ONE_RECORD).plan(schedule, 4, 5)))
        .isEqualTo("04 08:00-16:00, 05 12:00-18:00");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Region", "Bundesland", "Subdivisions", "Bundesländer"})
  void aRegionalListNeedsTheRegion(String header) {
    desk.with("input", ONE_RECORD)
        .with(
            "holidays",
            "Date;Name;"
                + header
                + " / 2026-05-04;Spring; / 2026-05-05;Fair;BW,BY / 2026-05-06;Mill;SN");
    assertThat(refusal(desk.plan(Desk.DAYS, 4, 6)))
        .contains("--holiday-region BY", "--holiday-region other", "--holiday-region-column none");
    assertThat(pieces(desk.plan(Desk.DAYS, 4, 6, "--holiday-region", "by")))
        .isEqualTo("06 08:00-16:00");
    assertThat(pieces(desk.plan(Desk.DAYS, 4, 6, "--holiday-region", "other")))
        .isEqualTo("05 08:00-16:00, 06 08:00-16:00");
    assertThat(pieces(desk.plan(Desk.DAYS, 4, 6, "--holiday-region-column", "none"))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Date,Name,Half day / 2026-05-04,Fair,yes / 2026-05-05,Spring,no | 04 08:00-12:00",
        "Datum;Feiertag;Faktor / 04.05.2026;Kirmes;0,5 / 05.05.2026;Frühling;1 | 04 08:00-12:00",
        "Datum;Feiertag;Art / 04.05.2026;Kirmes;halber Tag / 05.05.2026;Frühling;ganzer Tag | 04 08:00-12:00",
        "Datum;Feiertag;Umfang / 04.05.2026;Kirmes;halbtägig / 05.05.2026;Frühling;ganztägig | 04 08:00-12:00",
        "Date,Name,Type / 2026-05-04,Fair,Half-day / 2026-05-05,Spring,Public holiday | 04 08:00-12:00",
        "Datum;Feiertag / 04.05.2026;Kirmes (halber Tag) / 05.05.2026;Tag am See | 04 08:00-12:00",
        "Date,Name,Half day / 2026-05-04,Fair,1 PM / 2026-05-05,Spring, | 04 08:00-13:00",
        "Date,Name,Full day / 2026-05-04,Fair,no / 2026-05-05,Spring,yes | 04 08:00-12:00",
        "Datum;Feiertag;Halbtags / 04.05.2026;Kirmes;vormittags / 05.05.2026;Frühling; | 04 12:00-16:00",
        "Datum;Feiertag;frei ab / 04.05.2026;Kirmes;13:00 / 05.05.2026;Frühling; | 04 08:00-13:00",
        "Date,Name,From,To / 2026-05-04,Fair,10:00,13:00 / 2026-05-05,Spring,, | 04 08:00-10:00, 04 13:00-16:00",
        "BEGIN:VCALENDAR / BEGIN:VEVENT / DTSTART:20260504T080000 / DTEND:20260504T120000 / END:VEVENT / BEGIN:VEVENT / DTSTART;VALUE=DATE:20260505 / END:VEVENT / END:VCALENDAR | 04 12:00-16:00"
      })
  void aHalfHolidayFreesOnlyItsPart(String holidays, String planned) {
    desk.with("input", ONE_RECORD).with("holidays", holidays);
    assertThat(pieces(desk.plan(Desk.DAYS, 4, 5))).isEqualTo(planned);
  }

  @ParameterizedTest
  @ValueSource(strings = {"#REF!", "0.25"})
  void aShareOfADayThatIsNotUnderstoodIsNamed(String share) {
    desk.with("input", ONE_RECORD)
        .with("holidays", "Date,Share / 2026-05-04," + share + " / 2026-05-05,0.5");
    assertThat(refusal(desk.plan(Desk.DAYS, 4, 5))).contains("--holiday-half", "row 2", share);
  }

  @Test
  void onlyWorkWithinAMorningHolidayIsHolidayWork() {
    desk.with("input", "Name,Date,In,Out / Ada,2026-05-04,10:00,16:00")
        .with("intervals", Desk.DAYS)
        .with("holidays", "Date,Half day / 2026-05-04,morning");
    assertThat(cells(desk.attendance(), "Planned", "Holiday", "Balance")).containsExactly("4,2,2");
  }

  @Test
  void endsThatSeemToBeTheDayAfterAreAskedAbout() {
    desk.with("input", ONE_RECORD)
        .with(
            "holidays",
            "Start,End,Name / 2026-05-04,2026-05-05,Fair / 2026-05-14,2026-05-15,Ascension");
    assertThat(refusal(desk.plan(Desk.DAYS, 4, 5)))
        .contains("--holiday-end-means day-after", "--holiday-end-means last-day");
    assertThat(pieces(desk.plan(Desk.DAYS, 4, 5, "--holiday-end-means", "day-after")))
        .isEqualTo("05 08:00-16:00");
    assertThat(pieces(desk.plan(Desk.DAYS, 4, 5, "--holiday-end-means", "last-day"))).isEmpty();
    assertThat(pieces(desk.plan(Desk.DAYS, 4, 5, "--holiday-end", "End"))).isEmpty();
  }
}
