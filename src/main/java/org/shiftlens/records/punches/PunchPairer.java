package org.shiftlens.records.punches;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.records.RowSpans;
import org.shiftlens.records.Timesheet;
import org.shiftlens.records.punches.PairedLog.Completed;
import org.shiftlens.records.punches.PairedLog.Planner;
import org.shiftlens.records.punches.PairedLog.Supplied;
import org.shiftlens.schedule.PlannedTime;
import org.shiftlens.table.InstantColumn;
import org.shiftlens.table.Notices;
import org.shiftlens.table.Problem;
import org.shiftlens.table.Table;
import org.shiftlens.table.rows.RowGroups;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Zone;
import org.shiftlens.work.Chunks;
import org.shiftlens.work.Progress;

/** Pairs the punches of a log, person by person. It never makes up a time. */
public final class PunchPairer {
  private static final Texts TEXTS = Texts.of(PunchPairer.class);

  /** What became of a punch. */
  private enum Fate {
    /** It could not be read, or the user struck it out. */
    LEFT_OUT,
    IN,
    OUT,
    REPEAT,
    BETWEEN,
    CUT,
    LONE
  }

  private final RowSpans punches;
  private final PunchLog log;
  private final int column;
  private final Zone zone;
  private final RowGroups byPerson;
  private final Directions directions;
  private final DateRange days;
  private final long[] from;
  private final long[] to;
  private final byte[] fates;
  private final Queue<Completed> completed = new ConcurrentLinkedQueue<>();
  private final Queue<Supplied> lastPunches = new ConcurrentLinkedQueue<>();
  private final Queue<Completed> cutShifts = new ConcurrentLinkedQueue<>();

  /** Takes a log that is read but not paired, and each person's rows in order of time. */
  public PunchPairer(Timesheet sheet, RowGroups byPerson) {
    this.punches = sheet.records();
    this.log = Objects.requireNonNull(sheet.recordColumns().punches());
    this.column =
        Objects.requireNonNull(sheet.recordColumns().span().from()).indexIn(punches.table());
    this.zone = sheet.zone();
    this.byPerson = byPerson;
    this.directions = new DirectionSearch(punches, sheet.recordColumns(), byPerson).find();
    this.days = sheet.days() == null ? DateRange.ofDays(0, 0) : sheet.days().main();
    this.from = punches.from().clone();
    this.to = new long[punches.count()];
    this.fates = new byte[punches.count()];
    Arrays.fill(to, Millis.NONE);
  }

  public PairedLog pair(Supplier<Planner> planners, List<Supplied> supplied, Progress progress) {
    Map<Integer, List<Supplied>> suppliedOfPerson =
        supplied.stream().collect(Collectors.groupingBy(Supplied::person));
    Chunks.ofGroups(byPerson.groupCount())
        .run(
            progress,
            (chunk, first, end) -> {
              Pass pass = new Pass(planners.get());
              for (int person = first; person < end; person++) {
                pass.pair(person, suppliedOfPerson.getOrDefault(person, List.of()));
              }
            });
    return collect();
  }

  private PairedLog collect() {
    List<Problem> bad = new ArrayList<>(punches.badRecords());
    Notices repeats = new Notices();
    Notices between = new Notices();
    Notices cut = new Notices();
    Map<Direction, String> reasons = new EnumMap<>(Direction.class);
    for (int each = 0; each < fates.length; each++) {
      int row = each;
      if (fates[row] == Fate.LONE.ordinal()) {
        String reason =
            reasons.computeIfAbsent(directions.of(row), direction -> TEXTS.of(direction, "lone"));
        bad.add(Problem.badRecord(punches.table(), row, column, reason));
      } else if (fates[row] == Fate.REPEAT.ordinal()) {
        repeats.add(() -> notice(row, Fate.REPEAT));
      } else if (fates[row] == Fate.BETWEEN.ordinal()) {
        between.add(() -> notice(row, Fate.BETWEEN));
      } else if (fates[row] == Fate.CUT.ordinal()) {
        cut.add(() -> notice(row, Fate.CUT));
      }
    }
    Table log = punches.table();
    Table table =
        new Table.Builder(log.origins(), log.problems())
            .addAll(log)
            .add(TEXTS.get("clockedOut"), new InstantColumn(to, zone))
            .build();
    return new PairedLog(
        new RowSpans(table, from, to, List.copyOf(bad)),
        completed.stream()
            .sorted(Comparator.comparingInt(Completed::person).thenComparingLong(Completed::from))
            .toList(),
        List.copyOf(cutShifts),
        lastPunches.stream().collect(Collectors.groupingBy(Supplied::person)),
        Stream.of(cut, repeats, between).flatMap(notices -> notices.list().stream()).toList(),
        directions);
  }

