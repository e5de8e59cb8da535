package org.shiftlens.ui.sources;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ComboBox;
import org.jspecify.annotations.Nullable;
import org.shiftlens.guess.Guess;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.io.read.Imported;
import org.shiftlens.project.Source;
import org.shiftlens.project.Sources;
import org.shiftlens.settings.Slot;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.Dialogs;
import org.shiftlens.ui.workspace.FileVersions;
import org.shiftlens.ui.workspace.TableState;
import org.shiftlens.ui.workspace.Workspace;
import org.shiftlens.work.Progress;

/** Finds out which table each dropped file, or each sheet of it, is. Only in doubt does it ask. */
final class FileSorter {
  private static final Texts TEXTS = Texts.of(FileSorter.class);

  /** A table that is read, and what it looks like. */
  private record Found(Source source, TableState.Read read, Slot guess) {
    List<String> headers() {
      return read.imported().table().names();
    }
  }

  private final Workspace workspace;
  private final Opening opening;

  FileSorter(Workspace workspace, Opening opening) {
    this.workspace = workspace;
    this.opening = opening;
  }

  void open(List<Path> files) {
    Source all = new Source.OnDisk(files.stream().sorted().toList(), ImportChoices.AUTOMATIC);
    boolean recognisable = workspace.project().get().analysis().slots().contains(Slot.INPUT);
    opening.start(
        all,
        progress -> find(all, recognisable, progress),
        found -> assign(found, new ArrayList<>()));
  }

  private List<Found> find(Source all, boolean recognisable, Progress progress) {
    String password = workspace.tables().passwordOf(all);
    Map<List<Object>, List<Found>> byLayout = new LinkedHashMap<>();
    for (int i = 0; i < all.files().size(); i++) {
      Source source = new Source.OnDisk(List.of(all.files().get(i)), ImportChoices.AUTOMATIC);
      Progress part =
          progress.part((double) i / all.files().size(), (i + 1.0) / all.files().size());
      for (Found found : tablesIn(source, password, recognisable, part)) {
        byLayout
            .computeIfAbsent(
                List.of(found.headers(), found.source().choices()), same -> new ArrayList<>())
            .add(found);
      }
    }
    return byLayout.values().stream()
        .map(alike -> alike.size() == 1 ? alike.get(0) : joined(alike, password, progress))
        .toList();
  }

  /** A workbook gives each sheet that is the only one of its kind; in doubt, its open question. */
  private static List<Found> tablesIn(
      Source source, @Nullable String password, boolean recognisable, Progress progress) {
    FileVersions version = FileVersions.of(source);
    Imported trial = Sources.readAsChosen(source, password, progress);
    Found whole = new Found(source, new TableState.Read(trial, version), Guess.slot(trial.table()));
    if (!recognisable || !Sources.asksForSheet(trial)) {
      return List.of(whole);
    }
    List<Found> sheets =
        Sources.everySheet(source, trial, password, progress).stream()
            .map(
                sheet ->
                    new Found(
                        source.withChoices(source.choices().withSheet(sheet.used().sheet())),
                        new TableState.Read(sheet, version),
                        Guess.slot(sheet.table())))
            .toList();
    if (sheets.isEmpty()) {
      return List.of(whole);
    }
    List<Found> certain =
        sheets.stream()
            .filter(
                sheet ->
                    sheets.stream().filter(other -> other.guess() == sheet.guess()).count() == 1)
            .toList();
    Optional<Slot> doubtful =
        sheets.stream()
            .filter(sheet -> !certain.contains(sheet))
            .map(Found::guess)
            .min(Comparator.naturalOrder());
    return Stream.concat(
            certain.stream(), doubtful.map(slot -> new Found(source, whole.read(), slot)).stream())
        .toList();
  }

  private static Found joined(List<Found> alike, @Nullable String password, Progress progress) {
    Source source =
        new Source.OnDisk(
            alike.stream().flatMap(found -> found.source().files().stream()).toList(),
            alike.get(0).source().choices());
    FileVersions version = FileVersions.of(source);
    return new Found(
        source,
        new TableState.Read(Sources.readAsChosen(source, password, progress), version),
        alike.get(0).guess());
  }

  private void assign(List<Found> waiting, List<Workspace.Arrival> placed) {
    if (waiting.isEmpty()) {
      opening.deliver(placed);
      return;
    }
    Found found = waiting.get(0);
    Consumer<Slot> place =
        slot -> {
          placed.add(new Workspace.Arrival(slot, found.source(), found.read()));
          assign(waiting.subList(1, waiting.size()), placed);
        };
    List<Slot> slots = new ArrayList<>(workspace.project().get().analysis().slots());
    placed.forEach(arrival -> slots.remove(arrival.slot()));
    if (slots.isEmpty()) {
      workspace
          .services()
          .messages()
          .refuse(new Refusal(TEXTS.get("noSlotLeft", found.source().name())));
      assign(waiting.subList(1, waiting.size()), placed);
      return;
    }
    obviousSlot(found, slots).ifPresentOrElse(place, () -> ask(found, slots, place));
  }

  /** The slot of the table with the same headers, as next month's file has; or else a free one. */
  private Optional<Slot> obviousSlot(Found found, List<Slot> slots) {
    List<Slot> free =
        slots.stream()
            .filter(slot -> !workspace.project().get().sources().containsKey(slot))
            .toList();
    List<Slot> alike =
        slots.stream()
            .filter(
                slot ->
                    workspace
                        .tables()
                        .table(slot)
                        .filter(table -> table.names().equals(found.headers()))
                        .isPresent())
            .toList();
    if (!workspace.project().get().analysis().slots().contains(Slot.INPUT)) {
      List<Slot> candidates =
          !free.isEmpty() ? free.subList(0, 1) : slots.size() == 1 ? slots : alike;
      return candidates.size() == 1 ? Optional.of(candidates.get(0)) : Optional.empty();
    }
    return alike.size() == 1
        ? Optional.of(alike.get(0))
        : Optional.of(found.guess()).filter(free::contains);
  }

  private static void ask(Found found, List<Slot> slots, Consumer<Slot> place) {
    ComboBox<Slot> choice = new ComboBox<>(FXCollections.observableArrayList(slots));
    choice.setId("slot-choice");
    choice.setAccessibleText(TEXTS.get("whichTable"));
    choice.setConverter(Controls.labels(Slot::label, ""));
    choice.setValue(slots.contains(found.guess()) ? found.guess() : slots.get(0));
    ButtonType use = Dialogs.confirming(TEXTS.get("whichTable.use"));
    String name = found.read().imported().table().origins().source().describe();
    Dialogs.show(
        Dialogs.of(
            TEXTS.get("whichTable"), Dialogs.body(TEXTS.get("whichTable.text", name), choice), use),
        use,
        () -> place.accept(choice.getValue()));
  }
}
