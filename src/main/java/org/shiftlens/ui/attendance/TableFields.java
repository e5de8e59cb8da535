package org.shiftlens.ui.attendance;

import java.util.List;
import org.shiftlens.attendance.AttendanceOptions;
import org.shiftlens.attendance.options.AttendanceField;
import org.shiftlens.attendance.options.LeaveColumns;
import org.shiftlens.attendance.options.LeaveDetails;
import org.shiftlens.attendance.options.RosterColumns;
import org.shiftlens.attendance.options.StaffColumns;
import org.shiftlens.project.Project;
import org.shiftlens.settings.Slot;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.form.Field;
import org.shiftlens.ui.form.Form;
import org.shiftlens.ui.form.Lens;

/** The fields of the leave table, the staff table and the roster. */
final class TableFields {
  private static final Lens<AttendanceOptions> OPTIONS = Lens.of(Project::attendance);

  private TableFields() {}

  static void leave(Form form) {
    Lens<LeaveColumns> leave = OPTIONS.then(AttendanceOptions::leave);
    Lens<LeaveDetails> details = leave.then(LeaveColumns::details);
    form.table(Slot.LEAVE);
    onceOpened(
        Slot.LEAVE,
        form.columns(AttendanceField.LEAVE_PERSON, Slot.LEAVE, leave.then(LeaveColumns::person)),
        form.column(AttendanceField.LEAVE_FROM, Slot.LEAVE, leave.then(LeaveColumns::from)),
        form.automaticColumn(AttendanceField.LEAVE_TO, Slot.LEAVE, leave.then(LeaveColumns::to)),
        form.automaticColumn(
            AttendanceField.LEAVE_TYPE, Slot.LEAVE, leave.then(LeaveColumns::type)),
        form.automaticColumns(
            AttendanceField.LEAVE_STATUS, Slot.LEAVE, details.then(LeaveDetails::status)),
        form.automaticColumns(
            AttendanceField.LEAVE_AMOUNT, Slot.LEAVE, details.then(LeaveDetails::amount)));
    Form rare =
        form.folded(
            "fold-leave-details",
            Texts.of(TableFields.class).get("fold.leaveDetails"),
            project -> false);
    rare.choice(
        AttendanceField.LEAVE_UNIT,
        List.of(LeaveDetails.AmountUnit.values()),
        details.then(LeaveDetails::unit));
    rare.automaticColumn(
        AttendanceField.LEAVE_UNIT_COLUMN, Slot.LEAVE, details.then(LeaveDetails::unitColumn));
    rare.choice(
        AttendanceField.LEAVE_END,
        List.of(LeaveDetails.EndMeans.values()),
        details.then(LeaveDetails::endMeans));
    rare.column(AttendanceField.LEAVE_DATE, Slot.LEAVE, leave.then(LeaveColumns::date));
    rare.automaticColumn(
        AttendanceField.LEAVE_END_DATE, Slot.LEAVE, details.then(LeaveDetails::endDate));
  }

  static void staff(Form form) {
    Lens<StaffColumns> staff = OPTIONS.then(AttendanceOptions::staff);
    form.table(Slot.STAFF);
    onceOpened(
        Slot.STAFF,
        form.columns(AttendanceField.STAFF_PERSON, Slot.STAFF, staff.then(StaffColumns::person)),
        form.columns(AttendanceField.STAFF_ID, Slot.STAFF, staff.then(StaffColumns::identifiers)),
        form.automaticColumn(
            AttendanceField.STAFF_FROM, Slot.STAFF, staff.then(StaffColumns::validFrom)),
        form.automaticColumn(
            AttendanceField.STAFF_TO, Slot.STAFF, staff.then(StaffColumns::validTo)));
  }

  static void roster(Form form) {
    Lens<RosterColumns> roster = OPTIONS.then(AttendanceOptions::roster);
    form.table(Slot.ROSTER);
    onceOpened(
        Slot.ROSTER,
        form.columns(
            AttendanceField.ROSTER_PERSON, Slot.ROSTER, roster.then(RosterColumns::person)),
        form.column(AttendanceField.ROSTER_FROM, Slot.ROSTER, roster.then(RosterColumns::from)),
        form.column(AttendanceField.ROSTER_TO, Slot.ROSTER, roster.then(RosterColumns::to)),
        form.column(AttendanceField.ROSTER_DATE, Slot.ROSTER, roster.then(RosterColumns::date)),
        form.automaticColumn(
            AttendanceField.ROSTER_BREAK, Slot.ROSTER, roster.then(RosterColumns::unpaidBreak)),
        form.choice(
            AttendanceField.ROSTER_SCOPE,
            List.of(RosterColumns.Scope.values()),
            roster.then(RosterColumns::scope)));
  }

  private static void onceOpened(Slot slot, Field... fields) {
    for (Field field : fields) {
      field.shownWhen(project -> project.sources().containsKey(slot));
    }
  }
}
