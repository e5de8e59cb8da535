package org.shiftlens.ui.sources;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.io.read.PasswordNeeded;
import org.shiftlens.project.Project;
import org.shiftlens.project.SheetSearch;
import org.shiftlens.project.Source;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Place;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.ClipboardText;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.FilePicker;
import org.shiftlens.ui.workspace.TableState;
import org.shiftlens.ui.workspace.TableStore;
import org.shiftlens.ui.workspace.Workspace;

/** What the user can do to get, change or drop a table. */
public final class SourceActions {
  private static final Texts TEXTS = Texts.of(SourceActions.class);
  private static final Set<Slot> EDITABLE = Set.of(Slot.INTERVALS, Slot.HOLIDAYS, Slot.PROPOSED);

  private final Workspace workspace;

  public SourceActions(Workspace workspace) {
    this.workspace = workspace;
  }

  /** Asks for files, and finds out which table each is. */
  public void chooseFiles() {
    open(workspace.services().files().open(TEXTS.get("openFiles"), tableFiles(), true));
  }

  public void open(List<Path> files) {
    if (!files.isEmpty()) {
      new DroppedFiles(workspace, new Opening(workspace)).open(files);
    }
  }

  /**
   * Asks for the files of one table. Its column settings stay if the new files have those columns.
   */
  public void choose(Slot slot) {
    open(slot, pick(slot));
  }

  /** Only asks; empty if the user cancels. */
  public List<Path> pick(Slot slot) {
    FilePicker picker = workspace.services().files();
    return workspace.project().get().sources().get(slot) instanceof Source.OnDisk old
        ? picker.openBeside(old.files().get(0), slot.label(), tableFiles())
        : picker.open(slot.label(), tableFiles(), true);
  }

  public void open(Slot slot, List<Path> files) {
    if (!files.isEmpty()) {
      new Opening(workspace)
          .into(slot, new Source.OnDisk(files.stream().sorted().toList(), ImportChoices.AUTOMATIC));
    }
  }

  /** Mends a table that cannot be used as it is, in the way that its state asks for. */
  void mend(Slot slot) {
    Source source = workspace.project().get().sources().get(slot);
    TableState state = workspace.tables().state(slot);
    if (source == null || workspace.tables().freshness(slot) == TableStore.Freshness.GONE) {
      choose(slot);
    } else if (state instanceof TableState.Failed failed
        && failed.refusal() instanceof PasswordNeeded) {
      new Opening(workspace)
          .askForPassword(source, failed.refusal(), () -> workspace.tables().reload(slot));
    } else if (state.asks()) {
      preview(slot);
    } else {
      workspace.tables().reload(slot);
    }
  }

  /** What can be done with the slot as it is now. */
  List<MenuItem> menu(Slot slot) {
    Source source = workspace.project().get().sources().get(slot);
    List<MenuItem> items = new ArrayList<>();
    items.add(item(source == null ? "open" : "replace", () -> choose(slot)));
    if (source instanceof Source.OnDisk files) {
      items.add(item("add", () -> add(slot, files)));
    }
    items.add(item("paste", () -> paste(slot)));
    if (EDITABLE.contains(slot)) {
      String create = slot == Slot.HOLIDAYS ? "createHolidays" : "createSchedule";
      items.add(item(source == null ? create : "edit", () -> workspace.focus().edit(slot)));
    }
    if (source != null) {
      items.add(new SeparatorMenuItem());
      items.add(item("preview", () -> preview(slot)));
      if (source instanceof Source.OnDisk) {
        items.add(item("reload", () -> workspace.tables().reload(slot)));
      }
      items.add(item("remove", () -> workspace.edit(project -> project.withSource(slot, null))));
    }
    return items;
  }

  private void add(Slot slot, Source.OnDisk source) {
    List<Path> more = workspace.services().files().open(slot.label(), tableFiles(), true);
    if (!more.isEmpty()) {
      new Opening(workspace)
          .into(
              slot,
              new Source.OnDisk(
                  Stream.concat(source.files().stream(), more.stream()).distinct().toList(),
                  source.choices().forOtherContent()));
    }
  }

  private void paste(Slot slot) {
    String text = ClipboardText.get();
    if (text.isBlank()) {
      workspace.services().messages().inform(TEXTS.get("nothingToPaste"));
    } else {
      new Opening(workspace)
          .into(slot, new Source.InProject(TEXTS.get("pasted"), text, ImportChoices.AUTOMATIC));
    }
  }

  void preview(Slot slot) {
    Source source = workspace.project().get().sources().get(slot);
    if (source == null) {
      return;
    }
    Consumer<Workspace.Arrival> show =
        arrival ->
            new ImportDialog(workspace, arrival)
                .show(settled -> workspace.receive(List.of(settled)));
    if (workspace.tables().state(slot) instanceof TableState.Read read) {
      show.accept(new Workspace.Arrival(slot, source, read));
    } else {
      // The saved choices may be what fails, so the preview starts without them.
      Opening opening = new Opening(workspace);
      opening.start(
          source,
          progress -> opening.read(slot, source.withChoices(ImportChoices.AUTOMATIC), progress),
          show);
    }
  }

  private static MenuItem item(String key, Runnable action) {
    return Controls.menuItem("source-" + key, TEXTS.get("menu." + key), action);
  }

  private static FilePicker.FileKind tableFiles() {
    return new FilePicker.FileKind(
        TEXTS.get("tableFiles"),
        List.of("xlsx", "xlsm", "xls", "ods", "csv", "tsv", "txt", "dat", "html", "htm", "ics"));
  }

  /** Whether the preview can show the place: it must be on a sheet that was reshaped. */
  public boolean canShow(Place place) {
    return place.row() > 0 && holderOf(place).isPresent();
  }

  /** Opens the preview on a cell. */
  public void show(Place place) {
    holderOf(place)
        .ifPresent(
            arrival ->
                new ImportDialog(workspace, arrival)
                    .showAt(place, settled -> workspace.receive(List.of(settled))));
  }

  private Optional<Workspace.Arrival> holderOf(Place place) {
    Project project = workspace.project().get();
    for (Slot slot : project.analysis().slots()) {
      Source source = project.sources().get(slot);
      if (source != null
          && workspace.tables().state(slot) instanceof TableState.Read read
          && read.imported().layout().isReshaped()
          && SheetSearch.sheetAt(read.imported().layout(), place).isPresent()) {
        return Optional.of(new Workspace.Arrival(slot, source, read));
      }
    }
    return Optional.empty();
  }
}
