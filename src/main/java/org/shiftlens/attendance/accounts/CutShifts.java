package org.shiftlens.attendance.accounts;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.shiftlens.attendance.closed.UnfinishedShift;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.days.Figure;
import org.shiftlens.records.punches.PairedLog;
import org.shiftlens.time.DateRange;
import org.shiftlens.work.Progress;

/** Hands a shift that the end of a month's log cuts in half on to the next month's. */
final class CutShifts {
  private CutShifts() {}

  /** What is stored of it when the month is closed; at most one. */
  static List<UnfinishedShift> of(DayRows days, int holder, YearMonth month) {
    PairedLog log = days.workforce().worked().paired();
    List<PairedLog.Supplied> punches =
        log == null ? List.of() : log.lastPunches().getOrDefault(holder, List.of());
    if (punches.isEmpty()) {
      return List.of();
    }
    LocalDate day = LocalDate.ofEpochDay(days.workforce().zone().dayOf(punches.get(0).time()));
    return !YearMonth.from(day).equals(month)
        ? List.of()
        : List.of(
            new UnfinishedShift(
                day,
                Duration.ofMillis(due(new OwnDays(days, holder, month, month), day)),
                punches.stream()
                    .map(
                        punch ->
                            new UnfinishedShift.Punch(
                                Instant.ofEpochMilli(punch.time()), punch.direction()))
                    .toList()));
  }

  /** The days of the stored shifts that this run may complete, each counted by itself. */
  static Map<LocalDate, DayRows> days(Accounts accounts, Progress progress) {
    return accounts.settings().closed().stream()
        .filter(
            closed ->
                DateRange.of(closed.month().plusMonths(1)).within(accounts.period()).isPresent())
        .flatMap(closed -> closed.people().stream())
        .flatMap(account -> account.unfinished().stream())
        .map(UnfinishedShift::day)
        .distinct()
        .collect(
            Collectors.toMap(
                day -> day, day -> accounts.days().over(new DateRange(day, day), progress)));
  }

  /** The time that had to be worked on a day for its balance to be zero. */
  static long due(OwnDays own, LocalDate day) {
    DateRange range = new DateRange(day, day);
    return own.total(Figure.WORKED, range)
        - own.total(Figure.NOT_COUNTED, range)
        - own.total(Figure.BALANCE, range);
  }
}
