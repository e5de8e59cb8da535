package org.shiftlens.attendance.days;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.shiftlens.records.kinds.TimeKind;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Millis;
import org.shiftlens.time.SpanList;
import org.shiftlens.time.Spans;
import org.shiftlens.time.Zone;

/** Holds one person's planned shifts to the rules, as if they were worked. Made to be reused. */
public final class PlanCheck {
  /** Two days' shifts that follow closely and are longer together are two, with too little rest. */
  private static final long LONGEST_JOINED = 12 * Millis.HOUR;

  /**
   * A working day.
   *
   * @param night its time within the night hours
   */
  public record Shift(int day, long night) {}

  private final DayRows.Count request;
  private final Ledger ledger;
  private final Shifts shifts;
  private final SpecialHours special;
  private final RuleCheck ruleCheck;
  private final BreakCutter cutter = new BreakCutter();
  private final SpanList planned = new SpanList();
  private final SpanList work = new SpanList();
  private final SpanList breaks = new SpanList();
  private final LongArrayList nights = new LongArrayList();

  /** The days hold the request's period and all shifts that will be added. */
  public PlanCheck(DayRows.Count request, DateRange days) {
    this.request = request;
    ledger = new Ledger(days);
    shifts = new Shifts(request.rules().shortestBreak().toMillis());
    special = new SpecialHours(request.workforce().sheet().schedule(), request.counting());
    ruleCheck = new RuleCheck(request, shifts, () -> work, ledger);
  }

  public void clear() {
    ledger.clear();
    shifts.clear();
    planned.clear();
    work.clear();
    breaks.clear();
    nights.clear();
  }

  /** Adds time that starts no earlier than the last ended, with its unpaid break. */
  public void addWork(long from, long to, int day, long unpaid) {
    int last = shifts.size() - 1;
    Zone zone = request.workforce().zone();
    if (last >= 0
        && shifts.day(last) != day
        && to - shifts.start(last) > LONGEST_JOINED
        && !(from == shifts.end(last) && from == zone.startOf(day))) {
      shifts.begin(from, to, day, unpaid);
    } else {
      shifts.add(from, to, day, unpaid);
    }
    ledger.add(Figure.WORKED, day, to - from - unpaid);
    long before = ledger.get(Figure.NIGHT, day);
    special.book(from, to, day, -1, ledger);
    nights.size(shifts.size());
    nights.set(
        shifts.size() - 1,
        nights.getLong(shifts.size() - 1) + ledger.get(Figure.NIGHT, day) - before);
    planned.add(from, to, day);
    if (unpaid > 0) {
      cutter.cut(planned, planned.size() - 1, planned.size(), unpaid, new Spans(0), work, breaks);
    } else {
      work.add(from, to, day);
    }
  }

  public void addLeave(int day, TimeKind kind, long length) {
    ledger.add(Figure.LEAVE, day, length);
    ledger.add(Figure.FROM_ACCOUNT, day, kind == TimeKind.ACCOUNT ? length : 0);
  }

  /** Call it once, when all is added. Gives the rules that are broken within the period, by day. */
  public List<Detail.OfFinding> run() {
    for (int shift = 0; shift < shifts.size(); shift++) {
      ledger.take(Figure.WORKED, shifts.day(shift), shifts.shortfall(shift, request.deducted()));
    }
    if (request.rules().checksAnything()) {
      ruleCheck.run();
    }
    return ledger.details().stream()
        .map(Detail.OfFinding.class::cast)
        .filter(found -> inPeriod(found.day()))
        .sorted(Comparator.comparingInt(Detail::day))
        .toList();
  }

  /** Work without unpaid breaks, or leave. */
  public long hours(Figure figure, int day) {
    return ledger.get(figure, day);
  }

  /** Those of the period, in order. */
  public List<Shift> shifts() {
    return IntStream.range(0, shifts.size())
        .filter(shift -> inPeriod(shifts.day(shift)))
        .mapToObj(shift -> new Shift(shifts.day(shift), nights.getLong(shift)))
        .toList();
  }

  private boolean inPeriod(int day) {
    return request.period().holds(day);
  }
}
