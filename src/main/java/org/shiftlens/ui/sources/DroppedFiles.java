package org.shiftlens.ui.sources;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.collections.FXCollections;
import javafx.scene.control.ComboBox;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.io.read.Imported;
import org.shiftlens.project.FileSorter;
import org.shiftlens.project.FileSorter.Found;
import org.shiftlens.project.Project;
import org.shiftlens.project.Source;
import org.shiftlens.settings.Slot;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.Prompt;
import org.shiftlens.ui.workspace.TableState;
import org.shiftlens.ui.workspace.Workspace;

/** Puts dropped files into the project as they are sorted, and asks where that leaves a doubt. */
final class DroppedFiles {
  private static final Texts TEXTS = Texts.of(DroppedFiles.class);

  private final Workspace workspace;
  private final Opening opening;

  DroppedFiles(Workspace workspace, Opening opening) {
    this.workspace = workspace;
    this.opening = opening;
  }

  void open(List<Path> files) {
    Source all = new Source.OnDisk(files.stream().sorted().toList(), ImportChoices.AUTOMATIC);
    Project project = workspace.project().get();
    opening.start(
        all,
        progress ->
            FileSorter.find(all.files(), project, workspace.tables().passwordOf(all), progress),
        found -> assign(found, new ArrayList<>()));
  }

  private void assign(List<Found> waiting, List<Workspace.Arrival> placed) {
    if (waiting.isEmpty()) {
      Map<Slot, Imported> tables = new EnumMap<>(Slot.class);
      placed.forEach(arrival -> tables.put(arrival.slot(), arrival.read().imported()));
      workspace
          .project()
          .activate(
              FileSorter.analysisFor(
                  tables, workspace.project().get(), workspace.focus().isWelcoming()));
      opening.deliverDropped(placed);
      return;
    }
    Found found = waiting.get(0);
    Consumer<Slot> place =
        slot -> {
          placed.add(
              new Workspace.Arrival(
                  slot, found.source(), new TableState.Read(found.imported(), found.version())));
          assign(waiting.subList(1, waiting.size()), placed);
        };
    List<Slot> slots = new ArrayList<>(FileSorter.slotsFor(workspace.project().get()));
    placed.forEach(arrival -> slots.remove(arrival.slot()));
    if (slots.isEmpty()) {
      workspace
          .services()
          .messages()
          .refuse(new Refusal(TEXTS.get("noSlotLeft", found.source().name())));
      assign(waiting.subList(1, waiting.size()), placed);
      return;
    }
    FileSorter.obviousSlot(found, slots, workspace.project().get(), workspace.tables()::table)
        .ifPresentOrElse(place, () -> ask(found, slots, place));
  }

  private static void ask(Found found, List<Slot> slots, Consumer<Slot> place) {
    ComboBox<Slot> choice = new ComboBox<>(FXCollections.observableArrayList(slots));
    choice.setId("slot-choice");
    choice.setAccessibleText(TEXTS.get("whichTable"));
    choice.setConverter(Controls.labels(Slot::label, ""));
    choice.setValue(slots.contains(found.guess()) ? found.guess() : slots.get(0));

    String name = found.imported().table().origins().source().describe();
    new Prompt(TEXTS.get("whichTable"), TEXTS.get("whichTable.text", name), choice)
        .ask(TEXTS.get("whichTable.use"), () -> place.accept(choice.getValue()));
  }
}
