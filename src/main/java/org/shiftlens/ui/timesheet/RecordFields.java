package org.shiftlens.ui.timesheet;

import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.shiftlens.project.Project;
import org.shiftlens.records.PunchLog;
import org.shiftlens.records.RecordColumns;
import org.shiftlens.records.RecordDetails;
import org.shiftlens.records.RecordField;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.settings.Automatic;
import org.shiftlens.settings.Slot;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.form.Field;
import org.shiftlens.ui.form.Form;
import org.shiftlens.ui.form.Lens;

/** The fields that say when the input's rows start and end, or how its punches are paired. */
public final class RecordFields {
  private static final Texts TEXTS = Texts.of(RecordFields.class);
  private static final Lens<RecordColumns> RECORDS = Lens.of(Project::records);
  private static final Lens<SpanColumns> SPAN = RECORDS.then(RecordColumns::span);
  private static final Lens<PunchLog> LOG = RECORDS.then(RecordColumns::punches);
  private static final Lens<RecordDetails> DETAILS = RECORDS.then(RecordColumns::details);
  private static final Predicate<Project> PUNCHED = project -> project.records().punches() != null;

  private RecordFields() {}

  public static Field person(Form form) {
    return form.columns(RecordField.PERSON, Slot.INPUT, RECORDS.then(RecordColumns::person));
  }

  /** With {@code askPerson}, the person is asked for where punches need one. */
  public static void fill(Form form, boolean askPerson) {
    form.columns(RecordField.IDENTIFIERS, Slot.INPUT, RECORDS.then(RecordColumns::identifiers));
    form.column(RecordField.FROM, Slot.INPUT, SPAN.then(SpanColumns::from))
        .shownWhen(PUNCHED.negate());
    form.column(RecordField.TO, Slot.INPUT, SPAN.then(SpanColumns::to)).shownWhen(PUNCHED.negate());
    form.column(RecordField.PUNCH, Slot.INPUT, SPAN.then(SpanColumns::from)).shownWhen(PUNCHED);
    form.automaticColumn(RecordField.DIRECTION, Slot.INPUT, LOG.then(PunchLog::direction))
        .shownWhen(PUNCHED);
    if (askPerson) {
      person(form).shownWhen(PUNCHED);
    }
    Form dates =
        form.folded(
            "fold-dates",
            TEXTS.get("separateDates"),
            project -> SPAN.get(project).date() != null || SPAN.get(project).duration() != null);
    dates.column(RecordField.DATE, Slot.INPUT, SPAN.then(SpanColumns::date));
    dates
        .column(RecordField.END_DATE, Slot.INPUT, SPAN.then(SpanColumns::endDate))
        .shownWhen(PUNCHED.negate());
    dates
        .column(RecordField.DURATION, Slot.INPUT, SPAN.then(SpanColumns::duration))
        .shownWhen(PUNCHED.negate());
    details(form.folded("fold-details", TEXTS.get("recordDetails"), project -> false));
    pairing(form.folded("fold-punches", TEXTS.get("punches"), project -> false));
  }

  private static void details(Form form) {
    form.automaticColumns(
            RecordField.FURTHER_PAIRS, Slot.INPUT, DETAILS.then(RecordDetails::furtherPairs))
        .shownWhen(PUNCHED.negate());
    form.automaticColumns(
            RecordField.BREAK_TIMES, Slot.INPUT, DETAILS.then(RecordDetails::breakTimes))
        .shownWhen(PUNCHED.negate());
    form.automaticColumn(RecordField.KIND, Slot.INPUT, DETAILS.then(RecordDetails::kind))
        .shownWhen(PUNCHED.negate());
    form.automaticColumns(RecordField.STATUS, Slot.INPUT, DETAILS.then(RecordDetails::status));
    form.choice(
        RecordField.CLOCK,
        List.of(RecordDetails.Clock.values()),
        DETAILS.then(RecordDetails::clock));
    Lengths.hours(
        form,
        RecordField.LONGEST_SHIFT,
        new Lens<>(
            project -> project.records().longestShift(),
            (project, length) ->
                (PUNCHED.test(project)
                        ? LOG.then(PunchLog::longestShift)
                        : DETAILS.then(RecordDetails::longestShift))
                    .with(project, length)));
  }

  private static void pairing(Form form) {
    form.flag(
        RecordField.LAYOUT,
        new Lens<>(
            PUNCHED::test,
            (project, punched) ->
                LOG.with(project, Objects.equals(punched, true) ? PunchLog.DEFAULT : null)));
    form.choice(
            RecordField.PAIRING, List.of(PunchLog.Pairing.values()), LOG.then(PunchLog::pairing))
        .shownWhen(PUNCHED);

    Lengths.minutes(form, RecordField.REPEAT_WITHIN, LOG.then(PunchLog::repeatWithin))
        .shownWhen(PUNCHED);
    form.text(RecordField.IN_VALUES, LOG.then(PunchLog::inValues))
        .shownWhen(
            PUNCHED.and(
                project -> !Automatic.NONE.equals(LOG.then(PunchLog::direction).find(project))));
  }
}
