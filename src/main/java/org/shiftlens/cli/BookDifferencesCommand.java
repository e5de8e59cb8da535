package org.shiftlens.cli;

import org.shiftlens.attendance.accounts.Differences;
import org.shiftlens.attendance.closed.Signature;
import org.shiftlens.project.Project;
import org.shiftlens.text.Refusal;
import org.shiftlens.time.DisplayText;
import org.shiftlens.work.Progress;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The {@code book-differences} command. */
@Command(name = "book-differences")
final class BookDifferencesCommand extends MonthCommand {
  @Option(names = "--by", paramLabel = "NAME")
  private String by = Signature.usualName();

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
