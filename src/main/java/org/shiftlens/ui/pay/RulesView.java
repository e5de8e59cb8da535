package org.shiftlens.ui.pay;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.shiftlens.attendance.pay.PayField;
import org.shiftlens.attendance.pay.PaySettings;
import org.shiftlens.attendance.pay.rules.Presets;
import org.shiftlens.attendance.pay.rules.RuleColumn;
import org.shiftlens.settings.Choice;
import org.shiftlens.settings.Lens;
import org.shiftlens.settings.Slot;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.form.Bond;
import org.shiftlens.ui.sheet.SheetEditor;
import org.shiftlens.ui.sheet.SheetPane;
import org.shiftlens.ui.support.Changes;
import org.shiftlens.ui.support.Chooser;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.workspace.Workspace;

/** The presets and the table of rules, with what its chosen row and column mean. */
final class RulesView extends BorderPane {
  private static final Texts TEXTS = Texts.of(RulesView.class);

  private final SheetEditor<RuleSheet> editor;
  private final SheetPane pane;
  private final Label meaning = Controls.paragraph("");
  private final Label help = Controls.paragraph("", "field-help");

  RulesView(Workspace workspace) {
    editor = new SheetEditor<>(workspace, Slot.PAY_RULES);
    pane = new SheetPane(workspace, editor, this::add);
    pane.addCommand(mover("rule-up", "rules.up", Feather.ARROW_UP, -1));
    pane.addCommand(mover("rule-down", "rules.down", Feather.ARROW_DOWN, 1));
    Label obstacle = Controls.paragraph("", "field-issue");
    obstacle.textProperty().bind(editor.obstacleProperty());
    HBox presets =
        new HBox(
            preset(
                workspace,
                PayField.OVERTIME,
                Presets.Overtime.values(),
                Lens.of(PaySettings.class, PaySettings::overtime)),
            preset(
                workspace,
                PayField.PREMIUMS,
                Presets.Premiums.values(),
                Lens.of(PaySettings.class, PaySettings::premiums)),
            Controls.paragraph(TEXTS.get("rules.help"), "field-help"));
    presets.getStyleClass().add("presets");
    meaning.setId("rule-meaning");
    VBox foot = new VBox(Controls.unlessEmpty(obstacle), meaning, help);
    foot.getStyleClass().add("rule-foot");
    setTop(presets);
    setCenter(pane);
    setBottom(foot);
    Changes.on(
        this::explain,
        editor.sheetProperty(),
        pane.grid().getFocusModel().focusedCellProperty(),
        editor.rowProperty());
    editor.followTable(
        own -> {
          PaySettings pay = workspace.project().get().pay();
          return new RuleSheet.Reading(pay.overtime(), pay.premiums(), own);
        });
  }

  private static <T extends Choice> Node preset(
      Workspace workspace, PayField field, T[] values, Lens<T> lens) {
    Chooser<T> box = new Chooser<>("preset-" + field, "", Choice::label);
    box.getItems().setAll(List.of(values));
    Bond.tie(workspace, lens, box.valueProperty());
    VBox captioned = Controls.captioned(field.label(), box);
    captioned.setMinWidth(USE_PREF_SIZE);
    HBox.setHgrow(captioned, Priority.NEVER);
    return captioned;
  }

  private void add() {
    editor.edit(RuleSheet::withNewRule, Integer.MAX_VALUE);
    pane.focusGrid();
  }

  private Node mover(String id, String key, Ikon icon, int step) {
    Button button =
        Controls.iconButton(
            id,
            TEXTS.get(key),
            icon,
            () -> {
              int row = editor.rowProperty().get();
              editor.edit(sheet -> sheet.swapping(row, row + step), row + step);
            });
    button.getStyleClass().add(Styles.SMALL);
    button
        .disableProperty()
        .bind(
            Bindings.createBooleanBinding(
                () -> {
                  int row = editor.rowProperty().get();
                  return Math.min(row, row + step) < 0
                      || row + step >= editor.sheet().map(sheet -> sheet.cells().size()).orElse(0);
                },
                editor.rowProperty(),
                editor.sheetProperty()));
    return button;
  }

  private void explain() {
    int row = editor.rowProperty().get();
    int column = pane.grid().getFocusModel().getFocusedCell().getColumn();
    meaning.setText(
        editor
            .sheet()
            .filter(sheet -> row >= 0 && row < sheet.cells().size())
            .map(sheet -> sheet.describe(row))
            .orElse(""));
    help.setText(
        row < 0 || column < 0 || column >= RuleColumn.values().length
            ? ""
            : RuleColumn.values()[column].label() + ": " + RuleColumn.values()[column].help());
  }
}
