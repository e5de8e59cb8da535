package org.shiftlens.cli;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.shiftlens.attendance.accounts.Accounts;
import org.shiftlens.cli.Arguments.Given;
import org.shiftlens.project.Mapping;
import org.shiftlens.project.NextMonth;
import org.shiftlens.project.Project;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.Slot;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.Zone;
import picocli.CommandLine.Model.OptionSpec;

/**
 * The {@code next-month} command. It saves the new files in the project once they have given a
 * result.
 */
final class NextMonthCommand extends MonthCommand {
  private static final List<String> NONE = List.of("none");

  private final ImportOptions imports = new ImportOptions(arguments);
  private final Map<Slot, Given<List<String>>> tables = new EnumMap<>(Slot.class);

  NextMonthCommand() {
    for (Slot slot : NextMonth.SLOTS) {
      tables.put(
          slot,
          arguments.repeated(
              OptionSpec.builder(SettingOptions.optionOf(slot))
                  .paramLabel("FILE")
                  .required(slot == Slot.INPUT)
                  .descriptionKey(slot == Slot.INPUT ? "next.input" : "next.table"),
              String.class));
    }
  }

  @Override
  Change change(Project project) {
    Project next = NextMonth.withPeriod(project);
    for (Map.Entry<Slot, Given<List<String>>> table : tables.entrySet()) {
      List<String> files = table.getValue().get();
      if (!files.isEmpty()) {
        next =
            files.equals(NONE)
                ? next.withSource(table.getKey(), null)
                : next.withFiles(table.getKey(), files.stream().map(Path::of).toList());
      }
    }
    next = imports.applyTo(next);
    Inputs inputs = new Inputs(TableReader.read(next), Zone.of(next.zone()));
    for (Slot slot : tables.keySet()) {
      if (inputs.has(slot)
          && !Objects.equals(next.sources().get(slot), project.sources().get(slot))) {
        next = Mapping.adapt(next, slot, inputs);
      }
    }
    Accounts accounts = accountsOf(count(next, inputs.tables()));
    return new Change(
        next,
        Stream.concat(
                Stream.of(TEXTS.get("next.done", DisplayText.range(accounts.period()))),
                accounts.advice().stream().map(SettingIssue::message))
            .collect(Collectors.joining(System.lineSeparator())));
  }
}
