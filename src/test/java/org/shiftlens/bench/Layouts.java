package org.shiftlens.bench;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.xssf.streaming.SXSSFWorkbook;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.io.read.Imported;
import org.shiftlens.io.read.Importer;
import org.shiftlens.work.Progress;

/** Sheets made for people, at a small firm's size and at a large one's. */
final class Layouts {
  private static final LocalDate FIRST = LocalDate.of(2024, 1, 1);
  private static final Company HOME = new Company(1000);

  private interface Writer {
    void write(Path file) throws IOException;
  }

  private Layouts() {}

  /** Opens one file, and prints the seconds that this took. */
  public static void main(String[] arguments) {
    long start = System.nanoTime();
    Imported read =
        new Importer(ImportChoices.AUTOMATIC, Progress.NONE)
            .read(List.of(Path.of(arguments[0])), null);
    if (!read.questions().isEmpty()
        || Objects.requireNonNull(read.layout().summary()).people()
            != Integer.parseInt(arguments[1])) {
      throw new IllegalStateException(read.questions() + " " + read.layout().summary());
    }
    System.out.println((System.nanoTime() - start) / 1e9);
  }

  static void print() {
    Markdown.table(
        "Sheets made for people", List.of("Layout", "Opening", "Attendance, whole process"));
    row(
        "A grid of 30 people by 31 days, xlsx",
        "grid-30.xlsx",
        30,
        file -> book(file, 1, sheet -> grid(30, 31)));
    row(
        "A grid of 5,000 people by 366 days, CSV",
        "grid-5000.csv",
        5000,
        file -> Files.write(file, grid(5000, 366).map(cells -> String.join(";", cells)).toList()));
    row(
        "The same as xlsx",
        "grid-5000.xlsx",
        5000,
        file -> book(file, 1, sheet -> grid(5000, 366)));
    row(
        "500 sheets, each a person’s month",
        "sheets-500.xlsx",
        500,
        file -> book(file, 500, person -> block(person, 31)));
    row(
        "5,000 blocks of a month, CSV",
        "blocks-5000.csv",
        5000,
        file ->
            Files.write(
                file,
                IntStream.range(0, 5000)
                    .boxed()
                    .flatMap(person -> block(person, 31))
                    .map(cells -> String.join(";", cells))
                    .toList()));
  }

  private static void row(String layout, String name, int people, Writer writer) {
    Markdown.cell(layout);
    Markdown.cell(
        Markdown.attempt(
            () -> {
              Path folder = Files.createDirectories(HOME.folder());
              Files.writeString(
                  folder.resolve("weekdays.csv"), "From,To,Days\n08:00,16:00,Mon-Fri\n");
              if (Files.notExists(folder.resolve(name))) {
                writer.write(folder.resolve(name));
              }
              return Markdown.figure(
                  Child.main(HOME, Layouts.class, name, Integer.toString(people))
                      .median(3)
                      .seconds(),
                  " s");
            }));
    Child attendance =
        Child.jar(
            HOME,
            "attendance",
            "--guess",
            "--input",
            name,
            "--intervals",
            "weekdays.csv",
            "--out",
            "out.csv");
    Markdown.row(
        List.of(Markdown.attempt(() -> Markdown.figure(attendance.run().seconds(), " s"))));
  }

  private static Stream<List<String>> grid(int people, int days) {
    Stream<List<String>> rows =
        IntStream.range(0, people)
            .mapToObj(
                person -> {
                  Random random = new Random(person);
                  return line(
                      "Person " + person,
                      days,
                      date ->
                          isFree(date)
                              ? ""
                              : random.nextInt(12) == 0 ? "U" : String.join("-", times(random)));
                });
    return Stream.concat(Stream.of(line("Name", days, LocalDate::toString)), rows);
  }

  private static Stream<List<String>> block(int person, int days) {
    Random random = new Random(person);
    Stream<List<String>> rows =
        FIRST
            .datesUntil(FIRST.plusDays(days))
            .map(
                date ->
                    Stream.concat(
                            Stream.of(Integer.toString(date.getDayOfMonth())),
                            isFree(date) ? Stream.empty() : times(random).stream())
                        .toList());
    return Stream.concat(
        Stream.of(
            List.of("Name:", "Person " + person, "January 2024"), List.of("Day", "In", "Out")),
        rows);
  }

  private static List<String> line(String label, int days, Function<LocalDate, String> cell) {
    return Stream.concat(Stream.of(label), FIRST.datesUntil(FIRST.plusDays(days)).map(cell))
        .toList();
  }

  private static List<String> times(Random random) {
    return List.of(
        LocalTime.of(7, 0).plusMinutes(random.nextInt(120)).toString(),
        LocalTime.of(15, 0).plusMinutes(random.nextInt(180)).toString());
  }

  private static boolean isFree(LocalDate date) {
    return date.getDayOfWeek().compareTo(DayOfWeek.FRIDAY) > 0;
  }

  private static void book(Path file, int sheets, IntFunction<Stream<List<String>>> rows)
      throws IOException {
    try (SXSSFWorkbook book = new SXSSFWorkbook(null, 100, false, true);
        OutputStream out = Files.newOutputStream(file)) {
      for (int index = 0; index < sheets; index++) {
        Sheet sheet = book.createSheet();
        rows.apply(index)
            .forEachOrdered(
                cells -> {
                  Row row = sheet.createRow(sheet.getLastRowNum() + 1);
                  IntStream.range(0, cells.size())
                      .filter(column -> !cells.get(column).isEmpty())
                      .forEach(column -> row.createCell(column).setCellValue(cells.get(column)));
                });
      }
      book.write(out);
    }
  }
}
