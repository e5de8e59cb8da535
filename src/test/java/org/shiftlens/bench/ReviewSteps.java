package org.shiftlens.bench;

import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import org.shiftlens.attendance.settings.Finding;
import org.shiftlens.ui.workspace.Focus;

/** Settles findings in the review, each timed until the next one shows. */
final class ReviewSteps {
  /** The part of their names by which a target finds them. */
  static final String NAME = "A correction";

  private ReviewSteps() {}

  /** The window shows attendance. */
  static void run(TimedWindow window) {
    Focus focus = window.main.workspace().focus();
    window.step(
        "Open the review",
        () -> focus.showPage(Focus.REVIEW_PAGE),
        () -> !textOf(window, "#review-count").isEmpty());
    window.step(
        "Review: only lateness",
        () ->
            ((ComboBox<?>) window.find("#review-kind"))
                .getSelectionModel()
                .select(1 + Finding.LATE.ordinal()),
        () -> textOf(window, "#review-count").contains(" of "));
    for (String round : List.of("first", "again")) {
      press(window, "excuse, " + round, "#fix-excuse-1");
      press(window, "supply the planned time, " + round, "#fix-supply");
      press(window, "book leave, " + round, "#fix-SICKNESS");
      press(window, "undo, " + round, "#review-undo");
    }
    window.step("Back to the rows", () -> focus.showPage(Focus.RESULT_PAGE));
  }

  private static void press(TimedWindow window, String what, String button) {
    AtomicReference<String> before = new AtomicReference<>("");
    window.step(
        NAME + ": " + what,
        () -> {
          before.set(textOf(window, "#review-count"));
          ((Button) window.find(button)).fire();
        },
        () -> !textOf(window, "#review-count").equals(before.get()));
  }

  private static String textOf(TimedWindow window, String label) {
    return ((Label) window.find(label)).getText();
  }
}
