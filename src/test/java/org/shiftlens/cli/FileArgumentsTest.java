package org.shiftlens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FileArgumentsTest {
  private static final String RECORDS = "sample-data/records.csv";

  @Test
  void filesAndProjectsAreForTheWindow() {
    assertThat(Cli.handles(new String[] {RECORDS, "sample-data/schedule.csv"})).isFalse();
    assertThat(Cli.handles(new String[] {"any.shiftlens"})).isFalse();
    assertThat(Cli.handles(new String[0])).isFalse();
  }

  @Test
  void aMistypedCommandGetsItsError() {
    assertThat(Cli.handles(new String[] {"atendance", RECORDS})).isTrue();
    assertThat(Cli.handles(new String[] {RECORDS, "--guess"})).isTrue();
    assertThat(CliRun.of("atendance", RECORDS).err()).contains("atendance", "compare");
  }

  @Test
  void aMissingFileIsNamed() {
    assertThat(Cli.handles(new String[] {RECORDS, "march.csv"})).isTrue();
    assertThat(CliRun.of(RECORDS, "march.csv").err()).contains("no file “march.csv”");
  }
}
