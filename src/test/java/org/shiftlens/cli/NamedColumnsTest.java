package org.shiftlens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A table that looks made for people is read as it stands for whoever names its own columns. */
class NamedColumnsTest {
  @TempDir Path folder;

  @Test
  void periodsSideBySideKeepTheirColumns() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("steps.csv"),
            "Name,Start 1,End 1,Start 2,End 2\nAda,2026-05-01,2026-05-03,2026-05-06,2026-05-07\n");
    CliRun run =
        CliRun.of("timeliness", "--input", file.toString(), "--check", "Soon,End 1,Start 2,3 days");
    assertThat(run.out()).contains("Ada,2026-05-01,2026-05-03,2026-05-06,2026-05-07,true");
  }

  @Test
  void hoursByKindKeepTheirColumns() throws IOException {
    Path times =
        Files.writeString(
            folder.resolve("times.csv"), "Name,Date,Regular,Overtime\nAda,2026-05-04,3,1\n");
    Path plan =
        Files.writeString(folder.resolve("plan.csv"), "From,To,Days\n08:00,16:00,Mon-Fri\n");
    CliRun run =
        CliRun.of(
            "attendance",
            "--guess",
            "--input",
            times.toString(),
            "--intervals",
            plan.toString(),
            "--from",
            "Date",
            "--duration",
            "Regular");
    assertThat(run.out()).contains("Ada,2026-05-04,8.0000,3.0000");
  }
}
