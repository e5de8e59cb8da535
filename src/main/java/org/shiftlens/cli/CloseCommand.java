package org.shiftlens.cli;

import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.shiftlens.attendance.accounts.Closing;
import org.shiftlens.attendance.accounts.Doubt;
import org.shiftlens.attendance.closed.Signature;
import org.shiftlens.cli.Arguments.Given;
import org.shiftlens.project.NextMonth;
import org.shiftlens.project.Project;
import org.shiftlens.project.Result;
import org.shiftlens.settings.Choice;
import org.shiftlens.text.Refusal;
import org.shiftlens.time.DisplayText;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;
import picocli.CommandLine.Model.OptionSpec;

/**
 * The {@code close} command. What the window would ask, it refuses unless that is accepted by name.
 */
final class CloseCommand extends MonthCommand {
  private final Given<YearMonth> givenMonth =
      arguments.parameter("YYYY-MM", YearMonth.class, false, "close.month");
  private final Given<String> by = arguments.option("--by", "NAME", String.class);
  private final Given<Boolean> wholeMonth = arguments.flag("--whole-month");
  private final Given<List<String>> accepted =
      arguments.repeated(
          OptionSpec.builder("--accept").paramLabel("DOUBT").splitRegex(","), String.class);

  @Override
  Change change(Project project) {
    Signature signature = signature(by, project);
    List<Doubt.Kind> kinds =
        accepted.get().stream()
            .map(name -> Converters.constant(Doubt.Kind.class, "--accept", name))
            .toList();
    Result result = count(project);
    YearMonth month = givenMonth.find();
    YearMonth due = month == null ? Closing.due(accountsOf(result)) : month;
    Closing closing = new Closing(accountsOf(result), due, Progress.NONE);
    if (wholeMonth.get()) {
      result =
          Result.compute(
              NextMonth.countingAllOf(due, accountsOf(result).period(), result.project()),
              result.inputs().tables(),
              new Memo(),
              Progress.NONE);
      closing = new Closing(accountsOf(result), due, Progress.NONE);
    }
    List<Doubt> open =
        closing.doubts().stream().filter(doubt -> !kinds.contains(doubt.kind())).toList();
    if (!open.isEmpty()) {
      throw new Refusal(explain(due, open, closing.doubts()));
    }
    return new Change(
        result.project().withClosed(closing.signed(signature)),
        TEXTS.get("close.done", DisplayText.month(due), closing.people().size()));
  }

  private static String explain(YearMonth month, List<Doubt> open, List<Doubt> all) {
    List<String> lines =
        new ArrayList<>(List.of(TEXTS.get("close.refused", DisplayText.month(month))));
    open.forEach(doubt -> lines.add("  " + doubt.message()));
    if (open.stream().anyMatch(doubt -> doubt.kind() == Doubt.Kind.PERIOD)) {
      lines.add(TEXTS.get("close.wholeMonth"));
    }
    lines.add(
        TEXTS.get(
            "close.accept",
            all.stream()
                .map(doubt -> Choice.argumentOf(doubt.kind()))
                .collect(Collectors.joining(","))));
    return String.join(System.lineSeparator(), lines);
  }
}
