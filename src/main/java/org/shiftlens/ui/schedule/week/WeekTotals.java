package org.shiftlens.ui.schedule.week;

import java.time.ZoneId;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import org.jspecify.annotations.Nullable;
import org.shiftlens.analysis.Outcome;
import org.shiftlens.compare.CompareOptions;
import org.shiftlens.compare.Comparison;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.project.Project;
import org.shiftlens.project.Result;
import org.shiftlens.scheduleedit.GroupTotals;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Zone;
import org.shiftlens.ui.support.Tasks;
import org.shiftlens.ui.workspace.TableState;
import org.shiftlens.ui.workspace.Workspace;
import org.shiftlens.work.Progress;

/** The totals that the records have against one of the two interval tables. */
public final class WeekTotals {
  private static final Texts TEXTS = Texts.of(WeekTotals.class);

  private record Request(Comparison comparison, Map<Slot, Table> tables, ZoneId zone) {}

  private final Workspace workspace;
  private final Slot slot;
  private final Tasks.Worker worker;
  private final ReadOnlyObjectWrapper<Optional<GroupTotals>> totals =
      new ReadOnlyObjectWrapper<>(Optional.empty());
  private final ReadOnlyBooleanWrapper current = new ReadOnlyBooleanWrapper();
  private final ReadOnlyStringWrapper obstacle = new ReadOnlyStringWrapper("");
  private @Nullable Request latest;

  public WeekTotals(Workspace workspace, Slot slot) {
    this.workspace = workspace;
    this.slot = slot;
    this.worker = workspace.services().tasks().newWorker();
  }

  ReadOnlyObjectProperty<Optional<GroupTotals>> totalsProperty() {
    return totals.getReadOnlyProperty();
  }

  /** False while the totals are those of earlier tables. */
  ReadOnlyBooleanProperty currentProperty() {
    return current.getReadOnlyProperty();
  }

  /** Why there are none, or empty. */
  public ReadOnlyStringProperty obstacleProperty() {
    return obstacle.getReadOnlyProperty();
  }

  /**
   * Waits for the window's own result, which may spare the work and should not have to share the
   * cores.
   */
  public void follow(boolean wanted) {
    if (!wanted) {
      latest = null;
      worker.cancel();
      current.set(false);
      return;
    }
    Project project = workspace.project().get();
    List<Slot> needed =
        Stream.of(Slot.INPUT, Slot.INTERVALS, Slot.HOLIDAYS, slot)
            .filter(each -> each != Slot.HOLIDAYS || project.sources().containsKey(each))
            .toList();
    Map<Slot, Table> tables = new EnumMap<>(Slot.class);
    needed.forEach(
        each -> workspace.tables().table(each).ifPresent(table -> tables.put(each, table)));
    CompareOptions options = CompareOptions.DEFAULT.withLanes(project.compare().lanes());
    Request request =
        new Request(
            new Comparison(project.records(), project.schedule(), options), tables, project.zone());
    if (request.equals(latest)) {
      return;
    }
    latest = null;
    worker.cancel();
    current.set(false);
    if (!workspace.results().pictureCurrentProperty().get()) {
      return;
    }
    if (!tables.keySet().containsAll(needed)) {
      if (needed.stream()
          .noneMatch(each -> workspace.tables().state(each) instanceof TableState.Loading)) {
        show(null, TEXTS.get(project.sources().containsKey(Slot.INPUT) ? "noTotals" : "noRecords"));
      }
      return;
    }
    latest = request;
    Optional<Outcome> known =
        workspace
            .results()
            .result()
            .filter(result -> slot == Slot.INTERVALS && project.active() == AnalysisKind.COMPARE)
            .map(Result::outcome);
    worker.start(
        TEXTS.get("adding"),
        progress ->
            known
                .map(outcome -> GroupTotals.of(request.comparison(), outcome, progress))
                .orElseGet(() -> compute(request, progress)),
        computed -> show(computed, ""),
        refusal ->
            show(
                null,
                byStaff(project)
                    ? TEXTS.get("noTotalsByStaff")
                    : TEXTS.get(
                        "noTotalsBecause", refusal.getMessage().lines().findFirst().orElse(""))));
  }

  private GroupTotals compute(Request request, Progress progress) {
    Inputs inputs = new Inputs(request.tables(), Zone.of(request.zone()));
    return slot == Slot.PROPOSED
        ? GroupTotals.ofProposed(request.comparison(), inputs, progress)
        : GroupTotals.ofToday(request.comparison(), inputs, progress);
  }

  private void show(@Nullable GroupTotals computed, String why) {
    obstacle.set(why);
    totals.set(Optional.ofNullable(computed));
    current.set(true);
  }

  /** The totals are the comparison's, which knows no staff table. */
  private static boolean byStaff(Project project) {
    return project.sources().containsKey(Slot.STAFF)
        && project.records().identifiers().isEmpty()
        && !project.attendance().staff().identifiers().isEmpty();
  }
}
