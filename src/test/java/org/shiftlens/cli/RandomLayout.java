package org.shiftlens.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A random month of work, and one of the many ways in which people lay it out. */
final class RandomLayout {
  private static final List<String> NAMES =
      List.of("Ada Berg", "Jan", "Müller, Eva", "Cem Ay", "Li", "O'Neil", "Zoë Roth", "Ben");

  private enum Shape {
    ACROSS,
    WEEKS,
    DOWN,
    BLOCKS,
    SIDE_BY_SIDE,
    SHEETS,
    FIRST_ROW_ONLY
  }

  private enum Cells {
    RANGE,
    PACKED_RANGE,
    PUNCHES,
    GLUED,
    TWO_COLUMNS,
    TWO_ROWS
  }

  private enum Days {
    ISO,
    DOTTED,
    NUMBER,
    WEEKDAY_AND_NUMBER,
    NAMED
  }

  private final Random random;
  private final Shape shape;
  private final Cells cells;
  private final Days days;
  private final boolean german;
  private final YearMonth month;
  private final List<String> people;
  private final Map<String, Map<LocalDate, List<LocalTime>>> work = new LinkedHashMap<>();

  RandomLayout(long seed) {
    random = new Random(seed * 0x9E3779B97F4A7C15L);
    shape = any(Shape.values());
    cells = any(Cells.values());
    days = any(Days.values());
    german = random.nextBoolean();
    month = YearMonth.of(2024 + random.nextInt(4), 1 + random.nextInt(12));
    List<String> names = new ArrayList<>(NAMES);
    Collections.shuffle(names, random);
    people = names.subList(0, 2 + random.nextInt(4));
    people.forEach(
        name ->
            work.put(
                name,
                dates().stream()
                    .collect(
                        Collectors.toMap(date -> date, date -> times(date.getDayOfMonth() == 1)))));
  }

  /** Each as "name date from to", in capitals. */
  List<String> records() {
    List<String> records = new ArrayList<>();
    work.forEach(
        (name, month) ->
            month.forEach(
                (date, times) -> {
                  for (int at = 0; at < times.size(); at += 2) {
                    records.add(
                        String.join(
                            " ",
                            name.toUpperCase(Locale.ROOT),
                            date.toString(),
                            times.get(at).toString(),
                            times.get(at + 1).toString()));
                  }
                }));
    return records;
  }

  Path write(Path folder) throws IOException {
    Map<String, List<List<String>>> sheets = new LinkedHashMap<>();
    if (shape == Shape.SHEETS) {
      boolean labelled = random.nextBoolean();
      people.forEach(
          name ->
              sheets.put(
                  labelled ? "Sheet" + (sheets.size() + 1) : name.replace("'", "’"),
                  titled(block(name, labelled || name.contains("'")))));
    } else {
      sheets.put("Sheet1", titled(rows()));
    }
    return (shape == Shape.SHEETS
            ? any(new SheetFile[] {SheetFile.WORKBOOK, SheetFile.TEXT_WORKBOOK})
            : any(SheetFile.values()))
        .write(folder, "sheet", sheets);
  }

  @Override
  public String toString() {
    return List.of(shape, cells, days, month, people).toString();
  }

  private List<List<String>> rows() {
    return switch (shape) {
      case ACROSS -> grid(dates(), cells == Cells.TWO_COLUMNS);
      case WEEKS ->
          IntStream.range(0, 4)
              .boxed()
              .flatMap(
                  week ->
                      Stream.concat(
                          grid(
                              dates()
                                  .subList(
                                      7 * week, week == 3 ? month.lengthOfMonth() : 7 * week + 7),
                              cells == Cells.TWO_COLUMNS)
                              .stream(),
                          Stream.of(List.of(""))))
              .toList();
      case DOWN -> turned(grid(dates(), false));
      case BLOCKS, SHEETS ->
          people.stream()
              .flatMap(name -> Stream.concat(block(name, true).stream(), Stream.of(List.of(""))))
              .toList();
      case SIDE_BY_SIDE ->
          turned(
              people.stream()
                  .flatMap(
                      name ->
                          Stream.concat(turned(block(name, true)).stream(), Stream.of(List.of(""))))
                  .toList());
      case FIRST_ROW_ONLY -> firstRowOnly();
    };
  }

  private List<List<String>> titled(List<List<String>> rows) {
    List<List<String>> all = new ArrayList<>();
    if (random.nextBoolean()) {
      all.add(List.of("Northwind Ltd"));
    }
    all.add(
        List.of(
            (german ? "Arbeitszeiten " : "Working times ")
                + month.getMonth().getDisplayName(TextStyle.FULL, locale())
                + " "
                + month.getYear()));
    if (random.nextBoolean()) {
      all.add(List.of(""));
    }
    all.addAll(rows);
    return all;
  }

