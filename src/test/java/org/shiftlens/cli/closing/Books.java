package org.shiftlens.cli.closing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.shiftlens.cli.CliRun;
import org.shiftlens.project.Project;
import org.shiftlens.project.ProjectFile;

/** A project that is kept on the command line. In a file's text a bar ends a line. */
final class Books {
  static final String WEEK = "From,To,Mon,Tue,Wed,Thu,Fri,Sat,Sun,Holiday|";
  static final String DAYS = WEEK + "08:00,16:00,1,1,1,1,1,0,0,0";

  final Path project;
  private final Path folder;

  Books(Path folder) {
    this.folder = folder;
    this.project = folder.resolve("books.shiftlens");
  }

  /** A row for each weekday of a range, from 08:00 to 16:00. */
  static String weekdays(String name, String first, String last) {
    return LocalDate.parse(first)
        .datesUntil(LocalDate.parse(last).plusDays(1))
        .filter(day -> day.getDayOfWeek().getValue() < 6)
        .map(day -> "|" + name + "," + day + ",08:00,16:00")
        .collect(Collectors.joining());
  }

  /** Writes the file, and gives its path. */
  String file(String name, String lines) {
    try {
      return Files.writeString(folder.resolve(name), lines.replace('|', '\n') + "\n").toString();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void start(String... options) {
    done(
        attendance(
            Stream.concat(Stream.of("--save", project.toString()), Stream.of(options))
                .toArray(String[]::new)));
  }

  static CliRun attendance(String... options) {
    return CliRun.of(
        Stream.concat(
                Stream.of("attendance", "--guess", "--zone", "Europe/Berlin"), Stream.of(options))
            .toArray(String[]::new));
  }

  CliRun run(String command, String... options) {
    return CliRun.of(
        Stream.concat(Stream.of(command, project.toString()), Stream.of(options))
            .toArray(String[]::new));
  }

  String does(String command, String... options) {
    return done(run(command, options)).out().strip();
  }

  /** The cause. The project must be as it was. */
  String refuses(String command, String... options) {
    Project before = ProjectFile.open(project);
    CliRun run = run(command, options);
    assertThat(run.status()).as(run.out()).isEqualTo(2);
    assertThat(ProjectFile.open(project)).isEqualTo(before);
    return run.err();
  }

  List<String> list(String name) {
    return rows(run("run", "--list", name));
  }

  /** Without the header, who closed a month, and needless zeros and commas. */
  static List<String> rows(CliRun run) {
    return done(run)
        .out()
        .lines()
        .skip(1)
        .map(
            line ->
                line.replaceAll(",\\d{4}-\\d\\d-\\d\\d,[^,]+", ",,")
                    .replaceAll("\\.0000|(\\.\\d*[1-9])0+\\b", "$1")
                    .replaceAll(",+$", ""))
        .toList();
  }

  private static CliRun done(CliRun run) {
    assertThat(run.status()).as(run.err()).isLessThan(2);
    return run;
  }
}
