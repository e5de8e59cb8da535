package org.shiftlens.cli.closing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Months closed one by one, each with only its own files, give the figures of one run over all. */
class MonthByMonthTest {
  private static final List<YearMonth> MONTHS =
      Stream.iterate(YearMonth.of(2026, 10), month -> month.plusMonths(1)).limit(5).toList();
  private static final LocalDate FIRST = MONTHS.get(0).atDay(1);
  private static final LocalDate END = MONTHS.get(MONTHS.size() - 1).atEndOfMonth().plusDays(1);

  /** A night of "Cut" is planned in two rows, so that its morning counts on the next day. */
  private static final String PLAN =
      "Team,From,To,Target,Mon,Tue,Wed,Thu,Fri,Sat,Sun,Holiday|Day,08:00,16:00,,1,1,1,1,1,0,0,0|Flex,06:00,20:00,7:42,1,1,1,1,0,0,0,0"
          + "|Night,22:00,06:00,,1,0,1,1,0,1,1,1|Cut,21:00,24:00,,1,1,1,1,1,1,1,1|Cut,00:00,05:00,,1,1,1,1,1,1,1,1";

  private static final List<String> TEAMS = List.of("Day", "Flex", "Night", "Cut");
  private static final List<Integer> START_HOURS = List.of(8, 7, 22, 21);

  /** A line of a file, which belongs to the months from one day to another. */
  private record Line(LocalDate first, LocalDate last, String text) {}

  @TempDir Path folder;
  private final List<Line> records = new ArrayList<>();
  private final List<Line> leave = new ArrayList<>();
  private final List<Line> bookings = new ArrayList<>();
  private final StringBuilder staff =
      new StringBuilder(
          "Name,Team,Valid from,Valid to,Opening balance,Vacation days,Vacation carried");

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
  void closedOneByOneTheyGiveTheFiguresOfOneRun(int seed) {
    Random random = new Random(seed);
    IntStream.range(0, 8).forEach(person -> invent(person, random));
    Books books = new Books(folder);
    List<String> setUp =
        new ArrayList<>(
            List.of(
                "--intervals",
                books.file("plan.csv", PLAN),
                "--staff",
                books.file("staff.csv", staff.toString()),
                "--holidays",
                books.file(
                    "holidays.csv",
                    "Date,Half day|2026-12-24,yes|2026-12-25,no|2026-12-31,yes|2027-01-01,no")));
    setUp.addAll(
        List.of(
                List.<String>of(),
                List.of("--account-ceiling", "6"),
                List.of("--account-ceiling", "0", "--round", "15"),
                List.of("--account-ceiling", "12:30", "--deduct-break", "6=45"))
            .get(seed % 4));

    for (YearMonth month : MONTHS) {
      List<String> files = files(books, month.atDay(1), month.atEndOfMonth());
      if (month.equals(MONTHS.get(0))) {
        books.start(joined(setUp, files));
      } else {
        books.does("next-month", joined(files));
      }
      books.does("close", month.toString(), "--accept", "findings,days");
    }

    List<String> all = files(books, FIRST, END);
    for (String list : List.of("account", "vacation", "sickness")) {
      List<String> closed = books.list(list);
      assertThat(closed)
          .hasSizeGreaterThanOrEqualTo(8)
          .containsExactlyElementsOf(
              Books.rows(Books.attendance(joined(setUp, all, List.of("--list", list)))));
    }
    assertThat(books.list("difference")).isEmpty();
    books.does("next-month", joined(all));
    assertThat(books.list("difference")).isEmpty();
  }

  /** Leave after the last month is in its file, as it would be known by then. */
  private List<String> files(Books books, LocalDate first, LocalDate last) {
    Function<List<Line>, String> own =
        lines ->
            lines.stream()
                .filter(line -> !line.last().isBefore(first) && !line.first().isAfter(last))
                .map(line -> "|" + line.text())
                .collect(Collectors.joining());
    return List.of(
        "--input",
        books.file("records.csv", "Name,Date,In,Out,Break minutes" + own.apply(records)),
        "--leave",
        books.file("leave.csv", "Name,From,To,Type,Days" + own.apply(leave)),
        "--bookings",
        books.file("bookings.csv", "Name,Date,Hours" + own.apply(bookings)));
  }

  /** The first four are there throughout, and work on every month's first and last day. */
  private void invent(int person, Random random) {
    String name = "Person " + (char) ('A' + person);
    int team = person % TEAMS.size();
    boolean steady = person < TEAMS.size();
    LocalDate joined =
        steady || random.nextInt(3) == 0
            ? FIRST.minusYears(2)
            : FIRST.plusDays(random.nextInt(100));
    LocalDate left =
        steady || random.nextInt(3) == 0
            ? END.plusYears(2)
            : Collections.max(List.of(joined, FIRST)).plusDays(20L + random.nextInt(50));
    staff.append(
        String.format(
            Locale.ROOT,
            "|%s,%s,%s,%s,%d:30,%d,%s",
            name,
            TEAMS.get(team),
            joined,
            left,
            random.nextInt(40) - 10,
            24 + random.nextInt(7),
            random.nextInt(9) / 2.0));
    leave.add(new Line(FIRST, FIRST, name + ",2026-07-06,2026-07-17,Vacation,"));
    leave.add(new Line(END.minusDays(1), END, name + ",2027-08-02,2027-08-06,Vacation,"));
    LocalDate back = FIRST;
    for (LocalDate day :
        Collections.max(List.of(joined, FIRST))
            .datesUntil(Collections.min(List.of(left.plusDays(1), END)))
            .toList()) {
      int luck = random.nextInt(40);
      boolean edge = day.getDayOfMonth() == 1 || day.getDayOfMonth() == day.lengthOfMonth();
      if (!day.isBefore(back) && (luck < 4 || (day.getDayOfMonth() == 27 && luck < 25))) {
        boolean half = luck % 4 == 3;
        LocalDate last = half ? day : day.plusDays(random.nextInt(9));
        leave.add(
            new Line(
                day,
                last,
                name
                    + ","
                    + day
                    + ","
                    + last
                    + ","
                    + (random.nextInt(7) == 0
                        ? "Time off in lieu"
                        : random.nextBoolean() ? "Sick" : "Vacation")
                    + ","
                    + (half ? "0.5" : "")));
        back = last.plusDays(1);
      }
      if ((steady && edge)
          || (!day.isBefore(back)
              && luck < 38
              && (team > 1 || day.getDayOfWeek().getValue() < 6))) {
        LocalTime in = LocalTime.of(START_HOURS.get(team), 0).plusMinutes(random.nextInt(60) - 40L);
        records.add(
            new Line(
                day,
                day,
                name
                    + ","
                    + day
                    + ","
                    + in
                    + ","
                    + in.plusMinutes(470L + random.nextInt(150))
                    + ","
                    + (random.nextBoolean() ? 30 : 0)));
      }
      if (random.nextInt(30) == 0) {
        bookings.add(
            new Line(day, day, name + "," + day + "," + (random.nextInt(60) - 20) + ":15"));
      }
    }
  }

  @SafeVarargs
  private static String[] joined(List<String>... lists) {
    List<String> all = new ArrayList<>();
    for (List<String> list : lists) {
      all.addAll(list);
    }
    return all.toArray(String[]::new);
  }
}
