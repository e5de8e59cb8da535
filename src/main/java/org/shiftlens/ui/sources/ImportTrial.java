package org.shiftlens.ui.sources;

import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.io.read.Imported;
import org.shiftlens.project.Source;
import org.shiftlens.settings.Slot;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.Tasks;
import org.shiftlens.ui.workspace.Workspace;

/** The choices that the user is trying on a source, and the latest reading that worked. */
final class ImportTrial {
  private static final Texts TEXTS = Texts.of(ImportTrial.class);

  private final Opening opening;
  private final Tasks.Worker worker;
  private final ReadOnlyBooleanWrapper reading = new ReadOnlyBooleanWrapper();
  private final Runnable ended;
  private Workspace.Arrival arrival;
  private ImportChoices chosen;
  private @Nullable Refusal refusal;

  /**
   * @param ended runs after each attempt, whether it worked, failed or was cancelled
   */
  ImportTrial(Workspace workspace, Workspace.Arrival arrival, Runnable ended) {
    this.opening = new Opening(workspace);
    this.worker = workspace.services().tasks().newWorker();
    this.arrival = arrival;
    this.ended = ended;
    this.chosen = choicesOf(arrival);
  }

  Workspace.Arrival arrival() {
    return arrival;
  }

  Imported imported() {
    return arrival.read().imported();
  }

  ImportChoices chosen() {
    return chosen;
  }

  ReadOnlyBooleanProperty readingProperty() {
    return reading.getReadOnlyProperty();
  }

  /** Why the table cannot be used as it is chosen; empty if it can. */
  String obstacle() {
    return refusal != null
        ? String.valueOf(refusal.getMessage())
        : imported().questions().stream()
            .map(Imported.Question::message)
            .collect(Collectors.joining("\n"));
  }

  void change(UnaryOperator<ImportChoices> change) {
    chosen = change.apply(chosen);
    Source source = arrival.source().withChoices(chosen);
    Slot slot = arrival.slot();
    reading.set(true);
    worker.start(
        TEXTS.get("reading", source.name()),
        progress -> opening.read(slot, source, progress),
        read -> {
          arrival = read;
          end(null);
        },
        this::end);
  }

  /** Goes back to the latest reading that worked. */
  void cancel() {
    stop();
    chosen = choicesOf(arrival);
    end(null);
  }

  void stop() {
    worker.cancel();
  }

  private void end(@Nullable Refusal failure) {
    refusal = failure;
    reading.set(false);
    ended.run();
  }

  /** A month that was given for other files must not come back with the next change. */
  private static ImportChoices choicesOf(Workspace.Arrival arrival) {
    ImportChoices choices = arrival.source().choices();
    Imported read = arrival.read().imported();
    return read.asks(Imported.Topic.MONTH) || read.asks(Imported.Topic.LAYOUT)
        ? choices.forOtherContent()
        : choices;
  }
}
