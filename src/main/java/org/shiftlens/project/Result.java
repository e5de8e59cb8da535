package org.shiftlens.project;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.shiftlens.analysis.Outcome;
import org.shiftlens.records.codes.Codes;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Place;
import org.shiftlens.table.Problem;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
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
    Stream<String> advice =
        outcome.scope().isPresent()
            ? Stream.of(Texts.of(Result.class).get("problems.ofDepartment"))
            : outcome.advice().stream()
                .map(issue -> issue.setting().label() + ": " + issue.message());
    return Stream.of(
            badRecords().stream(),
            advice.map(text -> Problem.notice(new Place("", "", 0), "", "", text)),
            notices(progress).stream())
        .flatMap(part -> part)
        .toList();
  }

  /** The records that were left out, of the people whom it lists. */
  public List<Problem> badRecords() {
    return inScope(outcome.badRecords());
  }

  /** The analysis's notices, then those of reading. */
  public List<Problem> notices(Progress progress) {
    Stream<Problem> ofReading =
        project.analysis().slots().stream()
            .filter(inputs::has)
            .flatMap(slot -> inputs.get(slot).problems().stream())
            .filter(problem -> !problem.isBadRecord())
            .distinct();
    return inScope(Stream.concat(outcome.notices(progress).stream(), ofReading).toList());
  }

  /** The problems that belong with some rows of each table. A table that is not named has none. */
  public List<Problem> own(List<Problem> problems, Map<Slot, IntPredicate> rows) {
    return problems.stream().flatMap(problem -> ifOwn(problem, rows).stream()).toList();
  }

  private List<Problem> inScope(List<Problem> problems) {
    return outcome.scope().map(rows -> own(problems, rows)).orElse(problems);
  }

  /**
   * Tables of one name may both have a row at the problem's place, and then both must agree. A line
   * that could not be split into cells may be anybody's, so it is listed without its text, and
   * without a file or sheet that may bear a name.
   */
  private Optional<Problem> ifOwn(Problem problem, Map<Slot, IntPredicate> rows) {
    boolean traced = false;
    Place place = problem.place();
    for (Slot slot : project.analysis().slots()) {
      Table table = inputs.find(slot);
      int row = table == null ? -1 : table.rowAt(place);
      if (row >= 0 && !rows.getOrDefault(slot, none -> false).test(row)) {
        return Optional.empty();
      }
      traced |= row >= 0;
    }
    if (traced) {
      return Optional.of(problem);
    }
    boolean oneOfSeveral =
        project.sources().values().stream()
            .map(Source::files)
            .anyMatch(
                files ->
                    files.size() > 1
                        && files.stream()
                            .anyMatch(
                                file -> String.valueOf(file.getFileName()).equals(place.file())));
    return problem.isBadRecord()
        ? Optional.of(
            new Problem(
                problem.severity(),
                new Place(oneOfSeveral ? "" : place.file(), "", place.row()),
                "",
                "",
                problem.reason()))
        : Optional.empty();
  }
}
