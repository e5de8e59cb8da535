package org.shiftlens.table.values;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.Column;
import org.shiftlens.time.IsoText;
import org.shiftlens.time.Stamps;

class TimeRoleTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      8 12 24 0 25             | 08:00 12:00 24:00 00:00 ?
      0730 1600 8 0775 2500    | 07:30 16:00 08:00 ? ?
      730 1600 15 0            | 07:30 16:00 ? 00:00
      073000 120000            | 07:30 12:00
      07.30 07.50 16.00        | 07:30 07:50 16:00
      7.30 7.50 16.45          | 07:30 07:50 16:45
      7,30 16,15               | 07:30 16:15
      7.50 8.75 16.25          | 07:30 08:45 16:15
      7.5 12.5 8               | 07:30 12:30 08:00
      7.50 8.00                | ? 08:00
      7.50 8.25                | ? ?
      7.3 8.1                  | ? ?
      7.30 7.45 7.75           | ? ? ?
      0.25                     | ?
      0.25 0.375 1             | 06:00 09:00 24:00
      0.25 7.75                | 00:15 07:45
      8h30 7.50h               | 08:30 ?
      """)
  void settlesTimesOfDayByTheWholeColumn(String cells, String times) {
    assertThat(read(TimeRole.TIME_OF_DAY, cells).replaceAll("(\\d\\d:\\d\\d):00", "$1"))
        .isEqualTo(times);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      7.5 7,75 8 0.25          | 07:30:00 07:45:00 08:00:00 00:15:00
      7.50                     | 07:30:00
      0.30 0.45 1.00           | ? ? 01:00:00
      0.333333333 0.5          | ? ?
      7h30m 45min 1,5h PT8H x  | 07:30:00 00:45:00 01:30:00 08:00:00 ?
      """)
  void readsDurations(String cells, String lengths) {
    assertThat(read(TimeRole.DURATION, cells)).isEqualTo(lengths);
  }

  @Test
  void readsSerialsAndCompactDates() {
    assertThat(read(TimeRole.DATE, "45448 45448,375 20240605 20240231 7"))
        .isEqualTo("2024-06-05 2024-06-05 09:00:00 2024-06-05 ? ?");
  }

  private static String read(TimeRole role, String cells) {
    Column column = CodedColumn.of(Arrays.stream(cells.split(" ", -1)).map(Cell::ofText).toList());
    return Arrays.stream(role.read(column).stamps())
        .mapToObj(stamp -> Stamps.isCode(stamp) ? "?" : IsoText.of(stamp))
        .collect(Collectors.joining(" "));
  }
}
