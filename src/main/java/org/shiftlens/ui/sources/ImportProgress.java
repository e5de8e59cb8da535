package org.shiftlens.ui.sources;

import atlantafx.base.theme.Styles;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.Tasks;

/**
 * A trial's progress and its Cancel, since the window's status line is out of reach behind the
 * dialog.
 */
final class ImportProgress extends HBox {
  private static final Texts TEXTS = Texts.of(ImportProgress.class);

  /**
   * It stands below the content, beside the dialog's buttons, so that nothing moves when it shows.
   */
  ImportProgress(ImportTrial trial, Tasks tasks, Region content) {
    super(10);
    ProgressBar bar = new ProgressBar();
    bar.setPrefWidth(160);
    bar.setAccessibleText(TEXTS.get("loading"));
    bar.progressProperty().bind(tasks.progressProperty().when(trial.readingProperty()));
    getChildren()
        .addAll(
            Controls.label(TEXTS.get("loading"), Styles.TEXT_MUTED),
            bar,
            Controls.button(
                "import-stop",
                TEXTS.get("import.stop"),
                null,
                trial::cancel,
                Styles.SMALL,
                Styles.FLAT));
    getStyleClass().add("import-progress");
    visibleProperty().bind(trial.readingProperty());
    setManaged(false);
    content
        .layoutBoundsProperty()
        .addListener(
            (property, old, bounds) -> resizeRelocate(16, bounds.getHeight() + 14, 480, 32));
  }
}
