package org.shiftlens.cli;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.analysis.Outcome;
import org.shiftlens.cli.Arguments.Given;
import org.shiftlens.export.Export;
import org.shiftlens.export.Guard;
import org.shiftlens.export.ResultList;
import org.shiftlens.export.Tabular;
import org.shiftlens.io.write.Exporter;
import org.shiftlens.project.Mapping;
import org.shiftlens.project.Project;
import org.shiftlens.project.Result;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Setting;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.SettingsRefusal;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Problem;
import org.shiftlens.table.Table;
import org.shiftlens.text.Language;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Zone;
import org.shiftlens.work.Failures;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/** A command turns its options into a project; this runs it. */
public abstract class AnalysisCommand extends Subcommand {
  private static final Texts TEXTS = Texts.of(AnalysisCommand.class);

  private static final int CHARACTERS_AT_ONCE = 1 << 13;

  private final Given<Path> outFile = arguments.option("--out", "FILE.csv|FILE.xlsx", Path.class);
  private final Given<Boolean> forExcel = arguments.flag("--for-excel");
  private final Given<ZoneId> givenZone = arguments.option("--zone", "ZONE", ZoneId.class);
  private final Given<Boolean> guess = arguments.flag("--guess");
  private final ImportOptions imports = new ImportOptions(arguments);

  protected abstract Project project();

  final boolean guesses() {
    return guess.get();
  }

  /** What {@code --out} must keep off, given the project that is run. */
  Guard guard(Project project) {
    return new Guard(List.of(project), Optional.empty());
  }

  /** Fits the project to a table that has been read. */
  Project fit(Project project, Slot slot, Inputs inputs, boolean guess) {
    return guess ? Mapping.guess(project, slot, inputs) : project;
  }

  /** What fitting has changed that the user should know. */
  List<String> remarks() {
    return List.of();
  }

  /** Refuses options that do nothing, now that the tables are known. */
  void refuseIdle(Project project, Inputs inputs) {}

  /** The option that fills a setting, to name in a refusal; null to name the form's label. */
  protected @Nullable String optionOf(Setting setting) {
    return null;
  }

  /** What goes to {@code --out}, or else to standard output. */
  interface Output {
    /** Writes nothing yet, so that it can still refuse. */
    Prepared prepare(Result result, Guard guard, OutputStream out);

    /** For one that has nothing to say first. */
    static Output of(BiConsumer<Result, Guard> write) {
      return (result, guard, out) -> new Prepared(List.of(), () -> write.accept(result, guard));
    }
  }

  /** An output with what the user should know about it. */
  record Prepared(List<String> notices, Runnable write) {}

  /** For a command that can give attendance. */
  protected Optional<PaperOptions> paper() {
    return Optional.empty();
  }

  /** It refuses before any table is read. */
  private Output output() {
    Path out = outFile.find();
    Output special = paper().flatMap(options -> options.output(out, this::export)).orElse(null);
    if (special != null) {
      return special;
    }
    Export<Tabular> export = export();
    return out == null
        ? (result, guard, stream) ->
            new Prepared(
                List.of(), () -> Exporter.writeCsv(result.outcome().table(), stream, Progress.NONE))
        : Output.of(
            (result, guard) ->
                export.write(progress -> ResultList.whole(result), out, guard, Progress.NONE));
  }

  /** Does whatever else is asked with the project that gave a result. */
  void keep(Project project) {}