  private Problem notice(int row, Fate fate) {
    return Problem.notice(punches.table(), row, column, TEXTS.of(fate));
  }

  /** One thread's work. A punch is known by its row, a supplied one by its index's complement. */
  private final class Pass implements Punches.Fates {
    private final Planner planner;
    private final PlannedTime plan = new PlannedTime();
    private final Punches own = new Punches(log, days, zone, plan, this::direction, this);
    private List<Supplied> supplied = List.of();
    private int person;

    Pass(Planner planner) {
      this.planner = planner;
    }

    void pair(int person, List<Supplied> supplied) {
      this.person = person;
      this.supplied = supplied;
      plan.clear();
      int planned = Integer.MIN_VALUE;
      for (int at = byPerson.start(person); at < byPerson.end(person); at++) {
        int row = byPerson.row(at);
        if (punches.isGood(row)) {
          own.add(time(row), row);
          int day = zone.dayOf(time(row));
          for (int near = Math.max(planned + 1, day - 1); near <= day + 1; near++) {
            planner.addDay(row, near, plan);
            planned = near;
          }
        }
      }
      for (int index = 0; index < supplied.size(); index++) {
        if (!isInLog(supplied.get(index))) {
          own.add(time(~index), ~index);
        }
      }
      own.pair();
    }

    /** Once the source itself has been mended, its own punch counts. */
    private boolean isInLog(Supplied punch) {
      return IntStream.range(byPerson.start(person), byPerson.end(person))
          .map(byPerson::row)
          .anyMatch(
              row ->
                  punches.isGood(row)
                      && Math.abs(time(row) - punch.time()) <= log.repeatWithin().toMillis()
                      && !Punches.opposite(direction(row), punch.direction()));
    }

    @Override
    public void paired(int in, int out) {
      settle(in, Fate.IN);
      settle(out, Fate.OUT);
      if (in >= 0 && out >= 0) {
        from[in] = time(in);
        to[in] = time(out);
      } else {
        completed.add(new Completed(person, time(in), time(out), Math.max(-1, Math.max(in, out))));
      }
    }

    @Override
    public void repeated(int id) {
      settle(id, Fate.REPEAT);
    }

    @Override
    public void between(int id) {
      settle(id, Fate.BETWEEN);
    }

    @Override
    public void cut(int id) {
      // Those of the log's first morning end a shift.
      if (id >= 0 && time(id) >= zone.startOf(days.lastDay() + 1) - Millis.DAY * 3 / 2) {
        lastPunches.add(new Supplied(person, time(id), direction(id)));
      }
      settle(id, Fate.CUT);
    }

    @Override
    public void cutShift(long start, long end) {
      cutShifts.add(new Completed(person, start, end, -1));
    }

    @Override
    public void lone(int id) {
      settle(id, Fate.LONE);
    }

    private void settle(int id, Fate fate) {
      if (id >= 0) {
        fates[id] = (byte) fate.ordinal();
        from[id] = fate == Fate.LONE ? time(id) : Millis.NONE;
      }
    }

    private long time(int id) {
      return id >= 0 ? punches.from()[id] : supplied.get(~id).time();
    }

    private Direction direction(int id) {
      return id >= 0 ? directions.of(id) : supplied.get(~id).direction();
    }
  }
}
