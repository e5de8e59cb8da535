package org.shiftlens.ui.attendance;

import atlantafx.base.theme.Styles;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.shiftlens.attendance.AttendanceOutcome;
import org.shiftlens.attendance.totals.Overview;
import org.shiftlens.export.Export;
import org.shiftlens.export.ResultList;
import org.shiftlens.project.Result;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.workspace.ExportCheck;
import org.shiftlens.ui.workspace.Workspace;

/**
 * The bar that shows while the overview is narrowed. The window's own export takes the result's
 * rows, so this says so, and exports just the people in view.
 */
final class OverviewExport extends HBox {
  private static final Texts TEXTS = Texts.of(OverviewExport.class);

  private final Workspace workspace;
  private final Label count = Controls.paragraph("", Styles.TEXT_MUTED);
  private final Button export;
  private @Nullable Overview shown;

  OverviewExport(Workspace workspace) {
    this.workspace = workspace;
    count.setId("overview-count");
    export =
        Controls.button(
            "overview-export",
            TEXTS.get("overview.export"),
            Feather.DOWNLOAD,
            this::export,
            Styles.SMALL);

    getChildren().addAll(count, Controls.spacer(), export);
    getStyleClass().addAll("grid-bar", "narrowing");
    managedProperty().bind(visibleProperty());
    setVisible(false);
  }

  /** Null hides the bar. */
  void show(@Nullable Overview narrowed) {
    shown = narrowed;
    setVisible(narrowed != null);
    if (narrowed != null) {
      count.setText(TEXTS.get("overview.narrowed", narrowed.people().length));
      export.setDisable(narrowed.people().length == 0);
    }
  }

  private void export() {
    Overview chosen = shown;
    Result result = workspace.results().result().orElse(null);
    if (chosen == null
        || result == null
        || !(result.outcome() instanceof AttendanceOutcome outcome)
        || outcome.listings() != chosen.listings()) {
      return;
    }
    new ExportCheck(workspace)
        .pass(
            saveAs ->
                saveAs.start(
                    Export.XLSX,
                    TEXTS.get("overview.exportName"),
                    progress -> new ResultList(result, chosen.listed(progress)),
                    file -> TEXTS.get("overview.exported", chosen.people().length, file)));
  }
}
