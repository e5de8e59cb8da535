package org.shiftlens.ui.results;

import atlantafx.base.theme.Styles;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.SettingsRefusal;
import org.shiftlens.settings.Slot;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.sources.SourceActions;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.workspace.Workspace;

/** Stands in for a result that is not there: says why, and offers the next step. */
final class ResultPlaceholder extends VBox {
  private static final Texts TEXTS = Texts.of(ResultPlaceholder.class);

  private final Workspace workspace;

  ResultPlaceholder(Workspace workspace) {
    this.workspace = workspace;
    setId("result-placeholder");
    getStyleClass().add("placeholder-page");
  }

  void showWorking() {
    getChildren().setAll(Controls.label(TEXTS.get("working"), Styles.TEXT_MUTED));
  }

  void explain(Refusal refusal) {
    if (refusal instanceof SettingsRefusal settings) {
      AnalysisKind kind = workspace.project().get().active();
      getChildren()
          .setAll(
              Controls.label(kind.label(), Styles.TITLE_4),
              Controls.paragraph(kind.help(), Styles.TEXT_MUTED));
      settings.issues().forEach(this::add);
    } else {
      getChildren()
          .setAll(
              Controls.label(TEXTS.get("noResult"), Styles.TITLE_4),
              Controls.paragraph(refusal.getMessage()),
              Controls.button(
                  "run-again",
                  TEXTS.get("runAgain"),
                  Feather.REFRESH_CW,
                  workspace.results()::runAgain));
    }
  }

  private void add(SettingIssue issue) {
    if (issue.setting() instanceof Slot slot && !workspace.has(slot)) {
      offer(slot);
    } else {
      Label name = Controls.label(issue.setting().label(), "field-label");
      getChildren().add(new VBox(2, name, Controls.paragraph(issue.message())));
    }
  }

  /** A time clock exports records, but few people have their schedule as a file. */
  private void offer(Slot slot) {
    Button open =
        Controls.button(
            "need-" + slot,
            TEXTS.get("openFor", slot.label()),
            Feather.FOLDER,
            () -> new SourceActions(workspace).choose(slot));
    getChildren().add(new VBox(4, open, Controls.paragraph(slot.help(), "field-help")));
    if (slot == Slot.INTERVALS) {
      getChildren()
          .add(
              Controls.button(
                  "need-template",
                  TEXTS.get("createSchedule"),
                  Feather.CALENDAR,
                  () -> workspace.focus().edit(slot)));
    }
  }
}