  private List<List<String>> grid(List<LocalDate> dates, boolean twoColumns) {
    boolean twoRows = isPaired() && !twoColumns;
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        row(
            twoRows ? List.of("Name", "") : List.of("Name"),
            dates,
            date -> twoColumns ? List.of(spell(date), "") : List.of(spell(date))));
    if (twoColumns) {
      rows.add(row(List.of(""), dates, date -> inAndOut()));
    }
    for (String name : people) {
      if (twoRows) {
        IntStream.of(0, 1)
            .forEach(
                side ->
                    rows.add(
                        row(
                            List.of(side == 0 ? name : "", inAndOut().get(side)),
                            dates,
                            date -> List.of(cellsOf(name, date).get(side)))));
      } else {
        rows.add(row(List.of(name), dates, date -> cellsOf(name, date)));
      }
    }
    return rows;
  }

  private List<List<String>> block(String name, boolean labelled) {
    List<List<String>> rows = new ArrayList<>();
    if (labelled) {
      rows.add(german ? List.of("Mitarbeiter:", name) : List.of("Employee: " + name));
    }
    rows.add(header(List.of()));
    dates()
        .forEach(
            date -> rows.add(row(List.of(spell(date)), List.of(date), day -> cellsOf(name, day))));
    rows.add(List.of(german ? "Summe" : "Total"));
    return rows;
  }

  private List<List<String>> firstRowOnly() {
    List<List<String>> rows = new ArrayList<>(List.of(header(List.of("Name"))));
    people.forEach(
        name ->
            dates()
                .forEach(
                    date ->
                        rows.add(
                            row(
                                List.of(date.getDayOfMonth() == 1 ? name : "", spell(date)),
                                List.of(date),
                                day -> cellsOf(name, day)))));
    return rows;
  }

  private List<String> header(List<String> before) {
    return Stream.of(
            before,
            List.of(german ? "Datum" : "Date"),
            isPaired() ? inAndOut() : List.of(german ? "Zeiten" : "Times"))
        .flatMap(List::stream)
        .toList();
  }

  private List<String> inAndOut() {
    return german ? List.of("Kommen", "Gehen") : List.of("In", "Out");
  }

  private List<String> cellsOf(String name, LocalDate date) {
    List<String> times = work.get(name).get(date).stream().map(LocalTime::toString).toList();
    if (isPaired()) {
      return times.isEmpty() ? List.of("", "") : times;
    }
    String ranges =
        IntStream.range(0, times.size() / 2)
            .mapToObj(pair -> times.get(2 * pair) + "-" + times.get(2 * pair + 1))
            .collect(Collectors.joining(" / "));
    return List.of(
        cells == Cells.RANGE
            ? ranges
            : cells == Cells.PACKED_RANGE
                ? ranges.replace(":", "")
                : String.join(cells == Cells.GLUED ? "" : german ? "\n" : " ", times));
  }

  private String spell(LocalDate date) {
    String pattern =
        switch (days) {
          case ISO -> "yyyy-MM-dd";
          case DOTTED -> "dd.MM.yyyy";
          case NUMBER -> "d";
          case WEEKDAY_AND_NUMBER -> "EEE d";
          case NAMED -> german ? "d. MMMM" : people.size() % 2 == 0 ? "d-MMM" : "MMM d";
        };
    return date.format(DateTimeFormatter.ofPattern(pattern, locale()));
  }

  private List<LocalTime> times(boolean works) {
    int pairs = works || random.nextInt(4) > 0 ? isPaired() ? 1 : 1 + random.nextInt(2) : 0;
    List<LocalTime> times = new ArrayList<>();
    LocalTime time = LocalTime.of(pairs == 1 && random.nextInt(6) == 0 ? 20 : 5, 0);
    for (int at = 0; at < 2 * pairs; at++) {
      time = time.plusMinutes(at % 2 == 0 ? 15 + random.nextInt(150) : 150 + random.nextInt(200));
      times.add(time);
    }
    return times;
  }

  private boolean isPaired() {
    return cells == Cells.TWO_COLUMNS || cells == Cells.TWO_ROWS;
  }

  private List<LocalDate> dates() {
    return month.atDay(1).datesUntil(month.plusMonths(1).atDay(1)).toList();
  }

  private Locale locale() {
    return german ? Locale.GERMANY : Locale.US;
  }

  private <T> T any(T[] values) {
    return values[random.nextInt(values.length)];
  }

  private static List<String> row(
      List<String> labels, List<LocalDate> dates, Function<LocalDate, List<String>> cells) {
    return Stream.concat(
            labels.stream(), dates.stream().flatMap(date -> cells.apply(date).stream()))
        .toList();
  }

  private static List<List<String>> turned(List<List<String>> rows) {
    return IntStream.range(0, rows.stream().mapToInt(List::size).max().orElse(0))
        .mapToObj(
            column -> rows.stream().map(row -> column < row.size() ? row.get(column) : "").toList())
        .toList();
  }
}
