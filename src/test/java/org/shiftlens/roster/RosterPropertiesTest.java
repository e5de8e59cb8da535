package org.shiftlens.roster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.shiftlens.attendance.cover.Cover;
import org.shiftlens.attendance.settings.ListBy;
import org.shiftlens.attendance.settings.RulePreset;
import org.shiftlens.export.Export;
import org.shiftlens.export.Guard;
import org.shiftlens.export.roster.RosterBook;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.project.Source;
import org.shiftlens.roster.picture.RosterView;
import org.shiftlens.scheduleedit.roster.Adoption;
import org.shiftlens.settings.Slot;
import org.shiftlens.sheets.Cells;
import org.shiftlens.table.Table;
import org.shiftlens.text.Language;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Millis;
import org.shiftlens.work.Progress;

class RosterPropertiesTest {
  /** The clocks change within the fortnight. */
  private static final LocalDate FIRST = LocalDate.of(2026, 3, 23);

  private static final int DAYS = 14;
  private static final int PEOPLE = 6;
  private static final ZoneId BERLIN = ZoneId.of("Europe/Berlin");
  private static final List<String> CELLS =
      List.of(
          "E",
          "L",
          "N",
          "-",
          "-",
          "Vacation",
          "Sick",
          "09:15-17:40",
          "07:00-11:00 15:00-19:00",
          "19:30-07:45");

  @TempDir Path folder;

  static IntStream seeds() {
    return IntStream.range(0, 8);
  }

  private static List<String> lines(Random random) {
    return IntStream.range(0, PEOPLE)
        .mapToObj(
            person ->
                random
                    .ints(DAYS, 0, CELLS.size())
                    .mapToObj(CELLS::get)
                    .collect(Collectors.joining(",", "Nurse " + (char) ('A' + person) + ",", "")))
        .toList();
  }

  private Ward ward(List<String> lines) throws IOException {
    return new Ward(folder)
        .with(Slot.SHIFTS, Ward.SHIFTS)
        .with(Slot.ROSTER, Ward.grid(FIRST, lines))
        .under(RulePreset.GERMANY);
  }

  private static IntStream minutes(int day, String range) {
    LocalTime from = LocalTime.parse(range.substring(0, 5));
    LocalTime to = LocalTime.parse(range.substring(6));
    return IntStream.range(minute(day, from), minute(to.isAfter(from) ? day : day + 1, to));
  }

