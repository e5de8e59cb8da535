package org.shiftlens.cli.timeliness;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.shiftlens.cli.Cli;

class TimelinessCommandTest {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();

  private int run(String... arguments) {
    return Cli.run(arguments, out, new PrintStream(err, true, StandardCharsets.UTF_8));
  }

  private static String file(Path folder, String text) throws IOException {
    return Files.writeString(folder.resolve("input.csv"), text).toString();
  }

  @Test
  void ordersShippedWithinThreeDays(@TempDir Path folder) throws IOException {
    String orders =
        """
        orderDate,shipDate
        08/08/2017,08/10/2017
        08/09/2017,08/12/2017
        08/10/2017,08/14/2017
        """;
    assertThat(
            run(
                "timeliness",
                "--input",
                file(folder, orders),
                "--check",
                "ShippedOnTime,orderDate,shipDate,3 days"))
        .isEqualTo(Cli.DONE);
    assertThat(out.toString(StandardCharsets.UTF_8).lines())
        .containsExactly(
            "orderDate,shipDate,ShippedOnTime",
            "2017-08-08,2017-08-10,true",
            "2017-08-09,2017-08-12,true",
            "2017-08-10,2017-08-14,false");
  }

  @Test
  void asksAboutAnEarlierEndAndListsUnreadableCells(@TempDir Path folder) throws IOException {
    String input = file(folder, "Due;Came\n23:00;0:20\n8:00;8:10\n9:00;9:05\n8:00;krank\n");
    assertThat(run("timeliness", "--input", input, "--check", "A,Due,Came,PT5M"))
        .isEqualTo(Cli.REFUSED);
    assertThat(err.toString(StandardCharsets.UTF_8)).startsWith("--earlier-end: Choose");
    assertThat(
            run(
                "timeliness",
                "--input",
                input,
                "--check",
                "A,Due,Came,PT5M",
                "B,#1,#2,1,5 Stunden",
                "--earlier-end",
                "next-day",
                "--difference"))
        .isEqualTo(Cli.BAD_RECORDS);
    assertThat(out.toString(StandardCharsets.UTF_8).lines())
        .startsWith(
            "Due,Came,A,Hours (A),B,Hours (B)", "23:00:00,00:20:00,false,1.3333,true,1.3333")
        .endsWith("08:00:00,krank,,,,");
  }

  @Test
  void theSampleFindsTwoLateSickNotes() {
    assertThat(run("run", "sample-data/sick-notes.shiftlens")).isEqualTo(Cli.DONE);
    assertThat(out.toString(StandardCharsets.UTF_8).lines().filter(line -> line.contains(",false")))
        .containsExactly(
            "Felix Grünhagen,2024-03-04,2024-03-11,false,7",
            "Goran Petrić,2024-03-11,2024-03-18,false,7");
  }
}
