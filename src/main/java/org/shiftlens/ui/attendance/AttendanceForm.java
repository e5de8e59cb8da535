package org.shiftlens.ui.attendance;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import javafx.scene.Node;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;
import org.shiftlens.attendance.settings.AttendanceField;
import org.shiftlens.attendance.settings.AttendanceOptions;
import org.shiftlens.attendance.settings.Breaks;
import org.shiftlens.attendance.settings.ListBy;
import org.shiftlens.records.RecordField;
import org.shiftlens.settings.Choice;
import org.shiftlens.settings.Section;
import org.shiftlens.settings.Slot;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.form.AnalysisForm;
import org.shiftlens.ui.form.DeclaredFields;
import org.shiftlens.ui.form.Field;
import org.shiftlens.ui.form.Form;
import org.shiftlens.ui.pay.PayPage;
import org.shiftlens.ui.people.PeoplePage;
import org.shiftlens.ui.review.ReviewPage;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.timesheet.MeaningFields;
import org.shiftlens.ui.timesheet.TimesheetFields;
import org.shiftlens.ui.workspace.Workspace;

/** The attendance form: the person and the grace, and all else folded away. */
public final class AttendanceForm implements AnalysisForm {
  private static final Texts TEXTS = Texts.of(AttendanceForm.class);

  private static final String CORRECTIONS_PAGE = "corrections";

  @Override
  public List<Slot> mainSlots() {
    return List.of(Slot.INPUT, Slot.INTERVALS, Slot.HOLIDAYS, Slot.LEAVE);
  }

  @Override
  public void fill(Form form) {
    form.section(TEXTS.get("settings"));

    form.add(RecordField.Where.PERSON);
    form.add(AttendanceField.Where.TOP);
    TimesheetFields.records(fold(form, "records", options -> false));
    TimesheetFields.schedule(fold(form, "schedule", options -> false));
    AttendanceOptions.DEFAULT.tables().forEach(table -> table(form, table.slot()));
    table(form, Slot.DEMAND);
    BreakStepFields.breaks(fold(form, "breaks", options -> !options.breaks().equals(Breaks.NONE)));
    fold(
            form,
            "counting",
            options -> !options.counting().roundTo().isZero() || options.counting().limitsWork())
        .add(AttendanceField.Where.COUNTING);
    BreakStepFields.rules(fold(form, "rules", options -> options.rules().checksAnything()));
    Form pay = form.folded("fold-pay", TEXTS.get("fold.pay"));
    pay.add(AttendanceField.Where.PAY);
    pay.table(Slot.PAY_RULES);
    fold(form, "list", options -> options.list() != ListBy.DAY).add(AttendanceField.Where.LIST);
    MeaningFields.fill(form);
    form.add(
        AttendanceField.Where.CORRECTIONS,
        Map.of(AttendanceField.CORRECTIONS, () -> corrections(form)));
    TimesheetFields.periodAndZone(form);
  }

  @Override
  public List<Page> pages(Workspace workspace) {
    return List.of(
        new Page("overview", TEXTS.get("overview"), () -> new OverviewPage(workspace), false),
        ReviewPage.page(workspace),
        new Page("findings", TEXTS.get("findings"), () -> ListPages.findings(workspace), true),
        PeoplePage.page(workspace),
        new Page("sums", TEXTS.get("totals"), () -> ListPages.totals(workspace), false),
        new Page("accounts", TEXTS.get("accounts"), () -> new AccountsPage(workspace), false),
        PayPage.page(workspace),
        new Page(
            CORRECTIONS_PAGE,
            AttendanceField.CORRECTIONS.label(),
            () -> ListPages.corrections(workspace),
            false));
  }

  @Override
  public List<Node> resultTools(Workspace workspace) {
    return List.of(
        ReviewPage.button(
            workspace,
            "correct-day",
            workspace.focus().rowProperty(),
            (outcome, row) -> outcome.listing().firstDayRow().applyAsInt(row)));
  }

  private static Form fold(Form form, String name, Predicate<AttendanceOptions> inUse) {
    return form.folded(
        "fold-" + name, TEXTS.get("fold." + name), project -> inUse.test(project.attendance()));
  }

  /** A table that is not listed at the top unfolds once it is opened. */
  private void table(Form outer, Slot slot) {
    String name = Choice.argumentOf(slot);

    Form form =
        outer.folded(
            "fold-" + name,
            TEXTS.get("fold." + name),
            project -> project.sources().containsKey(slot) && !mainSlots().contains(slot));
    if (slot == Slot.BOOKINGS) {
      form.add(AttendanceField.Where.ACCOUNTS);
    }
    form.tableWithColumns(slot);
    if (!DeclaredFields.in(new Section.Rare(slot)).isEmpty()) {
      form.folded("fold-" + name + "-details", TEXTS.get("fold." + name + "Details"))
          .add(new Section.Rare(slot));
    }
  }

  private static Field corrections(Form form) {
    Button show =
        Controls.button(
            "", "", Feather.EDIT_3, () -> form.workspace().focus().showPage(CORRECTIONS_PAGE));
    form.observe(
        project ->
            show.setText(TEXTS.get("corrections.show", project.attendance().corrections().size())));
    return form.custom(AttendanceField.CORRECTIONS, show);
  }
}
