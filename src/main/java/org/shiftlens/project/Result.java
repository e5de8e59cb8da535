package org.shiftlens.project;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.shiftlens.analysis.Outcome;
import org.shiftlens.records.codes.Codes;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Place;
import org.shiftlens.table.Problem;
import org.shiftlens.table.Table;
import org.shiftlens.time.Zone;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/** An outcome with the project and tables that gave it: all that an export needs. */
public record Result(Project project, Inputs inputs, Outcome outcome) {

  /** Runs the project's active analysis. */
  public static Result compute(
      Project project, Map<Slot, Table> tables, Memo memo, Progress progress) {
    Inputs inputs = new Inputs(tables, Zone.of(project.zone()));
    memo.startRun();
    inputs =
        project.analysis().slots().contains(Slot.INPUT)
            ? memo.get(
                new Codes.Resolve(inputs, project.records().details().meanings()), Progress.NONE)
            : inputs;
    return new Result(project, inputs, project.analysis().run(inputs, memo, progress));
  }

  /**
   * Bad records first, then the advice on settings, whose fields may be out of sight, then notices.
   */
  public List<Problem> problems(Progress progress) {
    Stream<Problem> advice =
        outcome.advice().stream()
            .map(
                issue ->
                    new Problem(
                        Problem.Severity.NOTICE,
                        new Place("", "", 0),
                        "",
                        "",
                        issue.setting().label() + ": " + issue.message()));
    return Stream.of(outcome.badRecords().stream(), advice, notices(progress).stream())
        .flatMap(part -> part)
        .toList();
  }

  /** The analysis's notices, then those of reading. */
  public List<Problem> notices(Progress progress) {
    Stream<Problem> ofReading =
        project.analysis().slots().stream()
            .filter(inputs::has)
            .flatMap(slot -> inputs.get(slot).problems().stream())
            .filter(problem -> !problem.isBadRecord())
            .distinct();
    return Stream.concat(outcome.notices(progress).stream(), ofReading).toList();
  }
}
