package org.shiftlens.timeliness;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.records.RecordDays;
import org.shiftlens.schedule.Holidays;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.table.rows.Identifiers;
import org.shiftlens.table.rows.RowGroups;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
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
 * <p>Times of day are drawn on the row's date, if the table has just one column of dates. Otherwise
 * they have no place among dates, and are drawn only if no check has any.
 */
record CheckTimeline(
    Table table, List<Verdicts> verdicts, List<String> names, List<ColumnRef> columns, Zone zone)
    implements Memo.Step<Optional<Timeline>> {
  private static final Texts TEXTS = Texts.of(CheckTimeline.class);

  /** Without lane columns each row has a lane of its own, up to so many rows. */
  private static final int MOST_ROW_LANES = 20_000;

  /** An end that is later than this probably has a mistyped year, and does not widen the view. */
  private static final long LATEST_IN_VIEW = 300 * Millis.DAY;

  private static final long BYTES_PER_ROW = 96;
  private static final long BYTES_PER_LANE = 768;

  /** Who or what the rows are about. */
  private record Subjects(int[] ofRow, int count, IntFunction<String> name) {}

  @Override
  public Optional<Timeline> compute(Progress progress) {
    TimeField dates =
        verdicts.stream().anyMatch(each -> each.rule().timesOfDay()) ? onlyDates() : null;
    boolean undated = dates == null && verdicts.stream().allMatch(each -> each.rule().timesOfDay());
    Zone clock = undated ? Zone.UTC : zone;
    List<PlacedCheck> drawn = new ArrayList<>();
    for (int check = 0; check < verdicts.size(); check++) {
      boolean timesOfDay = verdicts.get(check).rule().timesOfDay();
      if (!timesOfDay || undated || dates != null) {
        String name = verdicts.size() == 1 ? "" : names.get(check);
        drawn.add(new PlacedCheck(name, verdicts.get(check), timesOfDay ? dates : null, clock));
      }
    }
    Subjects subjects = subjects();
    int laneCount = subjects.count() * drawn.size();
    if (!Memory.hasRoomFor(
        BYTES_PER_ROW * table.rowCount() * drawn.size() + BYTES_PER_LANE * laneCount)) {
      throw new Refusal(TEXTS.get("tooManyBars", table.rowCount(), laneCount));
    }
    Lane[] lanes = new Lane[laneCount];
    List<DateRange> days = new ArrayList<>();
    for (int position = 0; position < drawn.size(); position++) {
      PlacedCheck check = drawn.get(position);
      long[] starts = new long[table.rowCount()];
      Arrays.parallelSetAll(starts, check::from);
      daysOf(check, starts).ifPresent(days::add);
      Lane[] own =
          lanesOf(
              check,
              starts,
              subjects,
              progress.part((double) position / drawn.size(), (position + 1.0) / drawn.size()));
      for (int subject = 0; subject < own.length; subject++) {
        lanes[subject * drawn.size() + position] = own[subject];
      }
    }
    String title = undated ? TEXTS.get("undated") : table.titleOf(columns);
    return days.stream()
        .reduce(
            (a, b) ->
                DateRange.ofDays(
                    Math.min(a.firstDay(), b.firstDay()), Math.max(a.lastDay(), b.lastDay())))
        .map(
            all ->
                new Timeline(
                    clock,
                    title,
                    new Track(Track.Kind.ALLOWED, table),
                    new Track(Track.Kind.TAKEN, table),
                    List.of(Shade.ON_TIME, Shade.LATE),
                    List.of(lanes),
                    Holidays.NONE,
                    all,
                    new CheckLink(drawn, subjects.ofRow())));
  }

  private @Nullable TimeField onlyDates() {
    List<ColumnRef> dates = TimeField.columnsOf(table, false);
    return dates.size() == 1
        ? new TimeField.Read(table, dates.get(0).indexIn(table), zone).compute(Progress.NONE)
        : null;
  }

  private Subjects subjects() {
    int rows = table.rowCount();
    if (columns.isEmpty() && rows <= MOST_ROW_LANES) {
      return new Subjects(
          IntStream.range(0, rows).toArray(),
          rows,
          row -> TEXTS.get("lane.row", Integer.toString(table.origins().of(row).row())));
    }
    Identifiers values = Identifiers.of(table, columns);
    int[] used = values.groupsOn(0).toArray();
    String unnamed = TEXTS.get(columns.isEmpty() ? "lane.all" : "lane.empty");
    return new Subjects(
        Arrays.stream(values.groups(0))
            .parallel()
            .map(value -> Arrays.binarySearch(used, value))
            .toArray(),
        used.length,
        subject -> values.label(used[subject], unnamed));
  }

  private static Lane[] lanesOf(
      PlacedCheck check, long[] starts, Subjects subjects, Progress progress) {
    RowGroups rows =
        RowGroups.of(
            starts.length,
            row -> starts[row] == Millis.NONE ? -1 : subjects.ofRow()[row],
            subjects.count());
    Lane[] lanes = new Lane[subjects.count()];
    Chunks.each(
        lanes.length,
        progress,
        subject ->
            lanes[subject] = lane(subjects.name().apply(subject), check, rows.rowsOf(subject)));
    return lanes;
  }

  /** A row that is still open shows only its allowance. */
  private static Lane lane(String name, PlacedCheck check, int[] rows) {
    SpanList allowed = new SpanList();
    SpanList taken = new SpanList();
    SpanList late = new SpanList();
    SpanList bad = new SpanList();
    for (int row : rows) {
      long from = check.from(row);
      long deadline = check.deadline(row);
      allowed.add(from, deadline, row);
      if (check.rule().judges(row)) {
        long to = check.to(row);
        taken.add(Math.min(from, to), Math.max(from, to), row);
        if (to > deadline) {
          late.add(deadline, to, row);
        }
      } else if (check.rule().end().isUnreadable(row)) {
        bad.add(from, from, row);
      }
    }
    Spans overdue = late.union();
    return new Lane(
        name,
        check.name(),
        Bars.of(allowed),
        Bars.of(taken),
        Map.of(Shade.ON_TIME, taken.union().minus(overdue), Shade.LATE, overdue),
        Bars.of(bad));
  }

  /** The days of most starts and of their deadlines and ends, without any mistyped year. */
  private Optional<DateRange> daysOf(PlacedCheck check, long[] starts) {
    return RecordDays.ofStarts(table, starts, check.zone())
        .map(days -> withEnds(days.main(), check, starts));
  }

  private static DateRange withEnds(DateRange main, PlacedCheck check, long[] starts) {
    long afterStarts = check.zone().startOf(main.lastDay() + 1);
    long last = afterStarts - 1;
    for (int row = 0; row < starts.length; row++) {
      if (starts[row] != Millis.NONE && starts[row] < afterStarts) {
        long deadline = check.deadline(row);
        long late = check.to(row) - deadline;
        last = Math.max(last, deadline + (late > 0 && late < LATEST_IN_VIEW ? late : 0));
      }
    }
    return DateRange.ofDays(main.firstDay(), check.zone().dayOf(last));
  }
}
