package org.shiftlens.ui.workspace;

import java.nio.file.Path;
import java.time.DayOfWeek;
import java.time.temporal.WeekFields;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.project.Project;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.settings.Part;
import org.shiftlens.text.Language;

/** The open project, with its history and whether it is saved. Every edit goes through here. */
public final class ProjectModel {
  private static final int MOST_STEPS = 200;

  private final ReadOnlyObjectWrapper<Project> project = new ReadOnlyObjectWrapper<>(newProject());
  private final ReadOnlyObjectWrapper<Optional<Path>> file =
      new ReadOnlyObjectWrapper<>(Optional.empty());
  private final ReadOnlyBooleanWrapper changed = new ReadOnlyBooleanWrapper();
  private final ReadOnlyBooleanWrapper canUndo = new ReadOnlyBooleanWrapper();
  private final ReadOnlyBooleanWrapper canRedo = new ReadOnlyBooleanWrapper();
  private final Deque<Project> before = new ArrayDeque<>();
  private final Deque<Project> after = new ArrayDeque<>();
  private Project saved = project.get();
  private int openings;
  private Runnable saver = () -> {};

  /** An empty project whose weeks start as the computer's do, or on Monday if it has no region. */
  public static Project newProject() {
    Locale computer = Language.spreadsheetLocale();
    Project empty = Project.empty();
    Part<ScheduleSettings, DayOfWeek> weekStart = ScheduleSettings::weekStart;
    return computer.getCountry().isEmpty()
        ? empty
        : empty.withSchedule(
            weekStart.with(empty.schedule(), WeekFields.of(computer).getFirstDayOfWeek()));
  }

  public Project get() {
    return project.get();
  }

  public ReadOnlyObjectProperty<Project> projectProperty() {
    return project.getReadOnlyProperty();
  }

  /** The project as its file held it when this window last read or wrote that. */
  public Project saved() {
    return saved;
  }

  /** Where it is saved, if anywhere. The path is absolute. */
  public ReadOnlyObjectProperty<Optional<Path>> fileProperty() {
    return file.getReadOnlyProperty();
  }

  /** Whether closing would lose something. */
  public ReadOnlyBooleanProperty changedProperty() {
    return changed.getReadOnlyProperty();
  }

  public ReadOnlyBooleanProperty canUndoProperty() {
    return canUndo.getReadOnlyProperty();
  }

  public ReadOnlyBooleanProperty canRedoProperty() {
    return canRedo.getReadOnlyProperty();
  }

  /** One step that can be undone. */
  public void edit(UnaryOperator<Project> change) {
    Project edited = change.apply(get());
    if (edited.equals(get())) {
      return;
    }
    before.push(get());
    if (before.size() > MOST_STEPS) {
      before.removeLast();
    }
    after.clear();
    show(edited);
  }

  /**
   * An edit that others rely on, such as closing a month, is saved at once. If that fails, it stays
   * as an unsaved one.
   */
  public void editAndSave(UnaryOperator<Project> change) {
    edit(change);
    saver.run();
  }

  public void setSaver(Runnable saver) {
    this.saver = saver;
  }

  /** Looking at another analysis is no edit. */
  public void activate(AnalysisKind kind) {
    show(get().withActive(kind));
  }

  public void undo() {
    step(before, after);
  }

  public void redo() {
    step(after, before);
  }

  /** Starts afresh from a project as it is saved in the file, or from one that needs no saving. */
  public void open(Project opened, @Nullable Path from) {
    recover(opened, opened, from);
  }

  /** Starts afresh from edits that the saved project lacks. */
  public void recover(Project edited, Project asSaved, @Nullable Path from) {
    openings++;
    before.clear();
    after.clear();
    saved = asSaved;
    file.set(Optional.ofNullable(from).map(Path::toAbsolutePath));
    show(edited);
  }

  /**
   * Takes in what somebody else has saved. The history ends here: an earlier step lacks their
   * changes, so that undoing to it and saving would drop them without a word.
   */
  public void takeIn(Project theirs, Project merged) {
    recover(merged, theirs, file.get().orElse(null));
  }

  /** Goes on where another model stands, history and all. */
  public void takeOver(ProjectModel other) {
    recover(other.get(), other.saved, other.file.get().orElse(null));
    before.addAll(other.before);
    after.addAll(other.after);
    show(get());
  }

  /**
   * Gives what to run once the project, as it is now, has been written. That does nothing if
   * another project was opened meanwhile, whose next save would otherwise replace this file.
   */
  public Runnable beginSaving(Path to) {
    Project asSaved = get();
    int opening = openings;
    return () -> {
      if (opening == openings) {
        saved = asSaved;
        file.set(Optional.of(to.toAbsolutePath()));
        show(get());
      }
    };
  }

  private void step(Deque<Project> from, Deque<Project> to) {
    if (!from.isEmpty()) {
      to.push(get());
      show(from.pop());
    }
  }

  private void show(Project shown) {
    changed.set(!shown.withActive(saved.active()).equals(saved));
    canUndo.set(!before.isEmpty());
    canRedo.set(!after.isEmpty());
    project.set(shown);
  }
}
