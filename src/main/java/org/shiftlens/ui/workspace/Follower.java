package org.shiftlens.ui.workspace;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import org.shiftlens.attendance.AttendanceOutcome;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.report.PersonLanes;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.Tasks;
import org.shiftlens.work.Progress;

/** Keeps a page in step with the attendance result, and says so while there is none. */
public final class Follower<T> extends StackPane {
  private static final Texts TEXTS = Texts.of(Follower.class);

  private final Workspace workspace;
  private final Node content;
  private final Label placeholder = Controls.paragraph(TEXTS.get("noResult"), Styles.TEXT_MUTED);
  private final Tasks.Worker worker;
  private final BiFunction<AttendanceOutcome, Progress, T> prepare;
  private final Consumer<Optional<T>> show;
  private final ObservableValue<Boolean> inView = Controls.inView(this);
  private boolean behind;

  /** {@code prepare} runs in the background; {@code show} gets nothing when the result is gone. */
  public Follower(
      Workspace workspace,
      Node content,
      BiFunction<AttendanceOutcome, Progress, T> prepare,
      Consumer<Optional<T>> show) {
    this.workspace = workspace;
    this.content = content;
    this.prepare = prepare;
    this.show = show;
    this.worker = workspace.services().tasks().newWorker();
    getChildren().addAll(content, Controls.shownWhen(placeholder, content.visibleProperty().not()));
    workspace.results().stateProperty().addListener((property, old, state) -> follow());
    inView.addListener(
        (property, was, shown) -> {
          if (shown && behind) {
            follow();
          }
        });
    follow();
  }

  /** The attendance result, if it is that of the settings as they are now. */
  public static Optional<AttendanceOutcome> outcome(Workspace workspace) {
    return workspace.results().state().attendance();
  }

  /** Selects a counted day in the result, and zooms the timeline to it. */
  public static void lead(Workspace workspace, DayRows days, int dayRow) {
    outcome(workspace)
        .filter(outcome -> outcome.listings().days() == days)
        .ifPresent(
            outcome -> {
              workspace.focus().rowProperty().set(outcome.listing().rowOfDay().applyAsInt(dayRow));
              workspace.focus().reveal(PersonLanes.spotOfDay(days, dayRow));
            });
  }

  /**
   * While a result is on its way the last one stays in view, and takes no clicks. A page out of
   * view starts no work until it is seen again.
   */
  public void follow() {
    worker.cancel();
    content.setMouseTransparent(true);
    AttendanceOutcome outcome = outcome(workspace).orElse(null);
    behind = outcome != null && !inView.getValue();
    if (behind) {
      return;
    }
    if (outcome != null) {
      worker.start(
          TEXTS.get("preparing"),
          progress -> prepare.apply(outcome, progress),
          value -> display(Optional.of(value)),
          refusal -> {
            display(Optional.empty());
            workspace.services().messages().refuse(refusal);
          });
    } else if (!(workspace.results().state() instanceof ResultState.Pending)) {
      display(Optional.empty());
    }
  }

  private void display(Optional<T> value) {
    content.setVisible(value.isPresent());
    content.setMouseTransparent(false);
    show.accept(value);
  }
}
