package org.shiftlens.ui.roster;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import org.shiftlens.attendance.settings.AttendanceField;
import org.shiftlens.records.RecordField;
import org.shiftlens.roster.RosterList;
import org.shiftlens.roster.RosterOptions;
import org.shiftlens.roster.RosteringField;
import org.shiftlens.settings.Choice;
import org.shiftlens.settings.Lens;
import org.shiftlens.settings.Section;
import org.shiftlens.settings.Slot;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.attendance.BreakStepFields;
import org.shiftlens.ui.form.AnalysisForm;
import org.shiftlens.ui.form.Bond;
import org.shiftlens.ui.form.Form;
import org.shiftlens.ui.support.Chooser;
import org.shiftlens.ui.timesheet.MeaningFields;
import org.shiftlens.ui.timesheet.TimesheetFields;
import org.shiftlens.ui.workspace.Workspace;

/** The form for rosters: the rules, and each table's columns folded away. */
public final class RosterForm implements AnalysisForm {
  private static final Texts TEXTS = Texts.of(RosterForm.class);

  @Override
  public List<Slot> mainSlots() {
    return List.of(Slot.ROSTER, Slot.PROPOSED_ROSTER, Slot.DEMAND);
  }

  @Override
  public void fill(Form form) {
    form.section(TEXTS.get("settings"));
    Form rules =
        form.folded(
            "fold-roster-rules",
            TEXTS.get("fold.rules"),
            project -> !project.attendance().rules().checksAnything());
    BreakStepFields.rules(rules);
    List.of(AttendanceField.NIGHT_FROM, AttendanceField.NIGHT_TO).forEach(rules::addOne);
    for (Slot slot : List.of(Slot.ROSTER, Slot.DEMAND, Slot.STAFF, Slot.LEAVE)) {
      Form own = fold(form, Choice.argumentOf(slot));
      own.tableWithColumns(slot);
      own.add(new Section.Rare(slot));
    }
    TimesheetFields.schedule(fold(form, "schedule"));
    Form records = fold(form, "records");
    records.table(Slot.INPUT);
    records.add(RecordField.Where.PERSON);
    TimesheetFields.records(records);
    BreakStepFields.breaks(fold(form, "breaks"));
    MeaningFields.fill(form);
    TimesheetFields.periodAndZone(form);
  }

  @Override
  public List<Page> pages(Workspace workspace) {
    RosterModel model = new RosterModel(workspace);
    return List.of(
        new Page(
            RosterModel.GRID_PAGE,
            TEXTS.get("page.roster"),
            () -> model.needing(new GridPage(model)),
            false),
        new Page(
            RosterModel.COVER_PAGE,
            RosterList.COVER.label(),
            () -> model.needing(new CoverPage(model)),
            false));
  }

  @Override
  public List<Node> resultTools(Workspace workspace) {
    Chooser<RosterList> list =
        new Chooser<>("roster-list", RosteringField.ROSTER_LIST.label(), RosterList::label);
    list.getItems().setAll(RosterList.values());
    list.getStyleClass().add(Styles.SMALL);
    list.setMinWidth(Region.USE_PREF_SIZE);
    Bond.tie(workspace, Lens.of(RosterOptions.class, RosterOptions::list), list.valueProperty());
    return List.of(list);
  }

  private static Form fold(Form form, String name) {
    return form.folded("fold-roster-" + name, TEXTS.get("fold." + name));
  }
}
