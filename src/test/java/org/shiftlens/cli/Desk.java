package org.shiftlens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs commands on small files. In a file's text, a slash between spaces ends a line. */
final class Desk {
  static final String WEEK = "From,To,Mon,Tue,Wed,Thu,Fri,Sat,Sun,Holiday / ";
  static final String DAYS = WEEK + "08:00,16:00,1,1,1,1,1,0,0,0";
  static final String NIGHTS = WEEK + "22:00,06:00,1,1,1,1,1,1,1,1";
  static final String NOTHING = WEEK + "08:00,16:00,0,0,0,0,0,0,0,0";

  private final Path folder;
  private final Map<String, Path> files = new LinkedHashMap<>();

  Desk(Path folder) {
    this.folder = folder;
  }

  /** Gives the file of an option, named without its dashes. */
  Desk with(String option, String text) {
    try {
      files.put(
          option,
          Files.writeString(folder.resolve(option + ".csv"), text.replace(" / ", "\n") + "\n"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return this;
  }

  CliRun run(String command, String... more) {
    List<String> arguments = new ArrayList<>(List.of(command.split(" ")));
    files.forEach((option, file) -> arguments.addAll(List.of("--" + option, file.toString())));
    arguments.addAll(List.of("--zone", "UTC"));
    arguments.addAll(List.of(more));
    return CliRun.of(arguments.toArray(String[]::new));
  }

  CliRun attendance(String... more) {
    return run("attendance --guess", more);
  }

  /** With nothing planned, the comparison lists all work as it is. */
  CliRun work(String records, String... more) {
    return with("input", records)
        .with("intervals", NOTHING)
        .run("compare --guess --result not-included", more);
  }

  /** The planned time of some days in May 2026, as the comparison lists it for an absent person. */
  CliRun plan(String schedule, int firstDay, int lastDay, String... more) {
    return with("intervals", schedule)
        .run(
            String.format(
                Locale.ROOT,
                "compare --guess --result missing-all --period 2026-05-%02d..2026-05-%02d",
                firstDay,
                lastDay),
            more);
  }

  /** A comparison's pieces, each as its day of the month and its times: {@code 04 08:00-12:00}. */
  static String pieces(CliRun run) {
    return cells(run, "Result From", "Result To").stream()
        .map(row -> row.substring(8, 16) + "-" + row.substring(31, 36))
        .collect(Collectors.joining(", "));
  }

  /** Some columns of each row, with hours in their shortest spelling. */
  static List<String> cells(CliRun run, String... headers) {
    assertThat(run.status()).as(run.err()).isLessThan(Cli.REFUSED);
    List<List<String>> rows =
        run.out()
            .lines()
            .map(line -> List.of(line.split(",(?=(?:[^\"]*\"[^\"]*\")*[^\"]*$)", -1)))
            .toList();
    assertThat(rows.get(0)).contains(headers);
    return rows.stream()
        .skip(1)
        .map(
            row ->
                Stream.of(headers)
                    .map(header -> row.get(rows.get(0).indexOf(header)))
                    .map(
                        cell ->
                            cell.matches("-?\\d+\\.\\d{4}")
                                ? cell.replaceFirst("\\.?0*$", "")
                                : cell)
                    .collect(Collectors.joining(",")))
        .toList();
  }

  static String refusal(CliRun run) {
    assertThat(run.status()).as(run.out()).isEqualTo(Cli.REFUSED);
    return run.err();
  }
}
