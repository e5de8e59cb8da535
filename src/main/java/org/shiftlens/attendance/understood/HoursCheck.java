package org.shiftlens.attendance.understood;

import java.util.Optional;
import org.shiftlens.attendance.people.Workforce;
import org.shiftlens.attendance.settings.AttendanceField;
import org.shiftlens.attendance.settings.Breaks;
import org.shiftlens.guess.StatedHours;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.Slot;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DisplayText;

/** Says when the records' own column of hours is not what their times give. */
public final class HoursCheck {
  private HoursCheck() {}

  /** Nothing once breaks are deducted by rule, since that is then the user's word on it. */
  public static Optional<SettingIssue> of(Workforce.Reading reading, Inputs inputs) {
    Breaks breaks = reading.options().breaks();
    return StatedHours.of(inputs.get(Slot.INPUT), reading.records())
        .filter(hours -> breaks.deducted().isEmpty())
        .flatMap(hours -> hours.difference(breaks.ofInput()))
        .map(
            found ->
                new SettingIssue(
                    AttendanceField.DEDUCT_BREAK,
                    Texts.of(HoursCheck.class)
                        .get(
                            "hours.differ",
                            found.column().name(),
                            found.place().describe(),
                            DisplayText.hoursAndMinutes(found.stated()),
                            DisplayText.hoursAndMinutes(found.ofTimes()))));
  }
}