  @Override
  final int run(OutputStream out, PrintStream err) {
    Path file = outFile.find();
    ZoneId zone = givenZone.find();
    Output output = output();
    if (forExcel.get()) {
      Language.use(Language.locale(), Locale.getDefault(Locale.Category.FORMAT));
    }
    Project project = zone == null ? project() : project().withZone(zone);
    Guard guard = guard(project);
    if (file != null) {
      // The export asks too, but only after the wait for its rows.
      guard.check(file);
    }

    project = imports.applyTo(project);
    Map<Slot, Table> tables = TableReader.read(project);
    Inputs inputs = new Inputs(tables, Zone.of(project.zone()));
    for (Slot slot : tables.keySet()) {
      project = fit(project, slot, inputs, guesses());
    }
    refuseIdle(project, inputs);
    Result result = compute(project, tables);

    // Nothing is written until the notices, too, have been worked out without a refusal.
    List<Problem> problems =
        Stream.concat(result.badRecords().stream(), result.notices(Progress.NONE).stream())
            .toList();
    Outcome outcome = result.outcome();
    int status = result.badRecords().isEmpty() ? Cli.DONE : Cli.BAD_RECORDS;
    Prepared prepared = output.prepare(result, guard, out);
    keep(project);
    if (file != null) {
      prepared.write().run();
    } else if (!completes(prepared.write(), err)) {
      return Cli.BROKEN_OFF;
    }
    completes(() -> report(outcome, prepared.notices(), problems, err), err);
    return status;
  }

  /**
   * Once output has begun, a failure is told but is no refusal, which promises that there is none.
   */
  private static boolean completes(Runnable step, PrintStream err) {
    try {
      step.run();
      return true;
    } catch (RuntimeException | Error e) {
      err.println(Failures.explain(e).getMessage());
      return false;
    }
  }

  private Export<Tabular> export() {
    Path file = outFile.find();
    if (forExcel.get() && file == null) {
      throw new Refusal(TEXTS.get("needs", "--for-excel", "--out"));
    }
    String name = file == null ? ".csv" : file.toString().toLowerCase(Locale.ROOT);
    if (name.endsWith(".xlsx")) {
      return Export.XLSX;
    }
    if (!name.endsWith(".csv")) {
      throw new Refusal(TEXTS.get("badOut"));
    }
    return forExcel.get() ? Export.CSV_FOR_EXCEL : Export.CSV;
  }

  private Result compute(Project project, Map<Slot, Table> tables) {
    try {
      return Result.compute(project, tables, new Memo(), Progress.NONE);
    } catch (SettingsRefusal e) {
      throw new Refusal(
          e.issues().stream()
              .flatMap(
                  issue ->
                      Stream.concat(
                          Stream.of(describe(issue)),
                          issue.answers().isEmpty()
                              ? Stream.empty()
                              : Answers.of(issue, project, this::optionOf).stream()))
              .collect(Collectors.joining(System.lineSeparator())),
          e);
    }
  }

  private String describe(SettingIssue issue) {
    return Objects.requireNonNullElse(optionOf(issue.setting()), issue.setting().label())
        + ": "
        + issue.message();
  }

  private void report(
      Outcome outcome, List<String> ofOutput, List<Problem> problems, PrintStream err) {
    StringBuilder lines = new StringBuilder();
    Stream<String> untold =
        ofOutput.stream()
            .filter(
                notice ->
                    Stream.concat(
                            outcome.advice().stream().map(SettingIssue::message),
                            problems.stream().map(Problem::reason))
                        .noneMatch(notice::equals));
    for (String advice :
        Stream.of(remarks().stream(), outcome.advice().stream().map(this::describe), untold)
            .flatMap(part -> part)
            .toList()) {
      lines
          .append(Problem.Severity.NOTICE.label())
          .append(": ")
          .append(advice)
          .append(System.lineSeparator());
    }
    for (Problem problem : problems) {
      lines
          .append(problem.severity().label())
          .append(": ")
          .append(problem.describe())
          .append(System.lineSeparator());
      if (lines.length() >= CHARACTERS_AT_ONCE) {
        err.print(lines);
        lines.setLength(0);
      }
    }
    err.print(lines);
    long leftOut = problems.stream().filter(Problem::isBadRecord).count();
    if (leftOut > 0) {
      err.println(TEXTS.get("leftOut", leftOut));
    }
  }
}