  private static int minute(int day, LocalTime time) {
    return (int)
        Duration.between(
                FIRST.atStartOfDay(BERLIN), FIRST.plusDays(day).atTime(time).atZone(BERLIN))
            .toMinutes();
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void coverIsACountByTheMinute(int seed) throws IOException {
    Random random = new Random(seed);
    List<String> lines = lines(random);
    int[][] expected = new int[2][(DAYS + 1) * 24 * 60];
    StringBuilder demand = new StringBuilder("From,To,Heads,Mon,Tue,Wed,Thu,Fri,Sat,Sun\n");
    for (int row = 0; row < 5; row++) {
      String range =
          LocalTime.of(4 + random.nextInt(20), 15 * random.nextInt(4))
              + "-"
              + LocalTime.of(4 + random.nextInt(20), 5);
      int heads = 1 + random.nextInt(3);
      int[] flags = random.ints(7, 0, 2).toArray();
      demand
          .append(range.replace('-', ','))
          .append(',')
          .append(heads)
          .append(
              IntStream.of(flags)
                  .mapToObj(Integer::toString)
                  .collect(Collectors.joining(",", ",", "\n")));
      IntStream.range(0, DAYS)
          .filter(day -> flags[day % 7] == 1)
          .flatMap(day -> minutes(day, range))
          .forEach(minute -> expected[0][minute] += heads);
    }
    for (String line : lines) {
      List<String> cells =
          List.of(
              line.replace(",E", ",06:00-14:00")
                  .replace(",L", ",14:00-22:00")
                  .replace(",N", ",22:00-06:00")
                  .split(",", -1));
      IntStream.range(0, DAYS)
          .flatMap(
              day ->
                  Stream.of(cells.get(day + 1).split(" ", -1))
                      .filter(range -> range.contains(":"))
                      .flatMapToInt(range -> minutes(day, range)))
          .distinct()
          .forEach(minute -> expected[1][minute]++);
    }
    Cover cover = ward(lines).with(Slot.DEMAND, demand.toString()).scores().cover();
    Table table = cover.table();
    int[][] found = new int[2][expected[0].length];
    long start = FIRST.atStartOfDay(BERLIN).toInstant().toEpochMilli();
    for (int row = 0; row < table.rowCount(); row++) {
      int from = (int) ((table.column(0).key(row) - start) / Millis.MINUTE);
      int to = (int) ((table.column(1).key(row) - start) / Millis.MINUTE);
      for (int series = 0; series < 2; series++) {
        Arrays.fill(found[series], from, to, Integer.parseInt(table.cell(row, 2 + series).text()));
      }
      assertThat(found[0][from] + found[1][from]).isPositive();
      assertThat(List.of(found[0][from], found[1][from]))
          .as("a longest stretch")
          .isNotEqualTo(List.of(found[0][from - 1], found[1][from - 1]));
    }
    assertThat(found).isDeepEqualTo(expected);
    assertThat(cover.shortOf(Cover.Series.PLANNED))
        .isEqualTo(
            Millis.MINUTE
                * IntStream.range(0, found[0].length)
                    .map(minute -> Math.max(0, expected[0][minute] - expected[1][minute]))
                    .sum());
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aRosterDoesNotDifferFromItself(int seed) throws IOException {
    List<String> lines = new ArrayList<>(lines(new Random(seed)));
    Ward ward = ward(lines);
    Collections.reverse(lines);
    assertSame(ward.with(Slot.PROPOSED_ROSTER, Ward.grid(FIRST, lines)).scores());
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void editsOneByOneGiveWhatTheFileWould(int seed) throws IOException {
    Random random = new Random(seed);
    List<String> lines = lines(random);
    List<String> others = lines(random);
    Ward typed = ward(lines);
    List<RosterEdit> edits = new ArrayList<>();
    for (String line : others) {
      List<String> cells = List.of(line.split(",", -1));
      IntStream.range(0, DAYS)
          .forEach(
              day ->
                  edits.add(
                      new RosterEdit(
                          cells.subList(0, 1), FIRST.plusDays(day), cells.get(day + 1))));
      typed.typing(edits).run();
    }
    Ward read = ward(lines).with(Slot.PROPOSED_ROSTER, Ward.grid(FIRST, others));
    for (RosterList list : RosterList.values()) {
      String[] columns =
          new RosterLists(read.scores()).of(list).table().names().toArray(String[]::new);
      assertThat(typed.list(list, columns)).isNotEmpty().isEqualTo(read.list(list, columns));
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void plannedHoursAreThoseOfAttendance(int seed) throws IOException {
    Ward ward =
        ward(
            lines(new Random(seed)).stream()
                .map(line -> line.replace("19:30-07:45", "N"))
                .toList());
    List<String> scored = ward.list(RosterList.PERSON, "Name", "Planned", "Leave");
    ward.with(Slot.INPUT, "Name,Date,In,Out\nNurse Z,2026-03-24,08:00,09:00\n")
        .change(
            old ->
                old.withActive(AnalysisKind.ATTENDANCE)
                    .withAttendance(old.attendance().withList(ListBy.PERSON))
                    .withSchedule(
                        old.schedule().withPeriod(new DateRange(FIRST, FIRST.plusDays(DAYS - 1)))));
    assertThat(Ward.lines(ward.run().table(), "Name", "Planned", "Leave")).containsAll(scored);
  }

  private static void assertSame(Scores scores) {
    assertThat(scores.has(Version.PROPOSED)).isTrue();
    assertThat(scores.rosters().members()).hasSize(PEOPLE);
    for (int person = 0; person < PEOPLE; person++) {
      assertThat(scores.changes(Version.PROPOSED, person)).isEmpty();
      for (Tally tally : Tally.values()) {
        assertThat(scores.score(Version.PROPOSED, person).get(tally))
            .isEqualTo(scores.score(Version.CURRENT, person).get(tally));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void theWorkbookReadsBackAsTheSameRoster(int seed) throws IOException {
    Language.use(seed % 2 == 0 ? Locale.UK : Locale.GERMANY);
    try {
      Ward ward =
          ward(lines(new Random(seed)))
              .typing(
                  List.of(
                      new RosterEdit(List.of("Nurse A"), FIRST, "8-16:30/42"),
                      new RosterEdit(List.of("Nurse B"), FIRST, "Vacation/2"),
                      new RosterEdit(List.of("Nurse C"), FIRST, "8-12 16-20/15")));
      Scores written = ward.scores();
      Path file = folder.resolve("roster.xlsx");
      Export.XLSX.write(
          progress -> new RosterBook(RosterView.whole(written, Version.PROPOSED)),
          file,
          new Guard(List.of(ward.project()), Optional.empty()),
          Progress.NONE);
      Scores read = new Ward(folder).with(Slot.ROSTER, file).scores();
      assertThat(dutiesOf(read, Version.CURRENT)).isEqualTo(dutiesOf(written, Version.PROPOSED));
      assertThat(read.rosters().codes().kept("22-6/30")).isEqualTo("N");
    } finally {
      Language.use(Locale.UK);
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aProposalThatIsTakenIsTheCurrentRoster(int seed) throws IOException {
    Random random = new Random(seed);
    Ward ward =
        ward(lines(random))
            .with(Slot.PROPOSED_ROSTER, Ward.grid(FIRST, lines(random)))
            .typing(List.of(new RosterEdit(List.of("Nurse B"), FIRST, "Vacation/2")));
    Scores proposed = ward.scores();
    Adoption adoption = new Adoption(proposed);
    Scores taken =
        ward.change(adoption::appliedTo)
            .with(
                Slot.ROSTER,
                new Source.InProject(
                    "Roster", adoption.cells().text(), Cells.choices(null, Map.of())))
            .scores();
    assertThat(taken.has(Version.PROPOSED)).isFalse();
    assertThat(dutiesOf(taken, Version.CURRENT)).isEqualTo(dutiesOf(proposed, Version.PROPOSED));
  }

  private static List<String> dutiesOf(Scores scores, Version version) {
    RosterView view = RosterView.whole(scores, version);
    return view.people().stream()
        .flatMap(
            person ->
                IntStream.rangeClosed(view.days().firstDay(), view.days().lastDay())
                    .mapToObj(
                        day ->
                            view.name(person)
                                + " "
                                + day
                                + " "
                                + view.score(person).line().on(day)))
        .toList();
  }
}
