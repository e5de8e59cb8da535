package org.shiftlens.ui;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import org.shiftlens.analysis.Outcome;
import org.shiftlens.project.Result;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.Tasks;
import org.shiftlens.ui.workspace.Focus;
import org.shiftlens.ui.workspace.Workspace;

/** How many rows and bad records there are, and the work under way with its Cancel. */
final class StatusLine extends HBox {
  private static final Texts TEXTS = Texts.of(StatusLine.class);

  StatusLine(Workspace workspace) {
    getStyleClass().add("status-line");
    Label rows = Controls.label("", Styles.TEXT_MUTED);
    rows.setId("status-rows");
    Focus focus = workspace.focus();
    Hyperlink bad = Controls.link("status-bad", "", () -> focus.showPage(Focus.PROBLEMS_PAGE));
    Hyperlink question =
        Controls.link("status-question", "", () -> focus.showPage(Focus.RESULT_PAGE));
    workspace
        .results()
        .stateProperty()
        .addListener(
            (property, old, state) -> {
              question.setText(state.question().isPresent() ? TEXTS.get("status.question") : "");
              Optional<Outcome> outcome = workspace.results().result().map(Result::outcome);
              rows.setText(
                  outcome
                      .map(done -> TEXTS.get("status.rows", done.table().rowCount()))
                      .orElse(""));
              bad.setText(
                  outcome
                      .map(done -> done.badRecords().size())
                      .filter(count -> count > 0)
                      .map(count -> TEXTS.get("status.bad", count))
                      .orElse(""));
            });
    getChildren()
        .addAll(Controls.unlessEmpty(question), rows, Controls.unlessEmpty(bad), Controls.spacer());
    Tasks tasks = workspace.services().tasks();
    HBox work = new HBox(10);
    work.setAlignment(Pos.CENTER_RIGHT);
    getChildren().add(work);
    showWhileBusy(work, tasks);
  }

  /** Only after a moment, so that quick work does not flicker. */
  private static void showWhileBusy(HBox work, Tasks tasks) {
    work.setVisible(false);
    PauseTransition moment = new PauseTransition(javafx.util.Duration.millis(150));
    moment.setOnFinished(event -> work.setVisible(tasks.busyProperty().get()));
    tasks
        .busyProperty()
        .addListener(
            (property, was, busy) -> {
              work.setVisible(false);
              moment.playFromStart();
            });
    work.visibleProperty()
        .addListener(
            (property, was, visible) -> {
              if (work.getChildren().isEmpty()) {
                work.getChildren().setAll(partsOfWork(tasks));
              }
            });
  }

  private static List<Node> partsOfWork(Tasks tasks) {
    Label title = Controls.label("", Styles.TEXT_MUTED);
    title.textProperty().bind(tasks.titleProperty());
    ProgressBar bar = new ProgressBar();
    bar.setPrefWidth(160);
    bar.setAccessibleText(TEXTS.get("status.progress"));
    bar.progressProperty().bind(tasks.progressProperty());
    return List.of(
        title,
        bar,
        Controls.button(
            "cancel-work",
            TEXTS.get("status.cancel"),
            null,
            tasks::cancelAll,
            Styles.SMALL,
            Styles.FLAT));
  }
}
