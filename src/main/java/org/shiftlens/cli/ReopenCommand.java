package org.shiftlens.cli;

import java.time.YearMonth;
import org.shiftlens.attendance.settings.AccountSettings;
import org.shiftlens.cli.Arguments.Given;
import org.shiftlens.project.Project;
import org.shiftlens.text.Refusal;
import org.shiftlens.time.DisplayText;

/** The {@code reopen} command. It needs no file but the project. */
final class ReopenCommand extends MonthCommand {
  private final Given<YearMonth> givenMonth =
      arguments.parameter("YYYY-MM", YearMonth.class, true, "reopen.month");

  @Override
  Change change(Project project) {
    YearMonth month = givenMonth.get();
    if (project.accounts().closed().stream().noneMatch(closed -> closed.month().equals(month))) {
      throw new Refusal(TEXTS.get("reopen.notClosed", DisplayText.month(month)));
    }
    AccountSettings reopened = project.accounts().reopened(month);
    return new Change(
        project.withAccounts(reopened),
        TEXTS.get(
            "reopen.done",
            DisplayText.month(month),
            project.accounts().closed().size() - reopened.closed().size() - 1));
  }
}
