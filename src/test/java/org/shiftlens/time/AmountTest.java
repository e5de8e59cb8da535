package org.shiftlens.time;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shiftlens.text.Refusal;

class AmountTest {
  private static final Zone BERLIN = Zone.of(ZoneId.of("Europe/Berlin"));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          P3D                     | 0  | 3  | 0
          pt15m                   | 0  | 0  | 900000
          P1M                     | 1  | 0  | 0
          P2W                     | 0  | 14 | 0
          P1Y2M3DT4H5M6.007S      | 14 | 3  | 14706007
          PT0S                    | 0  | 0  | 0
          0                       | 0  | 0  | 0
          3 days                  | 0  | 3  | 0
          3 calendar days         | 0  | 3  | 0
          3 Tage                  | 0  | 3  | 0
          15 MIN                  | 0  | 0  | 900000
          1h30min                 | 0  | 0  | 5400000
          1,5 Std.                | 0  | 0  | 5400000
          1.5 years               | 18 | 0  | 0
          1 Woche und 2 Stunden   | 0  | 7  | 7200000
          1 year, 1 month, 250 ms | 13 | 0  | 250
          0.250 seconds           | 0  | 0  | 250
          """)
  void readsIsoAndWords(String text, int months, int days, long millis) {
    assertThat(Amount.parse(text)).isEqualTo(new Amount(months, days, millis));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ' '                       | Enter a length
          3                         | needs a unit
          3 m                       | minutes or months
          -3 days                   | not a length
          P                         | not a length
          P1DT                      | not a length
          3 working days            | not a length
          3 days 2 days             | not a length
          3 days and                | not a length
          1.5 days                  | whole number
          1,500 seconds             | thousands or decimals
          0.5 ms                    | finer than
          99999999999999999999 days | more than 1,000 years
          """)
  void refusesWhatIsUnclear(String text, String cause) {
    assertThatThrownBy(() -> Amount.parse(text))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(cause);
  }

  @ParameterizedTest
  @CsvSource({
    "2024-03-30T12:00+01:00, P1D, 2024-03-31T12:00+02:00",
    "2024-03-30T12:00+01:00, PT24H, 2024-03-31T13:00+02:00",
    "2024-03-30T02:30+01:00, P1D, 2024-03-31T03:00+02:00",
    "2024-10-26T02:30+02:00, P1D, 2024-10-27T02:30+02:00",
    "2024-10-27T02:30+01:00, PT1M, 2024-10-27T02:31+01:00",
    "2024-01-30T23:00+01:00, P1M, 2024-02-29T23:00+01:00",
    "2024-01-31T01:00+01:00, P1M, 2024-02-29T01:00+01:00",
    "2024-02-29T00:00+01:00, P1Y, 2025-02-28T00:00+01:00"
  })
  void stepsByTheCalendarFromDaysUp(OffsetDateTime start, String amount, OffsetDateTime end) {
    assertThat(Amount.parse(amount).after(start.toInstant().toEpochMilli(), BERLIN))
        .isEqualTo(end.toInstant().toEpochMilli());
  }

  @Test
  void stepsBackToTheEndOfAShorterMonth() {
    long start = Instant.parse("2024-03-31T10:00:00Z").toEpochMilli();
    assertThat(Instant.ofEpochMilli(Amount.parse("P1MT1H").before(start, BERLIN)))
        .isEqualTo("2024-02-29T10:00:00Z");
  }
}
