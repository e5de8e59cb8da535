package org.shiftlens.ui.attendance;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.shiftlens.attendance.settings.AttendanceField;
import org.shiftlens.attendance.settings.BreakStep;
import org.shiftlens.attendance.settings.Breaks;
import org.shiftlens.attendance.settings.WorkRules;
import org.shiftlens.settings.Lens;
import org.shiftlens.settings.Section;
import org.shiftlens.settings.Values;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.form.Field;
import org.shiftlens.ui.form.Form;
import org.shiftlens.ui.form.ItemList;
import org.shiftlens.ui.form.TypedValue;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.workspace.Workspace;

/** Edits a list of breaks that go with so much work. */
public final class BreakStepFields {
  private static final Texts TEXTS = Texts.of(BreakStepFields.class);

  private BreakStepFields() {}

  /** Adds the fields of the breaks that are deducted. */
  public static void breaks(Form form) {
    add(
        form,
        AttendanceField.Where.BREAKS,
        AttendanceField.DEDUCT_BREAK,
        Lens.of(Breaks.class, Breaks::deducted));
  }

  /** Adds the fields of the rules of work, with the breaks that they require. */
  public static void rules(Form form) {
    add(
        form,
        AttendanceField.Where.RULES,
        AttendanceField.REQUIRED_BREAK,
        Lens.of(WorkRules.class, WorkRules::breaks));
  }

  private static void add(
      Form form, Section section, AttendanceField setting, Lens<List<BreakStep>> steps) {
    form.add(section, Map.of(setting, () -> steps(form, setting, steps)));
  }

  private static Field steps(Form form, AttendanceField setting, Lens<List<BreakStep>> steps) {
    Workspace workspace = form.workspace();
    Supplier<BreakStep> fresh =
        () ->
            steps.get(workspace.project().get()).isEmpty()
                ? BreakStep.of(6, 30)
                : BreakStep.of(9, 45);
    return form.custom(
        setting,
        new ItemList<>(
            workspace,
            steps,
            (index, step, remove) ->
                stepRow(workspace, Field.idOf(setting) + "-" + index, step, remove),
            "add-" + setting,
            TEXTS.get("step.add"),
            fresh));
  }

  private static Node stepRow(
      Workspace workspace, String id, Lens<BreakStep> step, Runnable remove) {
    Label error = Controls.paragraph("", "field-issue");
    TextField minutes = input(id + "-minutes", TEXTS.get("step.minutes"));
    TextField hours = input(id + "-hours", TEXTS.get("step.hours"));
    TypedValue.tie(
        workspace, step.then(BreakStep::length), minutes, Values.minutes(24 * 60), error::setText);
    TypedValue.tie(workspace, step.then(BreakStep::after), hours, Values.hours(24), error::setText);
    HBox row =
        Controls.row(
            6,
            minutes,
            Controls.label(TEXTS.get("step.after")),
            hours,
            Controls.label(TEXTS.get("step.unit")),
            Controls.spacer(),
            Controls.iconButton(id + "-remove", TEXTS.get("step.remove"), Feather.X, remove));
    return new VBox(row, Controls.unlessEmpty(error));
  }

  private static TextField input(String id, String name) {
    TextField input = Controls.named(Controls.textField(id), name);
    input.setPrefWidth(52);
    return input;
  }
}
