package org.shiftlens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IdleOptionsTest {
  @ParameterizedTest
  @CsvSource({
    "--for-excel, --for-excel needs --out.",
    "--holiday-region=BY, --holiday-region needs --holiday-region-column.",
    "--rotation-weeks=2, --rotation-weeks needs --rotation-week.",
    "--pairing=first-last, --pairing needs --punch.",
    "--repeat-within=3, --repeat-within needs --punch."
  })
  void anOptionThatWouldDoNothingNamesTheOneItNeeds(String option, String message) {
    CliRun run = CliRun.of("attendance", "--input", "sample-data/punches.csv", option);
    assertThat(run.status()).isEqualTo(Cli.REFUSED);
    assertThat(run.err()).contains(message);
  }
}
