package org.shiftlens.time;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shiftlens.text.Language;

class HoursFormatTest {
  @AfterEach
  void backToEnglish() {
    Language.use(Locale.UK);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      27000    | 7:30      | 7.50      | 7,50
      -27000   | −7:30     | −7.50     | −7,50
      0        | 0:00      | 0.00      | 0,00
      1200     | 0:20      | 0.33      | 0,33
      3590     | 1:00      | 1.00      | 1,00
      -90      | −0:02     | −0.03     | −0,03
      -10      | −0:00:10  | 0.00      | 0,00
      4444200  | 1,234:30  | 1,234.50  | 1.234,50
      """)
  void showsHoursEitherWay(long seconds, String minutes, String decimal, String german) {
    Language.use(Locale.UK);
    assertThat(HoursFormat.MINUTES.text(seconds * 1000)).isEqualTo(minutes);
    assertThat(HoursFormat.DECIMAL.text(seconds * 1000)).isEqualTo(decimal);
    Language.use(Locale.GERMANY);
    assertThat(HoursFormat.DECIMAL.text(seconds * 1000)).isEqualTo(german);
  }

  @Test
  void aBalanceHasItsSign() {
    assertThat(LongStream.of(Millis.HOUR, 0, -Millis.HOUR).mapToObj(HoursFormat.MINUTES::signed))
        .containsExactly("+1:00", "0:00", "−1:00");
  }
}
