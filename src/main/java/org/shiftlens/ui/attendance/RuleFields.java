package org.shiftlens.ui.attendance;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.shiftlens.attendance.AttendanceOptions;
import org.shiftlens.attendance.options.AttendanceField;
import org.shiftlens.attendance.options.BreakStep;
import org.shiftlens.attendance.options.Breaks;
import org.shiftlens.attendance.options.Counting;
import org.shiftlens.attendance.options.RulePreset;
import org.shiftlens.attendance.options.WorkRules;
import org.shiftlens.project.Project;
import org.shiftlens.settings.Slot;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.form.Field;
import org.shiftlens.ui.form.Form;
import org.shiftlens.ui.form.ItemList;
import org.shiftlens.ui.form.Lens;
import org.shiftlens.ui.form.TypedValue;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.timesheet.Lengths;
import org.shiftlens.ui.workspace.Workspace;

/** The fields for unpaid breaks and working-time rules. */
final class RuleFields {
  private static final Texts TEXTS = Texts.of(RuleFields.class);
  private static final Lens<AttendanceOptions> OPTIONS = Lens.of(Project::attendance);
  private static final Lens<WorkRules> RULES = OPTIONS.then(AttendanceOptions::rules);

  private RuleFields() {}

  static void breaks(Form form) {
    Lens<Breaks> breaks = OPTIONS.then(AttendanceOptions::breaks);
    form.automaticColumns(
        AttendanceField.BREAK,
        Slot.INPUT,
        new Lens<>(
            project -> breaks.get(project).ofInput(),
            (project, columns) ->
                breaks.with(
                    project, breaks.get(project).withInput(Objects.requireNonNull(columns)))));
    form.automaticColumn(
        AttendanceField.INTERVAL_BREAK, Slot.INTERVALS, breaks.then(Breaks::ofSchedule));
    form.choice(
        AttendanceField.BREAK_UNIT, List.of(Breaks.Unit.values()), breaks.then(Breaks::unit));
    steps(form, AttendanceField.DEDUCT_BREAK, breaks.then(Breaks::deducted));
  }

  static void rules(Form form) {
    form.choice(
        AttendanceField.RULES,
        List.of(RulePreset.values()),
        new Lens<>(project -> RulePreset.of(RULES.get(project)), RuleFields::withPreset));
    List<Field> values =
        List.of(
            Lengths.hours(form, AttendanceField.LONGEST_DAY, RULES.then(WorkRules::longestDay)),
            Lengths.hours(form, AttendanceField.LONGEST_WEEK, RULES.then(WorkRules::longestWeek)),
            Lengths.hours(form, AttendanceField.AVERAGE_WEEK, RULES.then(WorkRules::averageWeek)));
    Predicate<Project> chosen = project -> !RULES.get(project).equals(WorkRules.NONE);
    Lengths.count(form, AttendanceField.AVERAGE_OVER, RULES.then(WorkRules::averageOver))
        .shownWhen(project -> !RULES.get(project).averageWeek().isZero());
    Stream.concat(
            values.stream(),
            Stream.of(
                steps(form, AttendanceField.REQUIRED_BREAK, RULES.then(WorkRules::breaks)),
                Lengths.minutes(
                    form, AttendanceField.SHORTEST_BREAK, RULES.then(WorkRules::shortestBreak)),
                Lengths.hours(
                    form, AttendanceField.LONGEST_STRETCH, RULES.then(WorkRules::longestStretch)),
                Lengths.hours(form, AttendanceField.DAILY_REST, RULES.then(WorkRules::dailyRest)),
                Lengths.hours(
                    form, AttendanceField.WEEKLY_REST, RULES.then(WorkRules::weeklyRest))))
        .forEach(field -> field.shownWhen(chosen));
  }

  /** Minutes before or after the plan. Empty means that all work counts, and 0 that none does. */
  static void limit(Form form, AttendanceField setting, Lens<Duration> limit) {
    Field field =
        form.typed(
            setting,
            limit,
            text -> text.isBlank() ? null : Lengths.parseMinutes(text),
            Counting::spellLimit);
    ((TextField) field.lookup(".text-field")).setPromptText(TEXTS.get("limit.none"));
  }

  /** Own values start from those in force; from none, they start with the usual daily rest. */
  private static Project withPreset(Project project, @Nullable RulePreset preset) {
    if (preset == null) {
      return project;
    }
    if (preset != RulePreset.OWN) {
      AttendanceOptions old = project.attendance();
      return project.withAttendance(
          old.withRules(preset.rules())
              .withCounting(preset.replacing(RulePreset.of(old.rules()), old.counting())));
    }
    return RULES.get(project).checksAnything()
        ? project
        : RULES.then(WorkRules::dailyRest).with(project, RulePreset.EU.rules().dailyRest());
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
        workspace,
        step.then(BreakStep::length),
        minutes,
        Lengths::parseMinutes,
        Lengths::spellMinutes,
        error::setText);
    TypedValue.tie(
        workspace,
        step.then(BreakStep::after),
        hours,
        Lengths::parseHours,
        Lengths::spellHours,
        error::setText);
    HBox row =
        new HBox(
            6,
            minutes,
            Controls.label(TEXTS.get("step.after")),
            hours,
            Controls.label(TEXTS.get("step.unit")),
            Controls.spacer(),
            Controls.iconButton(id + "-remove", TEXTS.get("step.remove"), Feather.X, remove));
    row.setAlignment(Pos.CENTER_LEFT);
    return new VBox(row, Controls.shownWhen(error, error.textProperty().isNotEmpty()));
  }

  private static TextField input(String id, String name) {
    TextField input = Controls.named(new TextField(), name);
    input.setId(id);
    input.setPrefWidth(52);
    return input;
  }
}
