package org.shiftlens.roster;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.shiftlens.attendance.days.Detail;
import org.shiftlens.attendance.settings.ListBy;
import org.shiftlens.attendance.settings.WorkRules;
import org.shiftlens.attendance.totals.Columns;
import org.shiftlens.attendance.totals.Heading;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.Column;
import org.shiftlens.table.DurationColumn;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
import org.shiftlens.time.HoursFormat;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Stamps;

/** The tables of counted rosters. */
public record RosterLists(Scores scores) {
  private static final Texts TEXTS = Texts.of(RosterLists.class);

  /** A table, with the person and the day of each row where rows have them. */
  public record Listing(Table table, int[] people, int[] days) {
    Listing(Table table) {
      this(table, new int[0], new int[0]);
    }
  }

  private record Broken(Version version, int person, Detail.OfFinding found) {}

  private record Changed(int person, DayChange change) {}

  public Listing of(RosterList list) {
    return switch (list) {
      case PERSON -> people();
      case FINDING -> findings();
      case COVER -> new Listing(scores.cover().table());
      case CHANGE -> changes(scores.has(Version.PROPOSED) ? Version.PROPOSED : Version.WORKED);
      case SCORECARD -> new Listing(scorecard());
    };
  }

  /** What a roster has instead of the current one, by person and day. */
  public Listing changes(Version version) {
    List<Changed> rows =
        everybody()
            .boxed()
            .flatMap(
                person ->
                    scores.changes(version, person).stream()
                        .map(change -> new Changed(person, change)))
            .toList();
    int[] people = rows.stream().mapToInt(Changed::person).toArray();
    int[] days = rows.stream().mapToInt(row -> row.change().day()).toArray();
    Table.Builder table =
        start(RosterList.CHANGE.label(), people)
            .add(Heading.DATE, dates(days))
            .add(
                DayChange.Kind.ADDED,
                new DurationColumn(days.length, row -> rows.get(row).change().added()))
            .add(
                DayChange.Kind.REMOVED,
                new DurationColumn(days.length, row -> rows.get(row).change().removed()));
    for (Version side : List.of(Version.CURRENT, version)) {
      table.add(
          side,
          texts(
              rows,
              row -> describe(scores.score(side, row.person()).line().on(row.change().day()))));
    }
    return new Listing(table.build(), people, days);
  }

  /** Its code and times, in words that anybody understands. */
  public String describe(Duty duty) {
    Rosters rosters = scores.rosters();
    if (!duty.isWork()) {
      return duty.isLeave()
          ? duty.kind().label() + (duty.share() < 1 ? " ½" : "")
          : TEXTS.get("off");
    }
    String where = rosters.demand().groups().get(duty.pieces().get(0).group());
    return rosters.codes().codeOf(duty).map(code -> code + " ").orElse("")
        + duty.times().replace('-', '–')
        + (duty.unpaid() > 0 ? ", " + TEXTS.get("break", duty.unpaid() / Millis.MINUTE) : "")
        + (where.isEmpty() ? "" : ", " + where);
  }

  /** What was measured, and what the rule asks. */
  public String explain(Detail.OfFinding found, HoursFormat hours) {
    WorkRules rules = scores.rosters().source(Version.CURRENT).used().options().rules();
    Duration limit =
        switch (found.finding()) {
          case LONG_DAY -> rules.longestDay();
          case LONG_WEEK -> rules.longestWeek();
          case LONG_AVERAGE -> rules.averageWeek();
          case LONG_STRETCH -> rules.longestStretch();
          case SHORT_DAILY_REST -> rules.dailyRest();
          case SHORT_WEEKLY_REST -> rules.weeklyRest();
          default -> Duration.ZERO;
        };
    return TEXTS.get(
        "why." + found.finding(), hours.text(found.millis()), hours.text(limit.toMillis()));
  }

  /** A table that starts with the columns which name these people. */
  public Table.Builder start(String name, int[] people) {
    Table.Builder table = new Table.Builder(name);
    List<String> headers = scores.rosters().workforce().people().headers();
    IntStream.range(0, headers.size())
        .forEach(
            index ->
                table.add(
                    headers.get(index),
                    new CodedColumn(
                        people,
                        scores.rosters().members().stream()
                            .map(member -> Cell.ofText(member.key().get(index)))
                            .toList())));
    return table;
  }

  private Listing people() {
    int[] people = everybody().toArray();
    Table.Builder table = start(RosterList.PERSON.label(), people);
    for (Version version : scores.versions()) {
      for (Tally tally : Tally.values()) {
        Column column =
            tally
                .unit()
                .column(
                    people.length,
                    person ->
                        tally == Tally.CONTRACT && !scores.rosters().hasContract(person)
                            ? Millis.NONE
                            : scores.score(version, person).get(tally));
        if (version == Version.CURRENT) {
          table.add(tally, column);
        } else {
          table.add(tally.label() + " (" + version.label() + ")", column);
        }
      }
    }
    return new Listing(table.build(), people, new int[0]);
  }

  private Listing findings() {
    List<Broken> rows =
        scores.versions().stream()
            .filter(version -> version != Version.WORKED)
            .flatMap(
                version ->
                    everybody()
                        .boxed()
                        .flatMap(
                            person ->
                                scores.score(version, person).broken().stream()
                                    .map(found -> new Broken(version, person, found))))
            .toList();
    int[] people = rows.stream().mapToInt(Broken::person).toArray();
    int[] days = rows.stream().mapToInt(row -> row.found().day()).toArray();
    Map<List<Object>, String> reasons = new HashMap<>();
    return new Listing(
        start(RosterList.FINDING.label(), people)
            .add(Heading.DATE, dates(days))
            .add(ListBy.FINDING.label(), texts(rows, row -> row.found().finding().label()))
            .add(
                TEXTS.get("hours"),
                new DurationColumn(days.length, row -> rows.get(row).found().millis()))
            .add(
                TEXTS.get("why"),
                texts(
                    rows,
                    row ->
                        reasons.computeIfAbsent(
                            List.of(row.found().finding(), row.found().millis()),
                            same -> explain(row.found(), HoursFormat.MINUTES))))
            .add(TEXTS.get("roster"), texts(rows, row -> row.version().label()))
            .build(),
        people,
        days);
  }

  private Table scorecard() {
    List<Criterion> lines = List.of(Criterion.values());
    Table.Builder table =
        new Table.Builder(RosterList.SCORECARD.label())
            .add(RosterList.SCORECARD.label(), texts(lines, Criterion::label));
    scores
        .versions()
        .forEach(
            version ->
                table.add(
                    version,
                    CodedColumn.of(lines.stream().map(line -> line.of(scores, version)).toList())));
    return table.build();
  }

  private IntStream everybody() {
    return IntStream.range(0, scores.rosters().members().size());
  }

  private static Column dates(int[] days) {
    return Columns.coded(days.length, row -> days[row], day -> Cell.ofStamp(Stamps.date(day)));
  }

  private static <T> Column texts(List<T> rows, Function<T, String> text) {
    return CodedColumn.of(rows.stream().map(text).map(Cell::ofText).toList());
  }
}
