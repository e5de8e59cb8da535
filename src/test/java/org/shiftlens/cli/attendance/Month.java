package org.shiftlens.cli.attendance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.shiftlens.cli.CliRun;

/** Attendance through the command line, with guessed columns. 4 May 2026 is a Monday. */
final class Month {
  /** Eight hours on each weekday. */
  static final String PLAN =
      "From,To,Break,Mon,Tue,Wed,Thu,Fri,Sat,Sun,Holiday|08:00,16:30,30,1,1,1,1,1,0,0,0";

  private final Path folder;
  private final Map<String, String> files = new LinkedHashMap<>();

  Month(Path folder) {
    this.folder = folder;
    with("--intervals", PLAN);
  }

  Month without(String option) {
    files.remove(option);
    return this;
  }

  /** Lines are parted by a bar. */
  Month with(String option, String lines) {
    return with(option, option.substring(2) + ".csv", lines);
  }

  Month with(String option, String name, String lines) {
    try {
      files.put(
          option,
          Files.writeString(folder.resolve(name), lines.replace('|', '\n') + "\n").toString());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return this;
  }

  CliRun run(String... options) {
    List<String> arguments =
        new ArrayList<>(List.of("attendance", "--guess", "--zone", "Europe/Berlin"));
    files.forEach((option, file) -> arguments.addAll(List.of(option, file)));
    arguments.addAll(List.of(options));
    return CliRun.of(arguments.toArray(String[]::new));
  }

  /** A column's cells, each as day of the month and value, without zeros and empty ones. */
  String days(String column, String... options) {
    return rows(options).stream()
        .filter(row -> !row.get(column).matches("|0|0\\.0+"))
        .map(
            row ->
                Integer.parseInt(row.get("Date").substring(8))
                    + ":"
                    + row.get(column).replaceFirst("\\.0+$|(\\.\\d*[1-9])0+$", "$1"))
        .collect(Collectors.joining(" "));
  }

  double sum(String column, String... options) {
    return rows(options).stream().mapToDouble(row -> Double.parseDouble(row.get(column))).sum();
  }

  /** The cause, which must have stopped the run. */
  String refusal(String... options) {
    CliRun run = run(options);
    assertThat(run.status()).as(run.out()).isEqualTo(2);
    return run.err();
  }

  List<Row> rows(String... options) {
    CliRun run = run(options);
    assertThat(run.status()).as(run.err()).isLessThan(2);
    List<List<String>> lines = run.out().lines().map(line -> List.of(line.split(",", -1))).toList();
    return lines.stream().skip(1).map(cells -> new Row(lines.get(0), cells)).toList();
  }

  record Row(List<String> headers, List<String> cells) {
    String get(String column) {
      assertThat(headers).contains(column);
      return cells.get(headers.indexOf(column));
    }
  }
}
