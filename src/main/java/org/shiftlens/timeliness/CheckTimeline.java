package org.shiftlens.timeliness;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.shiftlens.records.RecordDays;
import org.shiftlens.records.RowSpans;
import org.shiftlens.schedule.Holidays;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Identifiers;
import org.shiftlens.table.RowGroups;
import org.shiftlens.table.Table;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Amount;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Millis;
import org.shiftlens.time.SpanList;
import org.shiftlens.time.Spans;
import org.shiftlens.time.Zone;
import org.shiftlens.timeline.Bars;
import org.shiftlens.timeline.Lane;
import org.shiftlens.timeline.Shade;
import org.shiftlens.timeline.Timeline;
import org.shiftlens.timeline.Track;
import org.shiftlens.work.Chunks;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Memory;
import org.shiftlens.work.Progress;

/**
 * The step that lays each start-to-end bar under its allowance, in a lane for each check and each
 * value of the lane columns. It gives nothing if no row has a start.
 *
 * <p>Times of day have no place among dates. They are drawn only if no check has dates.
 */
record CheckTimeline(
    Table table, List<Verdicts> verdicts, List<String> names, List<ColumnRef> columns, Zone zone)
    implements Memo.Step<Optional<Timeline>> {
  private static final Texts TEXTS = Texts.of(CheckTimeline.class);

  /** Without lane columns each row has a lane of its own, up to so many rows. */
  private static final int MOST_ROW_LANES = 20_000;

  private static final long BYTES_PER_ROW = 96;
  private static final long BYTES_PER_LANE = 768;

  @Override
  public Optional<Timeline> compute(Progress progress) {
    boolean undated = verdicts.stream().allMatch(each -> each.rule().timesOfDay());
    List<Integer> drawn =
        IntStream.range(0, verdicts.size())
            .filter(check -> undated || !verdicts.get(check).rule().timesOfDay())
            .boxed()
            .toList();
    Zone clock = undated ? Zone.UTC : zone;
    Optional<DateRange> days =
        drawn.stream()
            .flatMap(check -> daysOf(verdicts.get(check).rule(), clock).stream())
            .reduce(
                (a, b) ->
                    DateRange.ofDays(
                        Math.min(a.firstDay(), b.firstDay()), Math.max(a.lastDay(), b.lastDay())));
    if (days.isEmpty()) {
      return Optional.empty();
    }
    Subjects subjects = subjects();
    int laneCount = subjects.count() * drawn.size();
    if (!Memory.hasRoomFor(
        BYTES_PER_ROW * table.rowCount() * drawn.size() + BYTES_PER_LANE * laneCount)) {
      throw new Refusal(TEXTS.get("tooManyLanes", laneCount));
    }
    Lane[] lanes = new Lane[laneCount];
    for (int position = 0; position < drawn.size(); position++) {
      Progress part =
          progress.part((double) position / drawn.size(), (position + 1.0) / drawn.size());
      fill(lanes, drawn, position, subjects, part);
    }
    String title =
        columns.stream()
            .map(ref -> table.name(ref.indexIn(table)))
            .collect(Collectors.joining(" · "));
    return Optional.of(
        new Timeline(
            clock,
            undated ? TEXTS.get("undated") : title,
            new Track(Track.Kind.ALLOWED, table),
            new Track(Track.Kind.TAKEN, table),
            List.of(Shade.ON_TIME, Shade.LATE),
            List.of(lanes),
            Holidays.NONE,
            days.get(),
            new CheckLink(drawn.stream().map(verdicts::get).toList(), subjects.ofRow())));
  }

  /** Who or what the rows are about. */
  private record Subjects(int[] ofRow, int count, IntFunction<String> name) {}

  private Subjects subjects() {
    int rows = table.rowCount();
    if (columns.isEmpty() && rows <= MOST_ROW_LANES) {
      return new Subjects(
          IntStream.range(0, rows).toArray(),
          rows,
          row -> TEXTS.get("lane.row", Integer.toString(table.origins().of(row).row())));
    }
    Identifiers values = Identifiers.of(table, columns);
    int[] used =
        IntStream.range(0, values.count())
            .filter(value -> values.firstRow(0, value) >= 0)
            .toArray();
    String unnamed = TEXTS.get(columns.isEmpty() ? "lane.all" : "lane.empty");
    return new Subjects(
        Arrays.stream(values.groups(0))
            .parallel()
            .map(value -> Arrays.binarySearch(used, value))
            .toArray(),
        used.length,
        subject ->
            Optional.of(values.label(used[subject]))
                .filter(label -> !label.isEmpty())
                .orElse(unnamed));
  }

  private void fill(
      Lane[] lanes, List<Integer> drawn, int position, Subjects subjects, Progress progress) {
    Rule rule = verdicts.get(drawn.get(position)).rule();
    String detail = verdicts.size() == 1 ? "" : names.get(drawn.get(position));
    RowGroups rows =
        RowGroups.sorted(
            row -> rule.start().has(row) ? subjects.ofRow()[row] : -1,
            subjects.count(),
            rule.start().values(),
            progress.part(0, 0.3));
    Chunks.ofGroups(subjects.count())
        .run(
            progress.part(0.3, 1),
            (chunk, first, end) -> {
              for (int subject = first; subject < end; subject++) {
                lanes[subject * drawn.size() + position] =
                    lane(subjects.name().apply(subject), detail, rule, rows, subject);
              }
            });
  }

  /** A row that is still open shows only its allowance. */
  private static Lane lane(String name, String detail, Rule rule, RowGroups rows, int subject) {
    SpanList allowed = new SpanList();
    SpanList taken = new SpanList();
    SpanList onTime = new SpanList();
    SpanList late = new SpanList();
    SpanList bad = new SpanList();
    for (int at = rows.start(subject); at < rows.end(subject); at++) {
      int row = rows.row(at);
      long from = rule.from(row);
      long deadline = rule.deadline(row);
      allowed.add(from, deadline, row);
      if (rule.judges(row)) {
        long to = rule.to(row);
        taken.add(Math.min(from, to), Math.max(from, to), row);
        onTime.add(Math.min(from, to), Math.max(from, Math.min(to, deadline)), row);
        if (to > deadline) {
          late.add(deadline, to, row);
        }
      } else if (rule.end().isUnreadable(row)) {
        bad.add(from, from, row);
      }
    }
    Spans overdue = late.union();
    return new Lane(
        name,
        detail,
        Bars.of(allowed),
        Bars.of(taken),
        Map.of(Shade.ON_TIME, onTime.union().minus(overdue), Shade.LATE, overdue),
        bad.size() == 0 ? Bars.NONE : Bars.of(bad));
  }

  /** The days of most starts and of their deadlines and ends, without any mistyped year. */
  private Optional<DateRange> daysOf(Rule rule, Zone clock) {
    long[] from = rule.start().values();
    long[] known = new long[from.length];
    Arrays.setAll(known, row -> rule.start().has(row) ? from[row] : Millis.NONE);
    return RecordDays.of(new RowSpans(table, from, known, List.of()), clock)
        .map(days -> withEnds(days.main(), rule, clock));
  }

  private DateRange withEnds(DateRange starts, Rule rule, Zone clock) {
    long afterStarts = clock.startOf(starts.lastDay() + 1);
    long limit = new Amount(11, 0, 0).after(rule.allowed().after(afterStarts, clock), clock);
    long last = afterStarts - 1;
    for (int row = 0; row < table.rowCount(); row++) {
      if (rule.start().has(row) && rule.from(row) < afterStarts) {
        last = Math.max(last, rule.deadline(row));
        last = rule.judges(row) && rule.to(row) < limit ? Math.max(last, rule.to(row)) : last;
      }
    }
    return DateRange.ofDays(starts.firstDay(), clock.dayOf(last));
  }
}
