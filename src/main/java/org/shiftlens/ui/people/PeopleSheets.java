package org.shiftlens.ui.people;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.people.People;
import org.shiftlens.attendance.settings.AttendanceOptions;
import org.shiftlens.attendance.settings.Booking;
import org.shiftlens.attendance.settings.Correction;
import org.shiftlens.peopleedit.BookingSheet;
import org.shiftlens.peopleedit.LeaveSheet;
import org.shiftlens.peopleedit.StaffSheet;
import org.shiftlens.project.Project;
import org.shiftlens.settings.Slot;
import org.shiftlens.sheets.EditableSheet;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.time.HoursFormat;
import org.shiftlens.ui.sheet.SheetEditor;
import org.shiftlens.ui.workspace.Follower;
import org.shiftlens.ui.workspace.TableStore;
import org.shiftlens.ui.workspace.Workspace;

/**
 * The editors of the staff list, booked leave and bookings. They follow the project while in view.
 */
final class PeopleSheets {
  final SheetEditor<StaffSheet> staff;
  final SheetEditor<EditableSheet> leave;
  final SheetEditor<EditableSheet> bookings;
  private final Workspace workspace;

  /** Those of the last result, who stay while the next is on its way. */
  private @Nullable People people;

  private record OfTable(Table table, AttendanceOptions chosen, HoursFormat hours)
      implements SheetEditor.Reading<StaffSheet> {
    @Override
    public StaffSheet read() {
      return StaffSheet.of(table, chosen, hours);
    }
  }

  private record OfRecords(@Nullable Table records, List<ColumnRef> person, HoursFormat hours)
      implements SheetEditor.Reading<StaffSheet> {
    @Override
    public StaffSheet read() {
      return StaffSheet.ofRecords(
          records == null ? new Table.Builder("").build() : records, person, hours);
    }
  }

  private record Booked(List<Correction> leave, People people)
      implements SheetEditor.Reading<EditableSheet> {
    @Override
    public EditableSheet read() {
      return LeaveSheet.of(leave, people);
    }
  }

  private record Entered(List<Booking> bookings, People people, HoursFormat hours)
      implements SheetEditor.Reading<EditableSheet> {
    @Override
    public EditableSheet read() {
      return BookingSheet.of(bookings, people, hours);
    }
  }

  PeopleSheets(Workspace workspace) {
    this.workspace = workspace;
    staff = new SheetEditor<>(workspace, Slot.STAFF);
    leave = new SheetEditor<>(workspace, Slot.LEAVE);
    bookings = new SheetEditor<>(workspace, Slot.BOOKINGS);
  }

  boolean hasEditsUnderWay() {
    return Stream.of(staff, leave, bookings).anyMatch(SheetEditor::hasEditsUnderWay);
  }

  /** Leave and bookings need people to be about. */
  boolean knowsPeople() {
    return people != null;
  }

  void follow() {
    Project project = workspace.project().get();
    HoursFormat hours = workspace.services().hoursFormat();
    TableStore tables = workspace.tables();
    staff.follow(
        project.sources().containsKey(Slot.STAFF)
            ? tables
                .table(Slot.STAFF)
                .map(
                    table -> new OfTable(table, StaffSheet.settingsIn(project.attendance()), hours))
                .orElse(null)
            : new OfRecords(
                tables.table(Slot.INPUT).orElse(null), project.records().person(), hours));
    if (!project.sources().containsKey(Slot.INPUT)) {
      people = null;
    }
    Follower.outcome(workspace).ifPresent(outcome -> people = outcome.listings().days().people());
    if (people != null) {
      leave.follow(new Booked(LeaveSheet.bookedIn(project), people));
      bookings.follow(new Entered(project.attendance().accounts().entered(), people, hours));
    }
  }
}
