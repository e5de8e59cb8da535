package org.shiftlens.ui.workspace;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.shiftlens.analysis.Analysis;
import org.shiftlens.analysis.Outcome;
import org.shiftlens.analysis.Totals;
import org.shiftlens.project.Project;
import org.shiftlens.project.Result;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.SettingsRefusal;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Problem;
import org.shiftlens.table.Table;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.timeline.Timeline;
import org.shiftlens.ui.support.Tasks;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/**
 * Runs the active analysis after each change: first its rows, then its totals, timeline and
 * problems.
 */
public final class ResultModel {
  private static final Texts TEXTS = Texts.of(ResultModel.class);

  /** The problems of a result, also as a table to show. */
  public record Problems(List<Problem> list, Table table) {
    static Problems of(List<Problem> list) {
      return new Problems(list, Problem.tabulate(list));
    }
  }

  /** All that a run depends on. */
  private record Request(
      Analysis analysis,
      ZoneId zone,
      Map<Slot, Table> tables,
      List<SettingIssue> unread,
      boolean loading) {}

  /** The advice is worked out once, since every field asks for it. */
  private record Run(Result result, List<SettingIssue> advice, UsedSettings used) {}

  private final ProjectModel model;
  private final TableStore store;
  private final Consumer<Refusal> refusals;
  private final Tasks tasks;
  private final Tasks.Worker rows;
  private final Tasks.Worker picture;
  private final Tasks.Worker inspection;
  private final Memo memo = new Memo();
  private final ReadOnlyObjectWrapper<ResultState> state =
      new ReadOnlyObjectWrapper<>(new ResultState.Pending());
  private final ReadOnlyObjectWrapper<Totals> totals = new ReadOnlyObjectWrapper<>(Totals.NONE);
  private final ReadOnlyObjectWrapper<Optional<Timeline>> timeline =
      new ReadOnlyObjectWrapper<>(Optional.empty());
  private final ReadOnlyObjectWrapper<Problems> problems =
      new ReadOnlyObjectWrapper<>(Problems.of(List.of()));
  private final ReadOnlyBooleanWrapper pictureCurrent = new ReadOnlyBooleanWrapper();
  private final ReadOnlyObjectWrapper<UsedSettings> used =
      new ReadOnlyObjectWrapper<>(UsedSettings.none());
  private boolean problemsCurrent;
  private @Nullable Request latest;
  private List<SettingIssue> advice = List.of();

  /** Refusals that leave the rows standing, such as that of a timeline, go to the consumer. */
  public ResultModel(
      ProjectModel model, TableStore store, Tasks tasks, Consumer<Refusal> refusals) {
    this.model = model;
    this.store = store;
    this.refusals = refusals;
    this.tasks = tasks;
    this.rows = tasks.newWorker();
    this.picture = tasks.newWorker();
    this.inspection = tasks.newWorker();
    store.observe(this::follow);
  }

  public ReadOnlyObjectProperty<ResultState> stateProperty() {
    return state.getReadOnlyProperty();
  }

  public ResultState state() {
    return state.get();
  }

  /** For the commands that need a result. */
  public ObservableValue<Boolean> noResult() {
    return state.map(now -> !(now instanceof ResultState.Done));
  }

  /** The result, if it is that of the settings as they are now. */
  public Optional<Result> result() {
    return state.get() instanceof ResultState.Done done
        ? Optional.of(done.result())
        : Optional.empty();
  }

  public ReadOnlyObjectProperty<Totals> totalsProperty() {
    return totals.getReadOnlyProperty();
  }

  public ReadOnlyObjectProperty<Optional<Timeline>> timelineProperty() {
    return timeline.getReadOnlyProperty();
  }

  /** False while totals and timeline are still those of an earlier result. */
  public ReadOnlyBooleanProperty pictureCurrentProperty() {
    return pictureCurrent.getReadOnlyProperty();
  }

  public ReadOnlyObjectProperty<Problems> problemsProperty() {
    return problems.getReadOnlyProperty();
  }

  /** False while the problems are still those of an earlier result. */
  public boolean areProblemsCurrent() {
    return problemsCurrent;
  }

  /** While a run is pending, they are still those of the last. */
  public ReadOnlyObjectProperty<UsedSettings> usedProperty() {
    return used.getReadOnlyProperty();
  }

