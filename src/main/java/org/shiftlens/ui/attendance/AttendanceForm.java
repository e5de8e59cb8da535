package org.shiftlens.ui.attendance;

import java.time.LocalTime;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;
import org.shiftlens.attendance.AttendanceOptions;
import org.shiftlens.attendance.options.AttendanceField;
import org.shiftlens.attendance.options.Breaks;
import org.shiftlens.attendance.options.Counting;
import org.shiftlens.attendance.options.ListBy;
import org.shiftlens.project.Project;
import org.shiftlens.settings.Slot;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.form.AnalysisForm;
import org.shiftlens.ui.form.Form;
import org.shiftlens.ui.form.Lens;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.timesheet.Lengths;
import org.shiftlens.ui.timesheet.MeaningFields;
import org.shiftlens.ui.timesheet.RecordFields;
import org.shiftlens.ui.timesheet.TimesheetFields;
import org.shiftlens.ui.workspace.Workspace;

/** The attendance form: the person and the grace, and all else folded away. */
public final class AttendanceForm implements AnalysisForm {
  private static final Texts TEXTS = Texts.of(AttendanceForm.class);
  private static final Lens<AttendanceOptions> OPTIONS = Lens.of(Project::attendance);
  private static final Lens<Counting> COUNTING = OPTIONS.then(AttendanceOptions::counting);
  private static final String CORRECTIONS_PAGE = "corrections";

  @Override
  public List<Slot> mainSlots() {
    return List.of(Slot.INPUT, Slot.INTERVALS, Slot.HOLIDAYS, Slot.LEAVE);
  }

  @Override
  public void fill(Form form) {
    form.section(TEXTS.get("settings"));
    RecordFields.person(form);
    Lengths.minutes(form, AttendanceField.GRACE, COUNTING.then(Counting::grace));
    RecordFields.fill(
        form.folded("fold-records", TEXTS.get("fold.records"), project -> false), false);
    TimesheetFields.schedule(
        form.folded("fold-schedule", TEXTS.get("fold.schedule"), project -> false));
    TableFields.leave(form.folded("fold-leave", TEXTS.get("fold.leave"), project -> false));
    TableFields.staff(
        form.folded(
            "fold-staff",
            TEXTS.get("fold.staff"),
            project -> project.sources().containsKey(Slot.STAFF)));
    TableFields.roster(
        form.folded(
            "fold-roster",
            TEXTS.get("fold.roster"),
            project -> project.sources().containsKey(Slot.ROSTER)));
    RuleFields.breaks(
        form.folded(
            "fold-breaks",
            TEXTS.get("fold.breaks"),
            project -> !project.attendance().breaks().equals(Breaks.NONE)));
    counting(
        form.folded(
            "fold-counting",
            TEXTS.get("fold.counting"),
            project ->
                !COUNTING.get(project).roundTo().isZero() || COUNTING.get(project).limitsWork()));
    RuleFields.rules(
        form.folded(
            "fold-rules",
            TEXTS.get("fold.rules"),
            project -> project.attendance().rules().checksAnything()));
    form.folded(
            "fold-list",
            TEXTS.get("fold.list"),
            project -> project.attendance().list() != ListBy.DAY)
        .choice(
            AttendanceField.LIST, List.of(ListBy.values()), OPTIONS.then(AttendanceOptions::list));
    MeaningFields.fill(form);
    corrections(form);
    TimesheetFields.periodAndZone(form);
  }

  @Override
  public List<Page> pages(Workspace workspace) {
    return List.of(
        new Page("overview", TEXTS.get("overview"), () -> new OverviewPage(workspace), false),
        new Page("findings", TEXTS.get("findings"), () -> ListPages.findings(workspace), true),
        new Page("sums", TEXTS.get("totals"), () -> ListPages.totals(workspace), false),
        new Page(
            CORRECTIONS_PAGE,
            AttendanceField.CORRECTIONS.label(),
            () -> ListPages.corrections(workspace),
            false));
  }

  @Override
  public List<Node> resultTools(Workspace workspace) {
    return List.of(
        CorrectionDialog.button(
            workspace,
            "correct-day",
            workspace.focus().rowProperty(),
            (outcome, row) -> outcome.listing().firstDayRow().applyAsInt(row)));
  }

  private static void counting(Form form) {
    Lengths.minutes(form, AttendanceField.ROUND, COUNTING.then(Counting::roundTo));
    form.choice(
            AttendanceField.ROUNDING,
            List.of(Counting.Rounding.values()),
            COUNTING.then(Counting::rounding))
        .enabledWhen(project -> !COUNTING.get(project).roundTo().isZero());
    RuleFields.limit(form, AttendanceField.COUNT_EARLY, COUNTING.then(Counting::countEarly));
    RuleFields.limit(form, AttendanceField.COUNT_LATE, COUNTING.then(Counting::countLate));
    form.typed(
        AttendanceField.NIGHT_FROM,
        COUNTING.then(Counting::nightFrom),
        Lengths::parseClock,
        LocalTime::toString);
    form.typed(
        AttendanceField.NIGHT_TO,
        COUNTING.then(Counting::nightTo),
        Lengths::parseClock,
        LocalTime::toString);
  }

  private static void corrections(Form form) {
    Button show =
        Controls.button(
            "", "", Feather.EDIT_3, () -> form.workspace().focus().showPage(CORRECTIONS_PAGE));
    form.observe(
        project ->
            show.setText(TEXTS.get("corrections.show", project.attendance().corrections().size())));
    form.custom(AttendanceField.CORRECTIONS, show)
        .shownWhen(project -> !project.attendance().corrections().isEmpty());
  }
}
