package org.shiftlens.attendance.accounts;

import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.pay.PayField;
import org.shiftlens.attendance.pay.Payout;
import org.shiftlens.attendance.pay.rules.PayRule;
import org.shiftlens.attendance.people.Departments;
import org.shiftlens.schedule.Weekdays;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.Slot;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.DisplayText;

/** What makes pay other than the user may expect. */
public final class PayNotices {
  private static final Texts TEXTS = Texts.of(PayNotices.class);

  private final Accounts accounts;
  private final List<PayRule> rules;
  private final Departments departments;

  /** By holder; those of strangers are holder -1's. */
  private final Map<Integer, List<Payout>> payouts;

  PayNotices(
      Accounts accounts,
      List<PayRule> rules,
      Departments departments,
      Map<Integer, List<Payout>> payouts) {
    this.accounts = accounts;
    this.rules = rules;
    this.departments = departments;
    this.payouts = payouts;
  }

  /**
   * The first day of the records, if a rule needs earlier days of that week which nothing holds.
   */
  public Optional<LocalDate> cutWeek() {
    if (rules.stream().noneMatch(PayRule::looksBack)) {
      return Optional.empty();
    }
    DayRows days = accounts.days();
    int first = accounts.pay().recorded().first();
    int weekStart = Weekdays.startOfWeek(first, days.weekStart());
    boolean handedOn =
        accounts.settings().closed().stream()
            .filter(
                month ->
                    DateRange.of(month.month()).lastDay() >= weekStart
                        && DateRange.of(month.month()).firstDay() < first)
            .anyMatch(
                month ->
                    month.people().stream()
                        .anyMatch(account -> !account.facts().lastWeek().isEmpty()));
    boolean counts =
        first <= days.period().lastDay()
            && weekStart + 7L
                > Math.max(
                    days.period().firstDay(), DateRange.of(accounts.firstOpenMonth()).firstDay());
    return first > weekStart && counts && !handedOn
        ? Optional.of(LocalDate.ofEpochDay(first))
        : Optional.empty();
  }

  public static String describeCut(LocalDate first) {
    return TEXTS.get("pay.cutWeek", Weekdays.nameOf(first.getDayOfWeek()), DisplayText.date(first));
  }

  /** The rules and payouts that come to nothing. */
  public List<SettingIssue> advice() {
    List<SettingIssue> advice = new ArrayList<>();
    String unknown =
        rules.stream()
            .flatMap(rule -> rule.departments().stream())
            .distinct()
            .filter(name -> departments.indexOf(name) < 0)
            .collect(Collectors.joining(", "));
    if (!unknown.isEmpty()) {
      advice.add(new SettingIssue(Slot.PAY_RULES, TEXTS.get("pay.unknownDepartments", unknown)));
    }
    for (Map.Entry<Integer, List<Payout>> own : payouts.entrySet()) {
      for (Payout payout : own.getValue()) {
        YearMonth month = payout.month();
        if (own.getKey() < 0
            || month.isBefore(accounts.firstMonth())
            || month.isAfter(accounts.lastMonth())) {
          String person = String.join(" · ", payout.person());
          advice.add(
              new SettingIssue(
                  PayField.PAY_OUT,
                  TEXTS.get("pay.unusedPayout", person, DisplayText.month(month))));
        }
      }
    }
    return advice;
  }

  /** Whether a booking takes hours off the account, which the user may mean to be paid. */
  public boolean hasDeduction(int holder, YearMonth month) {
    return accounts.bookings().of(holder, month).stream()
        .anyMatch(booking -> booking.hours().isNegative());
  }
}
