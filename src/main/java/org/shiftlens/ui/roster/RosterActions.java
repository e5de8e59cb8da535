package org.shiftlens.ui.roster;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.MenuItem;
import org.shiftlens.analysis.Listed;
import org.shiftlens.export.Export;
import org.shiftlens.export.Tabular;
import org.shiftlens.export.roster.RosterBook;
import org.shiftlens.export.roster.RosterPaper;
import org.shiftlens.project.Project;
import org.shiftlens.roster.RosterList;
import org.shiftlens.roster.RosterLists;
import org.shiftlens.roster.Version;
import org.shiftlens.roster.picture.RosterView;
import org.shiftlens.scheduleedit.roster.Adoption;
import org.shiftlens.settings.Slot;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.sheet.ProjectTable;
import org.shiftlens.ui.sources.SourceActions;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.workspace.ExportCheck;
import org.shiftlens.ui.workspace.Workspace;

/** What can be done with a whole roster: export it, and take or drop the proposal. */
record RosterActions(RosterModel model) {
  private static final Texts TEXTS = Texts.of(RosterActions.class);

  /** They hold all days and people of the roster in view. */
  List<MenuItem> exports() {
    MenuItem changes =
        export(
            "changes",
            Export.XLSX,
            view ->
                new Tabular.Alone(
                    RosterList.CHANGE.label(),
                    Listed.whole(
                        new RosterLists(view.scores())
                            .changes(
                                view.version() == Version.WORKED
                                    ? Version.WORKED
                                    : Version.PROPOSED)
                            .table())));
    changes
        .disableProperty()
        .bind(
            model.lacks(
                view -> view.version() == Version.WORKED || view.scores().has(Version.PROPOSED)));
    return List.of(
        export(
            "workbook",
            Export.XLSX,
            view -> new RosterBook(RosterView.whole(view.scores(), view.version()))),
        export(
            "wall",
            Export.PDF,
            view -> RosterPaper.wall(RosterView.whole(view.scores(), view.version()))),
        changes);
  }

  <T> MenuItem export(String key, Export<T> export, Function<RosterView, T> content) {
    return Controls.menuItem(
        "roster-export-" + key,
        TEXTS.get("export." + key),
        () -> whenCurrent(view -> save(key, export, view, content)));
  }

  private <T> void save(
      String key, Export<T> export, RosterView view, Function<RosterView, T> content) {
    String name =
        TEXTS.get("file." + key) + " " + view.days().first() + " " + view.version().label();
    new ExportCheck(workspace())
        .pass(
            saveAs ->
                saveAs.start(
                    export,
                    name,
                    progress -> content.apply(view),
                    file -> TEXTS.get("exported", file)));
  }

  List<MenuItem> ofProposal() {
    MenuItem adopt =
        Controls.menuItem("roster-adopt", TEXTS.get("adopt"), () -> whenCurrent(this::adopt));
    MenuItem discard =
        Controls.menuItem(
            "roster-discard",
            TEXTS.get("discard"),
            () ->
                workspace()
                    .edit(
                        project ->
                            project
                                .withSource(Slot.PROPOSED_ROSTER, null)
                                .withRoster(project.roster().withEdits(List.of()))));
    workspace()
        .observe(
            () -> {
              Project project = workspace().project().get();
              boolean none =
                  project.roster().edits().isEmpty()
                      && !project.sources().containsKey(Slot.PROPOSED_ROSTER);
              discard.setDisable(none);
              adopt.setDisable(none && project.sources().containsKey(Slot.ROSTER));
            });
    return List.of(
        Controls.menuItem(
            "roster-open",
            TEXTS.get("open"),
            () -> new SourceActions(workspace()).choose(Slot.PROPOSED_ROSTER)),
        adopt,
        discard);
  }

  /** Nothing is taken if the project has changed meanwhile, since that change would be lost. */
  private void adopt(RosterView view) {
    Project before = workspace().project().get();
    Adoption adoption = new Adoption(view.scores());
    workspace()
        .services()
        .start(
            TEXTS.get("adopt"),
            progress -> ProjectTable.fresh(Slot.ROSTER).read(adoption.cells(), progress),
            arrival -> {
              boolean same = workspace().project().get().equals(before);
              if (same) {
                workspace().put(List.of(arrival), adoption::appliedTo);
              }
              workspace().services().messages().inform(TEXTS.get(same ? "adopted" : "notReady"));
            });
  }

  private void whenCurrent(Consumer<RosterView> action) {
    model
        .view()
        .filter(view -> workspace().results().result().isPresent())
        .ifPresentOrElse(
            action, () -> workspace().services().messages().inform(TEXTS.get("notReady")));
  }

  private Workspace workspace() {
    return model.workspace();
  }
}
