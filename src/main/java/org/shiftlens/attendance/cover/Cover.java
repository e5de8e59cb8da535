package org.shiftlens.attendance.cover;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.days.Figure;
import org.shiftlens.attendance.days.PersonTime;
import org.shiftlens.attendance.settings.ListBy;
import org.shiftlens.schedule.Flex;
import org.shiftlens.schedule.PlannedTime;
import org.shiftlens.settings.Choice;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.Column;
import org.shiftlens.table.InstantColumn;
import org.shiftlens.table.NumberColumn;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Bisection;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Spans;
import org.shiftlens.time.Zone;
import org.shiftlens.work.Progress;

/** Heads needed, planned and present, over the longest stretches in which none of them changes. */
public final class Cover {
  private static final Texts TEXTS = Texts.of(Cover.class);

  /** What is counted. */
  public enum Series implements Choice {
    NEEDED,
    PLANNED,
    PRESENT,
    PROPOSED
  }

  /** Heads against demand at one instant. */
  public record Level(int needed, int heads) {
    public int surplus() {
      return heads - needed;
    }
  }

  private final Demand demand;
  private final Zone zone;
  private final Set<Series> counted;
  private final long[][] changes;

  /** By group and series, the count from each change on. */
  private final int[][][] counts;

  public Cover(Demand demand, Zone zone, Map<Series, Heads> heads) {
    this.demand = demand;
    this.zone = zone;
    this.counted = Set.copyOf(heads.keySet());
    changes = new long[demand.groups().size()][];
    counts = new int[changes.length][][];
    Arrays.setAll(
        changes,
        group ->
            heads.values().stream()
                .flatMapToLong(each -> each.changes(group))
                .sorted()
                .distinct()
                .toArray());
    Arrays.setAll(
        counts,
        group -> {
          int[][] own = new int[Series.values().length][changes[group].length];
          heads.forEach(
              (series, steps) -> {
                for (int at = 0, count = 0; at < changes[group].length; at++) {
                  count += steps.step(group, changes[group][at]);
                  own[series.ordinal()][at] = count;
                }
              });
          return own;
        });
  }

  /** Of counted days. Of flexitime, only the core time is planned. */
  public static Cover of(DayRows days, Demand demand, Progress progress) {
    demand.places().refuseIfUnknown();
    DateRange period = days.period();
    Heads planned = new Heads(demand.groups().size());
    Heads present = new Heads(demand.groups().size());
    PersonTime time = days.timeAround(period.firstDay(), period.lastDay());
    for (int person : days.listed()) {
      progress.report((double) person / days.people().count());
      PlannedTime plan = time.load(person).plan();
      Spans onLeave = time.onLeave();
      for (int i = 0; i < plan.size(); i++) {
        int row = days.rowOf(person, plan.day(i));
        if (row >= 0
            && plan.hasTimes(i)
            && days.get(Figure.LEAVE, row) < days.get(Figure.PLANNED, row)) {
          int group = demand.places().planned(person, plan.day(i), plan.row(i));
          Flex flex = plan.flex(i);
          onLeave.uncovered(
              flex == null ? plan.ownFrom(i) : Math.max(plan.ownFrom(i), flex.coreFrom()),
              flex == null ? plan.to(i) : flex.coreTo(),
              (from, to) -> planned.add(group, from, to, 1));
        }
      }
      long reach = Long.MIN_VALUE;
      for (int i = 0; i < time.records().size(); i++) {
        if (days.inPeriod(time.dayOfRecord(i))) {
          present.add(
              demand.places().present(person, time, i),
              Math.max(reach, time.from(i)),
              time.to(i),
              1);
          reach = Math.max(reach, time.to(i));
        }
      }
    }
    return new Cover(
        demand,
        days.workforce().zone(),
        Map.of(
            Series.NEEDED,
            demand.needed(days.workforce().corePeriod()),
            Series.PLANNED,
            planned,
            Series.PRESENT,
            present));
  }

  public Demand demand() {
    return demand;
  }

  /** Within a span, the greatest lack; failing one, the greatest surplus. */
  public Level worst(Series series, int group, long from, long to) {
    long[] own = changes[group];
    Level worst = null;
    for (int at = Bisection.first(0, own.length, index -> own[index] > from) - 1;
        at < own.length && (at < 0 || own[at] < to);
        at++) {
      Level level =
          at < 0
              ? new Level(0, 0)
              : new Level(count(Series.NEEDED, group, at), count(series, group, at));
      if (worst == null
          || (level.surplus() < 0
              ? level.surplus() < worst.surplus()
              : worst.surplus() >= 0 && level.surplus() > worst.surplus())) {
        worst = level;
      }
    }
    return Objects.requireNonNull(worst);
  }

  /** The hours of work that are lacking, all groups together. */
  public long shortOf(Series series) {
    return beyond(Series.NEEDED, series);
  }

  public long over(Series series) {
    return beyond(series, Series.NEEDED);
  }

  /** A row for each stretch in which any count is not 0. What was not counted is empty. */
  public Table table() {
    IntList groups = new IntArrayList();
    IntList stretches = new IntArrayList();
    for (int group = 0; group < changes.length; group++) {
      for (int at = 0; at + 1 < changes[group].length; at++) {
        if (hasAnybody(group, at)) {
          groups.add(group);
          stretches.add(at);
        }
      }
    }
    int size = groups.size();
    Table.Builder table = new Table.Builder(ListBy.COVER.label());
    if (!demand.title().isEmpty()) {
      table.add(
          demand.title(),
          new CodedColumn(
              groups.toIntArray(), demand.groups().stream().map(Cell::ofText).toList()));
    }
    IntFunction<Column> instants =
        later ->
            new InstantColumn(
                IntStream.range(0, size)
                    .mapToLong(row -> changes[groups.getInt(row)][stretches.getInt(row) + later])
                    .toArray(),
                zone);
    table.add(TEXTS.get("from"), instants.apply(0)).add(TEXTS.get("to"), instants.apply(1));
    for (Series series : Series.values()) {
      double[] heads = new double[size];
      Arrays.setAll(
          heads,
          row ->
              counted.contains(series)
                  ? count(series, groups.getInt(row), stretches.getInt(row))
                  : Double.NaN);
      if (series != Series.PROPOSED || counted.contains(series)) {
        table.add(series, new NumberColumn(heads));
      }
    }
    return table.build();
  }

  private boolean hasAnybody(int group, int at) {
    return Stream.of(counts[group]).anyMatch(series -> series[at] != 0);
  }

  private int count(Series series, int group, int at) {
    return counts[group][series.ordinal()][at];
  }

  private long beyond(Series more, Series fewer) {
    long sum = 0;
    for (int group = 0; group < changes.length && demand.names(group); group++) {
      for (int at = 0; at + 1 < changes[group].length; at++) {
        sum +=
            Math.max(0, count(more, group, at) - count(fewer, group, at))
                * (changes[group][at + 1] - changes[group][at]);
      }
    }
    return sum;
  }
}
