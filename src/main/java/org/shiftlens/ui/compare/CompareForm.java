package org.shiftlens.ui.compare;

import javafx.scene.Node;
import org.shiftlens.compare.CompareField;
import org.shiftlens.compare.CompareOptions;
import org.shiftlens.project.Project;
import org.shiftlens.records.RecordField;
import org.shiftlens.settings.Lens;
import org.shiftlens.settings.Slot;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.form.AnalysisForm;
import org.shiftlens.ui.form.ColumnChoosers;
import org.shiftlens.ui.form.Form;
import org.shiftlens.ui.timesheet.MeaningFields;
import org.shiftlens.ui.timesheet.TimesheetFields;
import org.shiftlens.ui.workspace.Workspace;

/** The vendor's dialog: its parameters in its two groups and its order, and then ours. */
public final class CompareForm implements AnalysisForm {
  private static final Texts TEXTS = Texts.of(CompareForm.class);
  private static final Lens<CompareOptions> OPTIONS = Lens.of(Project.class, Project::compare);

  @Override
  public void fill(Form form) {
    form.section(TEXTS.get("inputSettings"));
    form.add(RecordField.Where.PERSON);
    form.field(RecordField.PERSON).shownWhen(project -> project.records().isLog());
    TimesheetFields.records(form);
    MeaningFields.fill(form);
    form.section(TEXTS.get("settings"));
    form.add(CompareField.Where.RESULT);
    form.observe(
        project -> form.field(CompareField.RESULT).setHelp(project.compare().result().help()));
    TimesheetFields.schedule(form);
    form.add(CompareField.Where.BLANK_ROW);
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
