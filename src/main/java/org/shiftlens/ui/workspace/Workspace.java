package org.shiftlens.ui.workspace;

import java.util.List;
import org.shiftlens.project.Mapping;
import org.shiftlens.project.Source;
import org.shiftlens.settings.Answer;
import org.shiftlens.settings.Inputs;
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
  public void give(Answer answer) {
    project.edit(answer::applyTo);
  }

  /** A source that has been read, for a slot. */
  public record Arrival(Slot slot, Source source, TableState.Read read) {}

  /** Puts tables into the project and fits its columns to them, as one step that can be undone. */
  public void receive(List<Arrival> arrivals) {
    arrivals.forEach(arrival -> tables.provide(arrival.slot(), arrival.source(), arrival.read()));
    Inputs inputs = new Inputs(tables.tables(), Zone.of(project.get().zone()));
    project.edit(
        edited -> {
          for (Arrival arrival : arrivals) {
            edited =
                Mapping.adapt(
                    edited.withSource(arrival.slot(), arrival.source()), arrival.slot(), inputs);
          }
          return edited;
        });
    tables.follow();
  }
}
