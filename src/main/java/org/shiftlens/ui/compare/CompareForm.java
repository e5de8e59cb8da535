package org.shiftlens.ui.compare;

import java.util.List;
import javafx.scene.Node;
import org.shiftlens.compare.CompareField;
import org.shiftlens.compare.CompareOptions;
import org.shiftlens.compare.CompareResult;
import org.shiftlens.project.Project;
import org.shiftlens.settings.Slot;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.form.AnalysisForm;
import org.shiftlens.ui.form.ColumnChoosers;
import org.shiftlens.ui.form.Field;
import org.shiftlens.ui.form.Form;
import org.shiftlens.ui.form.Lens;
import org.shiftlens.ui.timesheet.TimesheetFields;
import org.shiftlens.ui.workspace.Workspace;

/** The vendor's dialog: its parameters in its two groups and its order, and then ours. */
public final class CompareForm implements AnalysisForm {
  private static final Texts TEXTS = Texts.of(CompareForm.class);
  private static final Lens<CompareOptions> OPTIONS = Lens.of(Project::compare);

  @Override
  public void fill(Form form) {
    form.section(TEXTS.get("inputSettings"));
    TimesheetFields.records(form);

    form.section(TEXTS.get("settings"));
    Field result =
        form.choice(
            CompareField.RESULT,
            List.of(CompareResult.values()),
            OPTIONS.then(CompareOptions::result));
    form.observe(project -> result.setHelp(project.compare().result().help()));
    TimesheetFields.schedule(form);
    form.flag(CompareField.BLANK_ROW, OPTIONS.then(CompareOptions::blankRow));
    form.text(CompareField.BLANK_TEXT, OPTIONS.then(CompareOptions::blankText))
        .enabledWhen(project -> project.compare().blankRow());

    TimesheetFields.periodAndZone(form);
  }

  @Override
  public Node laneChooser(Workspace workspace) {
    return ColumnChoosers.lanes(
        workspace,
        CompareField.LANES,
        Slot.INPUT,
        OPTIONS.then(CompareOptions::lanes),
        TEXTS.get("byIdentifier"));
  }
}
