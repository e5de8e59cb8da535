package org.shiftlens.attendance.understood;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.shiftlens.attendance.people.FirstFew;
import org.shiftlens.attendance.people.People;
import org.shiftlens.attendance.people.Plans;
import org.shiftlens.attendance.people.Workforce;
import org.shiftlens.attendance.settings.AttendanceOptions;
import org.shiftlens.attendance.settings.ContractColumns;
import org.shiftlens.attendance.settings.StaffField;
import org.shiftlens.guess.FlexGuess;
import org.shiftlens.schedule.Occurrences;
import org.shiftlens.settings.Automatic;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.Slot;
import org.shiftlens.settings.Understanding;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Millis;

/**
 * Says what became of the staff table's hours, and for whom the plan is not what the contract says.
 */
public record Contracts(Workforce workforce, AttendanceOptions options, Inputs inputs) {
  private static final Texts TEXTS = Texts.of(Contracts.class);
  private static final int MOST_NAMES = 5;

  /**
   * A roster may be off the contract by two days of a week of five, since a period may end on any
   * day.
   */
  private static final int DAYS_OF_WEEK = 5;

  public List<SettingIssue> advice() {
    if (!inputs.has(Slot.STAFF)) {
      return List.of();
    }
    List<SettingIssue> advice = new ArrayList<>();
    Plans plans = workforce.plans();
    if (options.staff().contract().weeklyHours() == null) {
      List<ColumnRef> unused =
          FlexGuess.otherHours(inputs.get(Slot.STAFF), Automatic.namedIn(options.staff()));
      if (!unused.isEmpty()) {
        advice.add(issue("contract.otherHours", Understanding.quote(unused)));
      }
      return advice;
    }
    if (!inputs.has(Slot.INTERVALS)) {
      named(
              person ->
                  !plans.isRostered(person) && !plans.isSettledByStaff(person, workforce.period()))
          .ifPresent(names -> advice.add(issue("contract.lacking", names)));
    }
    named(person -> plans.isRostered(person) && isOffContract(person))
        .ifPresent(names -> advice.add(issue("contract.offRoster", names)));
    return advice;
  }

  void describe(TableLines lines) {
    ContractColumns columns = options.staff().contract();
    boolean scheduled = inputs.has(Slot.INTERVALS);
    lines.automatic(
        StaffField.WEEKLY_HOURS,
        scheduled ? "contract.beside" : "contract.hours",
        columns,
        ContractColumns::weeklyHours);
    lines.automatic(
        StaffField.WORKING_DAYS, "contract.days", columns, ContractColumns::workingDays);
    if (columns.weeklyHours() == null) {
      return;
    }
    if (columns.workingDays() == null) {
      lines.say(
          StaffField.WORKING_DAYS,
          scheduled ? "contract.scheduleDays" : "contract.fiveDays",
          List.of());
    }
    named(person -> workforce.plans().differsFromSchedule(person, workforce.period()))
        .ifPresent(
            names -> lines.say(StaffField.WEEKLY_HOURS, "contract.differs", List.of(), names));
    if (inputs.has(Slot.ROSTER)) {
      lines.say(StaffField.WEEKLY_HOURS, "contract.roster", List.of());
    }
  }

  private boolean isOffContract(int person) {
    Plans plans = workforce.plans();
    Occurrences cursor = new Occurrences(workforce.sheet().schedule());

    long surplus = 0;
    long weekly = 0;
    for (int day = workforce.period().firstDay(); day <= workforce.period().lastDay(); day++) {
      long hours = plans.weeklyHours(person, day);
      if (hours != Millis.NONE) {
        surplus += plans.netHours(person, day, cursor, options.breaks().deducted()) - hours / 7;
        weekly = Math.max(weekly, hours);
      }
    }
    return Math.abs(surplus) > 2 * weekly / DAYS_OF_WEEK;
  }

  private Optional<String> named(IntPredicate test) {
    People people = workforce.people();
    List<String> names =
        IntStream.range(0, people.count()).filter(test).mapToObj(people::name).toList();
    return names.isEmpty() ? Optional.empty() : Optional.of(FirstFew.counting(names, MOST_NAMES));
  }

  private static SettingIssue issue(String key, String named) {
    return new SettingIssue(StaffField.WEEKLY_HOURS, TEXTS.get(key, named));
  }
}
