package org.shiftlens.cli;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import org.shiftlens.attendance.AttendanceOutcome;
import org.shiftlens.attendance.accounts.Accounts;
import org.shiftlens.attendance.closed.Signature;
import org.shiftlens.cli.Arguments.Given;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.project.Mapping;
import org.shiftlens.project.Project;
import org.shiftlens.project.ProjectFile;
import org.shiftlens.project.Result;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Table;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/** A command that changes a saved project. It saves all of its change or nothing. */
abstract class MonthCommand extends Subcommand {
  static final Texts TEXTS = Texts.of(MonthCommand.class);

  private final Given<Path> file = arguments.parameter("PROJECT", Path.class, true, "project");

  /** The project to save, and what to tell the user then. */
  record Change(Project project, String message) {}

  abstract Change change(Project project);

  @Override
  final int run(OutputStream out, PrintStream err) {
    Path projectFile = file.get();
    Project saved = ProjectFile.open(projectFile);
    Change change = change(saved.withActive(AnalysisKind.ATTENDANCE));
    if (!change.project().withActive(saved.active()).equals(saved)) {
      if (!ProjectFile.open(projectFile).equals(saved)) {
        throw new Refusal(TEXTS.get("savedMeanwhile", projectFile));
      }
      ProjectFile.save(change.project(), projectFile);
    }
    new PrintStream(out, true, StandardCharsets.UTF_8).println(change.message());
    return Cli.DONE;
  }

  /** Runs attendance. The result's project is fitted to the tables. */
  static Result count(Project project) {
    return count(project, TableReader.read(project));
  }

  static Result count(Project project, Map<Slot, Table> tables) {
    Project fitted = project;
    for (Map.Entry<Slot, Table> table : tables.entrySet()) {
      fitted = Mapping.release(fitted, table.getKey(), table.getValue());
    }
    return Result.compute(fitted, tables, new Memo(), Progress.NONE);
  }

  static Accounts accountsOf(Result result) {
    return ((AttendanceOutcome) result.outcome()).accounts();
  }

  static Signature signature(Given<String> given, Project project) {
    String by = Objects.requireNonNullElseGet(given.find(), Signature::usualName);
    if (by.isBlank()) {
      throw new Refusal(TEXTS.get("missingValue", "--by", "NAME"));
    }
    return Signature.today(by, project.zone());
  }
}
