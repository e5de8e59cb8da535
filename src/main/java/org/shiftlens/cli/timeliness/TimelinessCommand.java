package org.shiftlens.cli.timeliness;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shiftlens.cli.AnalysisCommand;
import org.shiftlens.cli.Converters;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.project.Project;
import org.shiftlens.settings.Setting;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.timeliness.Check;
import org.shiftlens.timeliness.CheckField;
import org.shiftlens.timeliness.EarlierEnd;
import org.shiftlens.timeliness.Timeliness;
import org.shiftlens.timeliness.TimelinessField;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The {@code timeliness} command. */
@Command(name = "timeliness")
public final class TimelinessCommand extends AnalysisCommand {
  private static final Texts TEXTS = Texts.of(TimelinessCommand.class);

  @Option(names = "--input", paramLabel = "FILE", required = true)
  private List<Path> input = new ArrayList<>();

  @Option(names = "--check", paramLabel = "NAME,START,END,AMOUNT", required = true, arity = "1..*")
  private List<String> checks = new ArrayList<>();

  @Option(names = "--earlier-end", paramLabel = "early|next-day")
  private @Nullable String earlierEnd;

  @Option(names = "--difference")
  private boolean difference;

  @Override
  protected Project project() {
    return Project.empty()
        .withActive(AnalysisKind.TIMELINESS)
        .withSource(Slot.CHECKED, source(input))
        .withTimeliness(
            new Timeliness(
                checks.stream().map(TimelinessCommand::check).toList(),
                earlierEnd == null
                    ? null
                    : Converters.constant(EarlierEnd.class, "--earlier-end", earlierEnd),
                difference,
                List.of()));
  }

  @Override
  protected @Nullable String optionOf(Setting setting) {
    if (setting instanceof CheckField field) {
      return "--check " + checks.get(field.check());
    }
    return setting == TimelinessField.EARLIER_END ? "--earlier-end" : null;
  }

  /** The amount comes last, so it may hold a decimal comma. */
  private static Check check(String text) {
    String[] parts = text.split(",", 4);
    if (parts.length < 4) {
      throw new Refusal(TEXTS.get("badCheck", text));
    }
    return new Check(parts[0], new ColumnRef(parts[1]), new ColumnRef(parts[2]), parts[3]);
  }
}
