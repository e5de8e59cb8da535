package org.shiftlens.ui.sheet;

import java.util.Map;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.project.FileVersions;
import org.shiftlens.project.Source;
import org.shiftlens.settings.Slot;
import org.shiftlens.sheets.Cells;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.workspace.TableState;
import org.shiftlens.ui.workspace.Workspace;
import org.shiftlens.work.Progress;

/** A place in the project for cells that were made or edited here. */
public record ProjectTable(Slot slot, String name, ImportChoices choices) {
  private static final Texts TEXTS = Texts.of(ProjectTable.class);

  public static ProjectTable fresh(Slot slot) {
    return new ProjectTable(slot, TEXTS.of(slot), Cells.choices(null, Map.of()));
  }

  /** Takes over from the slot's source, whose file stays as it is. */
  public static ProjectTable replacing(Workspace workspace, Slot slot) {
    Source source = workspace.project().get().sources().get(slot);
    if (source == null || !(workspace.tables().state(slot) instanceof TableState.Read read)) {
      return fresh(slot);
    }
    return new ProjectTable(
        slot,
        source instanceof Source.InProject ? source.name() : TEXTS.get("edited", source.name()),
        Cells.choices(read.imported().used().dateOrder(), source.choices().columnTypes()));
  }

  /** May be slow. */
  public Workspace.Arrival read(Cells cells, Progress progress) {
    Source source = new Source.InProject(name, cells.text(), choices);
    return new Workspace.Arrival(
        slot,
        source,
        new TableState.Read(cells.read(name, choices, progress), FileVersions.of(source)));
  }
}
