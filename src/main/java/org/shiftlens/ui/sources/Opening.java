package org.shiftlens.ui.sources;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.Label;
import javafx.scene.control.PasswordField;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.io.read.Imported;
import org.shiftlens.io.read.PasswordNeeded;
import org.shiftlens.project.FileVersions;
import org.shiftlens.project.GivenMonth;
import org.shiftlens.project.Source;
import org.shiftlens.project.Sources;
import org.shiftlens.project.Successor;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Table;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.Prompt;
import org.shiftlens.ui.support.Tasks;
import org.shiftlens.ui.workspace.TableState;
import org.shiftlens.ui.workspace.Workspace;
import org.shiftlens.work.Progress;

/** Gets a source read, asking the user for a password or an answer where the file needs one. */
final class Opening {
  private static final Texts TEXTS = Texts.of(Opening.class);

  private final Workspace workspace;
  private final Tasks.Worker worker;

  Opening(Workspace workspace) {
    this.workspace = workspace;
    this.worker = workspace.services().tasks().newWorker();
  }

  /** Reads in the background. A failure leaves the project as it is. */
  <T> void start(Source source, Function<Progress, T> read, Consumer<T> done) {
    worker.start(
        TEXTS.get("reading", source.name()),
        read,
        done,
        refusal -> {
          if (refusal instanceof PasswordNeeded) {
            askForPassword(source, refusal, () -> start(source, read, done));
          } else {
            workspace.services().messages().refuse(refusal);
          }
        });
  }

  /** Reads a source into a slot. How the slot's last file was read is kept if it suits this one. */
  void into(Slot slot, Source source) {
    Optional<Successor> successor =
        successorIn(slot).filter(any -> source instanceof Source.OnDisk);
    start(
        source,
        progress ->
            successor
                .flatMap(earlier -> readAsBefore(earlier, slot, source, progress))
                .orElseGet(() -> read(slot, source, progress)),
        arrival -> deliverReplacements(List.of(arrival)));
  }

  /**
   * Delivers tables that were read before their slots were known. One is read again if the recipe
   * of its slot suits it, or the slot has a reading of its own.
   */
  void deliverDropped(List<Workspace.Arrival> arrivals) {
    List<Function<Progress, Workspace.Arrival>> readings = new ArrayList<>();
    for (Workspace.Arrival arrival : arrivals) {
      Slot slot = arrival.slot();
      Optional<Successor> withRecipe =
          successorIn(slot).filter(earlier -> earlier.previous().choices().recipe() != null);
      readings.add(
          progress ->
              withRecipe
                  .flatMap(earlier -> readAsBefore(earlier, slot, arrival.source(), progress))
                  .orElseGet(
                      () ->
                          Sources.hasOwnReading(slot)
                              ? read(slot, arrival.source(), progress)
                              : arrival));
    }
    if (!arrivals.isEmpty()) {
      start(
          arrivals.get(0).source(),
          progress -> readings.stream().map(reading -> reading.apply(progress)).toList(),
          this::deliverReplacements);
    }
  }

  private Optional<Successor> successorIn(Slot slot) {
    List<String> headers = workspace.tables().table(slot).map(Table::names).orElse(null);
    return Optional.ofNullable(workspace.project().get().sources().get(slot))
        .map(previous -> new Successor(previous, headers));
  }

  private Optional<Workspace.Arrival> readAsBefore(
      Successor successor, Slot slot, Source source, Progress progress) {
    for (ImportChoices choices : successor.candidates(source.choices())) {
      try {
        Workspace.Arrival same = read(slot, source.withChoices(choices), progress);
        if (successor.suits(same.read().imported())) {
          return Optional.of(same);
        }
      } catch (Refusal otherLayout) {
        // The file is read afresh in the end, which gives the cause if that fails too.
      }
    }
    return Optional.empty();
  }

  private void deliverReplacements(List<Workspace.Arrival> arrivals) {
    for (Workspace.Arrival arrival : arrivals) {
      if (arrival.source().choices().recipe() == null
          && successorIn(arrival.slot()).filter(Successor::wasPointedAt).isPresent()) {
        workspace.services().messages().inform(TEXTS.get("recipeDropped", arrival.source().name()));
      }
    }
    deliver(arrivals);
  }

  /** Has the user settle each open question, and then puts the tables into the project. */
  private void deliver(List<Workspace.Arrival> arrivals) {
    for (int i = 0; i < arrivals.size(); i++) {
      int index = i;
      if (arrivals.get(index).read().asks()) {
        new ImportDialog(workspace, arrivals.get(index))
            .show(
                settled -> {
                  List<Workspace.Arrival> rest = new ArrayList<>(arrivals);
                  rest.set(index, settled);
                  deliver(rest);
                });
        return;
      }
    }
    workspace.receive(arrivals);
  }

  Workspace.Arrival read(Slot slot, Source chosen, Progress progress) {
    FileVersions version = FileVersions.of(chosen);
    Source source = GivenMonth.tied(chosen);
    Imported imported = Sources.read(source, slot, workspace.tables().passwordOf(source), progress);
    return new Workspace.Arrival(slot, source, new TableState.Read(imported, version));
  }

  void askForPassword(Source source, Refusal reason, Runnable retry) {
    PasswordField password = new PasswordField();
    password.setId("password");
    password.setAccessibleText(TEXTS.get("password"));
    Label help = Controls.paragraph(TEXTS.get("password.help"), "field-help");
    new Prompt(TEXTS.get("password"), reason.getMessage(), password, help)
        .ask(
            TEXTS.get("password.open"),
            () -> {
              workspace.tables().remember(source, password.getText());
              retry.run();
            });
    password.requestFocus();
  }
}
