package org.shiftlens.cli;

import org.shiftlens.attendance.accounts.Differences;
import org.shiftlens.attendance.closed.Signature;
import org.shiftlens.cli.Arguments.Given;
import org.shiftlens.project.Project;
import org.shiftlens.text.Refusal;
import org.shiftlens.time.DisplayText;
import org.shiftlens.work.Progress;

/** The {@code book-differences} command. */
final class BookDifferencesCommand extends MonthCommand {
  private final Given<String> by = arguments.option("--by", "NAME", String.class);

  @Override
  Change change(Project project) {
    Signature signature = signature(by, project);
    Differences differences = accountsOf(count(project)).differences(Progress.NONE);
    if (differences.bookablePeople() > 0) {
      return new Change(
          project.withClosed(differences.booked(signature)),
          TEXTS.get(
              "book.done",
              differences.bookablePeople(),
              DisplayText.month(project.accounts().firstOpen().orElseThrow())));
    }
    if (!differences.all().isEmpty()) {
      throw new Refusal(TEXTS.get("book.needsRecords"));
    }
    return new Change(project, TEXTS.get("book.none"));
  }
}
