package org.shiftlens.roster;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
    List<Changed> rows = new ArrayList<>();
    for (int person : everybody()) {
      for (DayChange change : scores.changes(version, person)) {
        rows.add(new Changed(person, change));
      }
    }
    int[] people = rows.stream().mapToInt(Changed::person).toArray();
    int[] days = rows.stream().mapToInt(row -> row.change().day()).toArray();
    Table.Builder table =
        start(RosterList.CHANGE.label(), people)
            .add(Heading.DATE, Columns.dates(days.length, row -> days[row]))
            .add(
                DayChange.Kind.ADDED,
                new DurationColumn(days.length, row -> rows.get(row).change().added()))
            .add(
                DayChange.Kind.REMOVED,
                new DurationColumn(days.length, row -> rows.get(row).change().removed()));
    for (Version side : List.of(Version.CURRENT, version)) {
      table.add(
          side,
          Columns.texts(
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
    List<Rosters.Member> members = scores.rosters().members();
    for (int each = 0; each < headers.size(); each++) {
      int index = each;
      List<Cell> cells = members.stream().map(own -> Cell.ofText(own.key().get(index))).toList();
      table.add(headers.get(index), new CodedColumn(people, cells));
    }
    return table;
  }

  private Listing people() {
    int[] people = everybody();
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
    List<Broken> rows = new ArrayList<>();
    for (Version version :
        scores.versions().stream().filter(own -> own != Version.WORKED).toList()) {
      for (int person : everybody()) {
        for (Detail.OfFinding found : scores.score(version, person).broken()) {
          rows.add(new Broken(version, person, found));
        }
      }
    }
    int[] people = rows.stream().mapToInt(Broken::person).toArray();
    int[] days = rows.stream().mapToInt(row -> row.found().day()).toArray();
    Map<List<Object>, String> reasons = new HashMap<>();
    return new Listing(
        start(RosterList.FINDING.label(), people)
            .add(Heading.DATE, Columns.dates(days.length, row -> days[row]))
            .add(ListBy.FINDING.label(), Columns.texts(rows, row -> row.found().finding().label()))
            .add(
                TEXTS.get("hours"),
                new DurationColumn(days.length, row -> rows.get(row).found().millis()))
            .add(
                TEXTS.get("why"),
                Columns.texts(
                    rows,
                    row ->
                        reasons.computeIfAbsent(
                            List.of(row.found().finding(), row.found().millis()),
                            same -> explain(row.found(), HoursFormat.MINUTES))))
            .add(TEXTS.get("roster"), Columns.texts(rows, row -> row.version().label()))
            .build(),
        people,
        days);
  }

  private Table scorecard() {
    List<Criterion> lines = List.of(Criterion.values());
    Table.Builder table =
        new Table.Builder(RosterList.SCORECARD.label())
            .add(RosterList.SCORECARD.label(), Columns.texts(lines, Criterion::label));
    for (Version version : scores.versions()) {
      table.add(version, Columns.cells(lines, line -> line.of(scores, version)));
    }
    return table.build();
  }

  private int[] everybody() {
    return IntStream.range(0, scores.rosters().members().size()).toArray();
  }
}
