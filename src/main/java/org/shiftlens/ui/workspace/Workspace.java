package org.shiftlens.ui.workspace;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.shiftlens.project.Mapping;
import org.shiftlens.project.Project;
import org.shiftlens.project.Source;
import org.shiftlens.settings.Answer;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Lens;
import org.shiftlens.settings.Slot;
import org.shiftlens.time.Zone;
import org.shiftlens.ui.support.Services;

/** The models behind one window. Views bind to them and hold no truth of their own. */
public record Workspace(
    Services services, ProjectModel project, TableStore tables, ResultModel results, Focus focus) {
  public static Workspace of(Services services) {
    ProjectModel project = new ProjectModel();
    TableStore tables = new TableStore(project, services.tasks());
    return new Workspace(
        services,
        project,
        tables,
        new ResultModel(project, tables, services.tasks(), services.messages()::refuse),
        new Focus());
  }

  /** Runs the observer now, and after each change of the project, a table or what a run found. */
  public void observe(Runnable observer) {
    tables.observe(observer);
    results.usedProperty().addListener((property, old, used) -> observer.run());
  }

  /** The settings of the latest run, with the columns that it found. */
  public UsedSettings used() {
    return results.usedProperty().get();
  }

  /** One step that can be undone. */
  public void edit(UnaryOperator<Project> change) {
    project.edit(change);
  }

  /** Changes a copy of a setting that is a list, as one step that can be undone. */
  public <T> void editList(Lens<List<T>> setting, Consumer<List<T>> change) {
    List<T> list = new ArrayList<>(setting.get(project.get()));
    change.accept(list);
    edit(edited -> setting.with(edited, List.copyOf(list)));
  }

  /** One step that can be undone. */
  public void give(Answer answer) {
    edit(answer::applyTo);
  }

  /** Whether the project names a source for the slot, be it read yet or not. */
  public boolean has(Slot slot) {
    return project.get().sources().containsKey(slot);
  }

  /** A source that has been read, for a slot. */
  public record Arrival(Slot slot, Source source, TableState.Read read) {}

  /** Puts tables into the project and fits its columns to them, as one step that can be undone. */
  public void receive(List<Arrival> arrivals) {
    put(
        arrivals,
        edited -> {
          Inputs inputs = inputs();
          for (Arrival arrival : arrivals) {
            edited = Mapping.adapt(edited, arrival.slot(), inputs);
          }
          return edited;
        });
  }

  /** The same for tables whose columns are known, which the mapping sets. */
  public void put(List<Arrival> arrivals, UnaryOperator<Project> mapping) {
    arrivals.forEach(arrival -> tables.provide(arrival.slot(), arrival.source(), arrival.read()));
    edit(
        edited -> {
          for (Arrival arrival : arrivals) {
            edited = edited.withSource(arrival.slot(), arrival.source());
          }
          return mapping.apply(edited);
        });
    tables.follow();
  }

  /** The tables that are read, in the project's zone. */
  public Inputs inputs() {
    return new Inputs(tables.tables(), Zone.of(project.get().zone()));
  }
}