  /**
   * Runs other settings on the tables as they are now, from any thread, and leaves no trace here.
   */
  BiFunction<Project, Progress, Result> trials() {
    Map<Slot, Table> tables = requestOf(model.get()).tables();
    Memo own = memo.copy();
    return (project, progress) -> Result.compute(project, tables, own, progress);
  }

  /** What stops the run. */
  public List<SettingIssue> errors() {
    return state.get() instanceof ResultState.Refused refused
            && refused.refusal() instanceof SettingsRefusal settings
        ? settings.issues()
        : List.of();
  }

  /** What is worth knowing about a run that worked. */
  public List<SettingIssue> advice() {
    return state.get() instanceof ResultState.Done ? advice : List.of();
  }

  public void runAgain() {
    latest = null;
    follow();
  }

  private void follow() {
    Project project = model.get();
    Request request = requestOf(project);
    if (request.equals(latest)) {
      return;
    }
    latest = request;
    List.of(rows, picture, inspection).forEach(Tasks.Worker::cancel);
    pictureCurrent.set(false);
    problemsCurrent = false;
    state.set(new ResultState.Pending());
    if (request.loading()) {
      return;
    }
    if (!request.unread().isEmpty()) {
      refuse(new SettingsRefusal(request.unread()));
      return;
    }
    rows.start(
        TEXTS.get("computing"),
        progress -> {
          Result result = Result.compute(project, request.tables(), memo, progress);
          // The outcome keeps it, so that the panel does not wait for it.
          result.outcome().understanding();
          return new Run(result, result.outcome().advice(), UsedSettings.of(result));
        },
        this::show,
        refusal -> {
          refuse(refusal);
          findScheduleColumns(project, request.tables());
        });
  }

  private void findScheduleColumns(Project project, Map<Slot, Table> tables) {
    inspection.start(
        TEXTS.get("inspecting"),
        progress -> UsedSettings.ofSchedule(project, tables),
        used::set,
        refusal -> used.set(UsedSettings.none()));
  }

  /**
   * A table that failed to load stops the run even if it is optional: its absence would change
   * figures.
   */
  private Request requestOf(Project project) {
    Analysis analysis = project.analysis();
    Map<Slot, Table> tables = new EnumMap<>(Slot.class);
    List<SettingIssue> unread = new ArrayList<>();
    boolean loading = false;
    for (Slot slot : analysis.slots()) {
      store.table(slot).ifPresent(table -> tables.put(slot, table));
      TableState table = store.state(slot);
      loading |= table instanceof TableState.Loading;
      table.obstacle().ifPresent(why -> unread.add(new SettingIssue(slot, why)));
    }
    return new Request(analysis, project.zone(), tables, unread, loading);
  }

  private void show(Run run) {
    Result result = run.result();
    advice = run.advice();
    used.set(run.used());
    state.set(new ResultState.Done(result));
    // The rows get the processor to themselves until they are on screen.
    tasks.afterFrame(
        () -> {
          if (state.get() instanceof ResultState.Done done
              && done.result().outcome() == result.outcome()) {
            complete(result);
          }
        });
  }

  private void complete(Result result) {
    Outcome outcome = result.outcome();
    picture.start(
        TEXTS.get("adding"),
        outcome::totals,
        figures -> {
          totals.set(figures);
          draw(outcome);
        },
        refusal -> {
          totals.set(Totals.NONE);
          withoutTimeline(refusal);
        });
    inspection.start(
        TEXTS.get("inspecting"),
        progress -> Problems.of(result.problems(progress)),
        this::showProblems,
        refusal -> showProblems(Problems.of(result.badRecords())));
  }

  private void showProblems(Problems found) {
    problems.set(found);
    problemsCurrent = true;
  }

  private void draw(Outcome outcome) {
    picture.start(
        TEXTS.get("drawing"), outcome::timeline, this::showTimeline, this::withoutTimeline);
  }

  private void withoutTimeline(Refusal refusal) {
    showTimeline(Optional.empty());
    refusals.accept(refusal);
  }

  private void showTimeline(Optional<Timeline> shown) {
    timeline.set(shown);
    pictureCurrent.set(true);
  }

  private void refuse(Refusal refusal) {
    totals.set(Totals.NONE);
    showTimeline(Optional.empty());
    problems.set(Problems.of(List.of()));
    state.set(new ResultState.Refused(refusal));
  }
}
