package org.shiftlens.timeliness;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.analysis.Analysis;
import org.shiftlens.analysis.ChosenRows;
import org.shiftlens.analysis.Excerpt;
import org.shiftlens.analysis.Listed;
import org.shiftlens.analysis.Outcome;
import org.shiftlens.analysis.Total;
import org.shiftlens.analysis.Totals;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Problem;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Zone;
import org.shiftlens.timeline.Shade;
import org.shiftlens.timeline.Timeline;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/** Finished checks. Every row stays in the result, also one that could not be checked. */
final class TimelinessOutcome implements Outcome {
  private static final Texts TEXTS = Texts.of(TimelinessOutcome.class);

  private final Timeliness settings;
  private final List<Verdicts> verdicts;
  private final Zone zone;
  private final Memo memo;
  private final Table source;
  private final Table table;
  private final List<Problem> badRecords;
  private final List<SettingIssue> advice;

  /** The header that each check's result got. */
  private final List<String> names = new ArrayList<>();

  TimelinessOutcome(
      Timeliness settings, Table checked, List<Verdicts> verdicts, Zone zone, Memo memo) {
    this.settings = settings;
    this.verdicts = verdicts;
    this.zone = zone;
    this.memo = memo;
    List<TimeField> fields =
        verdicts.stream()
            .flatMap(each -> Stream.of(each.rule().start(), each.rule().end()))
            .toList();
    this.source = memo.get(new WithTimes(checked, fields, zone), Progress.NONE);
    Table.Builder builder = new Table.Builder(TEXTS.get("result")).addAll(source);
    for (int i = 0; i < verdicts.size(); i++) {
      Table soFar = builder.add(settings.checks().get(i).title(), verdicts.get(i).column()).build();
      names.add(soFar.name(soFar.columnCount() - 1));
      Rule rule = verdicts.get(i).rule();
      if (settings.difference()) {
        builder.add(
            TEXTS.get(rule.wholeDays() ? "difference.days" : "difference.hours", names.get(i)),
            rule.differences());
      }
    }
    this.table = builder.build();
    this.badRecords = findBadRecords(checked, fields);
    this.advice =
        IntStream.range(0, verdicts.size())
            .boxed()
            .flatMap(i -> adviceOn(verdicts.get(i).rule(), i).stream())
            .toList();
  }

  @Override
  public Table table() {
    return table;
  }

  @Override
  public List<Problem> badRecords() {
    return badRecords;
  }

  @Override
  public List<SettingIssue> advice() {
    return advice;
  }

  @Override
  public Analysis used() {
    return settings;
  }

  @Override
  public Totals totals(Progress progress) {
    return totals(() -> IntStream.range(0, table.rowCount()));
  }

  @Override
  public Totals totalsOf(int[] rows, Progress progress) {
    return totals(() -> Arrays.stream(rows));
  }

  @Override
  public Excerpt excerpt(Listed listed, Progress progress) {
    return Excerpt.ofRows(
        this,
        listed,
        rows -> Map.of(Slot.CHECKED, ChosenRows.setOf(Arrays.stream(rows))::get),
        progress);
  }

  /** Several checks have one figure each, so that they fit side by side. */
  private Totals totals(Supplier<IntStream> rows) {
    List<VerdictCounts> tallies = verdicts.stream().map(each -> each.tally(rows.get())).toList();
    if (tallies.size() == 1) {
      return new Totals(tallies.get(0).inFull(), "");
    }
    List<Total> figures = new ArrayList<>();
    StringJoiner unchecked = new StringJoiner(", ");
    for (int i = 0; i < tallies.size(); i++) {
      figures.add(tallies.get(i).inBrief(names.get(i)));
      if (tallies.get(i).unchecked() > 0) {
        unchecked.add(TEXTS.get("unchecked.in", tallies.get(i).unchecked(), names.get(i)));
      }
    }
    return new Totals(
        figures, unchecked.length() == 0 ? "" : TEXTS.get("unchecked", unchecked.toString()));
  }

  /** Only late rows are marked, so that they stand out. */
  @Override
  public Optional<Shade> shadeOf(int row) {
    return verdicts.stream().anyMatch(each -> each.codes()[row] == Verdicts.LATE)
        ? Optional.of(Shade.LATE)
        : Optional.empty();
  }

  @Override
  public Optional<Timeline> timeline(Progress progress) {
    return memo.get(
        new CheckTimeline(source, verdicts, List.copyOf(names), settings.lanes(), zone), progress);
  }

  private static List<SettingIssue> adviceOn(Rule rule, int index) {
    List<SettingIssue> advice = new ArrayList<>();
    if (rule.timesOfDay() || rule.start().readable() == 0 || rule.end().readable() == 0) {
      return advice;
    }
    if (rule.start().bareDates() != rule.end().bareDates()) {
      CheckPart field = rule.start().bareDates() ? CheckPart.START : CheckPart.END;
      advice.add(new SettingIssue(field.of(index), TEXTS.get("bareDates")));
    }
    IntSummaryStatistics early = rule.earlierEnds().summaryStatistics();
    if (early.getCount() > 0) {
      String first = rule.start().table().origins().of(early.getMin()).describe();
      advice.add(
          new SettingIssue(
              CheckPart.ALLOWED.of(index), TEXTS.get("earlyEnds", early.getCount(), first)));
    }
    return advice;
  }

  /** Each row once, with its first unreadable cell. */
  private static List<Problem> findBadRecords(Table checked, List<TimeField> fields) {
    List<Problem> problems = new ArrayList<>(checked.badRecords());
    List<TimeField> flawed = fields.stream().filter(field -> field.unreadable() > 0).toList();
    for (int row = 0; !flawed.isEmpty() && row < checked.rowCount(); row++) {
      for (TimeField field : flawed) {
        if (field.isUnreadable(row)) {
          problems.add(field.problemAt(row));
          break;
        }
      }
    }
    return List.copyOf(problems);
  }

  /** The table with its checked columns as they were understood. */
  private record WithTimes(Table table, List<TimeField> fields, Zone zone)
      implements Memo.Step<Table> {
    @Override
    public Table compute(Progress progress) {
      Table read = table.inZone(zone);
      for (TimeField field : fields) {
        read = read.withColumn(field.column(), field.cells());
      }
      return read;
    }
  }
}
