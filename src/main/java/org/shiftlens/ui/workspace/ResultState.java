package org.shiftlens.ui.workspace;

import java.util.Optional;
import org.shiftlens.attendance.AttendanceOutcome;
import org.shiftlens.project.Result;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.SettingsRefusal;
import org.shiftlens.text.Refusal;

/** Where the active analysis stands. */
public sealed interface ResultState {
  /** What the user must answer before there is a result. */
  default Optional<SettingIssue> question() {
    return this instanceof Refused refused && refused.refusal() instanceof SettingsRefusal settings
        ? settings.issues().stream().filter(issue -> !issue.answers().isEmpty()).findFirst()
        : Optional.empty();
  }

  /** Empty unless attendance is computed. */
  default Optional<AttendanceOutcome> attendance() {
    return this instanceof Done done && done.result().outcome() instanceof AttendanceOutcome outcome
        ? Optional.of(outcome)
        : Optional.empty();
  }

  /** Its tables are being read, or it is being computed. */
  record Pending() implements ResultState {}

  /** It cannot run; a {@link SettingsRefusal} says which fields to look at. */
  record Refused(Refusal refusal) implements ResultState {}

  /** It is computed, from the settings and tables as they are now. */
  record Done(Result result) implements ResultState {}
}
