package org.shiftlens.attendance.accounts;

import java.time.YearMonth;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.analysis.ChosenRows;
import org.shiftlens.attendance.closed.ClosedMonth;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.days.Figure;
import org.shiftlens.attendance.people.FirstFew;
import org.shiftlens.attendance.settings.Booking;
import org.shiftlens.attendance.settings.Finding;
import org.shiftlens.records.RowSpans;
import org.shiftlens.records.punches.PairedLog;
import org.shiftlens.table.Place;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Zone;
import org.shiftlens.work.Progress;

/** Looks for whatever would make a closed month's figures wrong. */
final class Doubts {
  private static final Texts TEXTS = Texts.of(Doubts.class);
  private static final int MOST_NAMED = 4;

  private final Accounts accounts;
  private final DayRows days;
  private final YearMonth month;
  private final DateRange whole;
  private final DateRange core;
  private final List<Doubt> found = new ArrayList<>();

  Doubts(Accounts accounts, YearMonth month) {
    this.accounts = accounts;
    this.days = accounts.days();
    this.month = month;
    this.whole = DateRange.of(month);
    this.core = days.workforce().corePeriod();
  }

  int openFindings() {
    return rows(days).map(row -> Integer.bitCount(days.open(row))).sum();
  }

  List<Doubt> all(Progress progress) {
    note(Doubt.Kind.FINDINGS, openFindings(), List.of());
    note(Doubt.Kind.BAD_RECORDS, badRecords(), List.of());
    BitSet uncounted = uncountedDays(progress.part(0, 0.5));
    BitSet unrecorded = unrecordedDays();
    note(Doubt.Kind.PERIOD, uncounted.cardinality(), stretches(uncounted));
    note(Doubt.Kind.DAYS, unrecorded.cardinality(), stretches(unrecorded));
    note(Doubt.Kind.NIGHTS, cutNights(), List.of());
    if (accounts.settings().closed().isEmpty() && core.firstDay() < whole.firstDay()) {
      DateRange earlier = DateRange.ofDays(core.firstDay(), whole.firstDay() - 1);
      note(Doubt.Kind.EARLIER, 1, List.of(DisplayText.range(earlier)));
    }
    List<String> gone = gone();
    note(Doubt.Kind.PEOPLE, gone.size(), gone);
    List<Booking> strays = accounts.bookings().of(-1, month);
    note(
        Doubt.Kind.BOOKINGS,
        strays.size(),
        strays.stream().map(booking -> String.join(" ", booking.person())).distinct().toList());
    List<YearMonth> differing = accounts.differences(progress.part(0.5, 1)).months();
    note(
        Doubt.Kind.DIFFERENCES,
        differing.size(),
        differing.stream().map(DisplayText::month).toList());
    return List.copyOf(found);
  }

  /** Without those of the period's other months. One dated outside the period may be mistyped. */
  private long badRecords() {
    RowSpans records = days.workforce().sheet().records();
    Zone zone = days.workforce().zone();
    Set<Place> elsewhere =
        IntStream.range(0, records.count())
            .filter(row -> !records.isGood(row) && records.from()[row] != Millis.NONE)
            .filter(
                row -> {
                  int day = zone.dayOf(records.from()[row]);
                  DateRange own = DateRange.ofDays(day, day);
                  return core.holds(own) && !whole.holds(own);
                })
            .mapToObj(records.table().origins()::of)
            .collect(Collectors.toSet());
    return days.workforce().badRecords().stream()
        .filter(problem -> !elsewhere.contains(problem.place()))
        .count();
  }

  private void note(Doubt.Kind kind, long count, List<String> named) {
    if (count > 0) {
      found.add(new Doubt(kind, TEXTS.get("doubt." + kind, count, FirstFew.of(named, MOST_NAMED))));
    }
  }

  /**
   * The days outside the period that would change anybody's figures. Days off and paid leave do
   * not.
   */
  private BitSet uncountedDays(Progress progress) {
    BitSet uncounted = new BitSet();
    if (!core.holds(whole)) {
      DayRows all = days.over(whole, progress);
      rows(all)
          .filter(row -> all.day(row) < core.firstDay() || all.day(row) > core.lastDay())
          .filter(
              row -> {
                int counted = days.rowOf(all.person(row), all.day(row));
                return Stream.of(Figure.BALANCE, Figure.WORKED)
                    .anyMatch(
                        figure ->
                            all.get(figure, row) != (counted < 0 ? 0 : days.get(figure, counted)));
              })
          .forEach(row -> uncounted.set(all.day(row) - whole.firstDay()));
    }
    return uncounted;
  }

  /**
   * The days on which time is missing and nobody at all has a record, as when a week's file is
   * missing.
   */
  private BitSet unrecordedDays() {
    BitSet missing =
        ChosenRows.setOf(
            rows(days)
                .filter(row -> days.get(Figure.MISSING, row) > 0)
                .map(row -> days.day(row) - whole.firstDay()));
    rows(days)
        .filter(
            row -> days.get(Figure.WORKED, row) > 0 || Finding.INCOMPLETE.isIn(days.findings(row)))
        .forEach(row -> missing.clear(days.day(row) - whole.firstDay()));
    return missing;
  }

  /** The shifts that start in the month and of which the log holds only one end. */
  private long cutNights() {
    PairedLog log = days.workforce().worked().paired();
    Zone zone = days.workforce().zone();
    return log == null
        ? 0
        : log.cutShifts().stream()
            .mapToInt(shift -> zone.dayOf(shift.from()))
            .filter(day -> whole.holds(day))
            .count();
  }

  /** Those who had planned time in the month before and whom no table names any more. */
  private List<String> gone() {
    List<ClosedMonth> closed = accounts.settings().closed();
    Holders holders = accounts.holders();
    return closed.isEmpty()
        ? List.of()
        : closed.get(closed.size() - 1).people().stream()
            .filter(
                account ->
                    account.facts().total(Figure.PLANNED) + account.facts().total(Figure.WORKED) > 0
                        && !holders.isPresent(holders.find(account.person())))
            .map(account -> String.join(" ", account.person()))
            .toList();
  }

  private IntStream rows(DayRows of) {
    return IntStream.range(0, of.people().count()).flatMap(person -> of.rows(person, whole));
  }

  private List<String> stretches(BitSet ofMonth) {
    List<String> stretches = new ArrayList<>();
    for (int first = ofMonth.nextSetBit(0);
        first >= 0;
        first = ofMonth.nextSetBit(ofMonth.nextClearBit(first))) {
      DateRange range =
          DateRange.ofDays(
              whole.firstDay() + first, whole.firstDay() + ofMonth.nextClearBit(first) - 1);
      stretches.add(
          range.dayCount() == 1 ? DisplayText.date(range.first()) : DisplayText.range(range));
    }
    return stretches;
  }
}
