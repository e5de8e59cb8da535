package org.shiftlens.cli;

import java.time.YearMonth;
import org.shiftlens.attendance.settings.AccountSettings;
import org.shiftlens.project.Project;
import org.shiftlens.text.Refusal;
import org.shiftlens.time.DisplayText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The {@code reopen} command. It needs no file but the project. */
@Command(name = "reopen")
final class ReopenCommand extends MonthCommand {
  @Parameters(index = "1", paramLabel = "YYYY-MM", descriptionKey = "reopen.month")
  private YearMonth month = YearMonth.of(1, 1);

  @Override
  Change change(Project project) {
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
