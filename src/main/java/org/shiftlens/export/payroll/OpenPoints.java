package org.shiftlens.export.payroll;

import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.shiftlens.attendance.accounts.Accounts;
import org.shiftlens.attendance.accounts.PayNotices;
import org.shiftlens.attendance.closed.PayLine;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.days.Figure;
import org.shiftlens.attendance.people.Departments;
import org.shiftlens.attendance.settings.Finding;
import org.shiftlens.attendance.totals.Listings;
import org.shiftlens.attendance.totals.PayRow;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.Millis;
import org.shiftlens.work.Progress;

/** What the user should know before hours go to payroll. None of it stops the file. */
record OpenPoints(
    Listings listings, List<YearMonth> months, List<PayRow> rows, Payees payees, long badRecords) {
  private static final Texts TEXTS = Texts.of(OpenPoints.class);

  List<String> all(Progress progress) {
    Accounts accounts = listings.accounts();
    List<String> points = new ArrayList<>();
    Departments departments = listings.departments();
    if (listings.people().length < listings.days().people().count()) {
      points.add(
          TEXTS.get("open.department", departments.label(departments.of(listings.people()[0]))));
    }
    for (Finding finding : List.of(Finding.INCOMPLETE, Finding.ABSENT)) {
      DayRows days = listings.days();
      long found =
          IntStream.range(0, days.size())
              .filter(row -> finding.isIn(days.counted(row)) && isInMonths(days.day(row)))
              .count();
      if (found > 0) {
        points.add(TEXTS.get("open." + finding, found));
      }
    }
    if (badRecords > 0) {
      points.add(TEXTS.get("open.badRecords", badRecords));
    }
    for (YearMonth month : months) {
      partOf(accounts, month)
          .map(DisplayText::range)
          .ifPresent(part -> points.add(TEXTS.get("open.part", DisplayText.month(month), part)));
    }
    PayNotices notices = accounts.pay().notices();
    notices.advice().forEach(advice -> points.add(advice.message()));
    notices
        .cutWeek()
        .filter(
            first ->
                months.contains(YearMonth.from(first))
                    || months.contains(YearMonth.from(first.plusDays(6))))
        .ifPresent(first -> points.add(PayNotices.describeCut(first)));
    name(points, "open.renamed", rows.stream().mapToInt(PayRow::holder).filter(payees::isRenamed));
    name(
        points,
        "open.deducted",
        IntStream.of(listings.people())
            .filter(
                person -> months.stream().anyMatch(month -> notices.hasDeduction(person, month))));
    if (accounts.faults().isEmpty()) {
      name(
          points, "open.overdrawn", rows.stream().filter(this::overdraws).mapToInt(PayRow::holder));
      accounts.differences(progress).months().stream()
          .filter(month -> !month.isAfter(months.get(months.size() - 1)))
          .forEach(month -> points.add(TEXTS.get("open.differences", DisplayText.month(month))));
    }
    return points;
  }

  /** What people's balances gain beyond their overtime. */
  long surplus() {
    DayRows days = listings.days();
    long[] gains = new long[listings.accounts().holders().count()];
    IntStream.range(0, days.size())
        .filter(row -> isInMonths(days.day(row)))
        .forEach(row -> gains[days.person(row)] += days.get(Figure.BALANCE, row));
    for (PayRow row : rows) {
      PayLine line = row.line();
      gains[row.holder()] -=
          (line.kind() == PayLine.Kind.SAVED_OVERTIME
                  ? line.hours()
                  : line.kind() == PayLine.Kind.PAID_OVERTIME ? line.offAccount() : Duration.ZERO)
              .toMillis();
    }
    return LongStream.of(gains).filter(gain -> gain > 0).sum();
  }

  private boolean isInMonths(int day) {
    return months.contains(YearMonth.from(LocalDate.ofEpochDay(day)));
  }

  /** The counted days of an open month, unless the rest is only a weekend. */
  static Optional<DateRange> partOf(Accounts accounts, YearMonth month) {
    DateRange whole = DateRange.of(month);
    boolean closed = accounts.settings().firstOpen().filter(month::isBefore).isPresent();
    return whole
        .within(accounts.period())
        .filter(
            part ->
                !closed
                    && IntStream.rangeClosed(whole.firstDay(), whole.lastDay())
                        .anyMatch(
                            day ->
                                (day < part.firstDay() || day > part.lastDay())
                                    && Millis.weekday(day) < DayOfWeek.SATURDAY.ordinal()));
  }

  private boolean overdraws(PayRow row) {
    return row.line().kind() == PayLine.Kind.PAYOUT
        && listings.accounts().of(row.holder()).in(row.month()).stream()
            .anyMatch(month -> month.time().closing() < 0);
  }

  private void name(List<String> points, String key, IntStream holders) {
    PayrollFaults.naming(key, holders.distinct().mapToObj(payees::label)).ifPresent(points::add);
  }
}
