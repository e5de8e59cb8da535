package org.shiftlens.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TotallingTest {
  /** Two people. The first leaves line 0 and returns; no row has line 2, and the last has none. */
  private static final int[] PEOPLE = {0, 0, 0, 1, 1, 1};

  private static final int[] LINES = {0, 1, 0, 0, 0, -1};
  private static final long[] VALUES = {9, -4, 2, 7, 3, 100};

  @ParameterizedTest
  @CsvSource({"SUM,21", "LAST,5", "MAXIMUM,9"})
  void totalsEachLine(Totalling totalling, long expected) {
    assertThat(totalling.of(row -> VALUES[row], PEOPLE, LINES, 3)).containsExactly(expected, -4, 0);
  }
}
