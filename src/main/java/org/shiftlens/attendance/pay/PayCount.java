package org.shiftlens.attendance.pay;

import java.util.List;
import java.util.stream.IntStream;
import org.shiftlens.attendance.closed.WorkDay;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.pay.rules.PayRule;
import org.shiftlens.attendance.people.Departments;
import org.shiftlens.schedule.Weekdays;
import org.shiftlens.time.DateRange;

/** The rules of pay, made ready for some counted days. Any thread may ask for a person. */
public final class PayCount {
  private final DayRows days;
  private final Departments departments;
  private final PaySettings settings;
  private final DateRange weeks;
  private final List<List<RuleTime>> ofDepartment;
  private final Dues dues;
  private final int[] holidays;

  /** Nothing is known of the days before {@code firstRecorded}. */
  public PayCount(
      DayRows days,
      Departments departments,
      List<PayRule> rules,
      PaySettings settings,
      int firstRecorded) {
    this.days = days;
    this.departments = departments;
    this.settings = settings;
    DateRange period = days.period();
    this.weeks =
        DateRange.ofDays(
            Weekdays.startOfWeek(period.firstDay(), days.weekStart()),
            Weekdays.startOfWeek(period.lastDay(), days.weekStart()) + 6);
    List<RuleTime> times =
        rules.stream().map(rule -> new RuleTime(rule, days.workforce(), weeks)).toList();
    this.ofDepartment =
        IntStream.range(0, departments.count())
            .mapToObj(
                department ->
                    times.stream()
                        .filter(time -> time.rule().isFor(departments.setting(department)))
                        .toList())
            .toList();
    this.dues = new Dues(days, firstRecorded);
    this.holidays = dues.holidays();
  }

  /** {@code stored} are the days of closed months that the run's records lack. */
  public PersonPay of(int person, List<WorkDay> stored) {
    return new PersonPay(this, person, ofDepartment.get(departments.of(person)), stored);
  }

  DayRows days() {
    return days;
  }

  PaySettings settings() {
    return settings;
  }

  /** The whole weeks that hold the period. */
  DateRange weeks() {
    return weeks;
  }

  Dues dues() {
    return dues;
  }

  int[] holidays() {
    return holidays;
  }
}
