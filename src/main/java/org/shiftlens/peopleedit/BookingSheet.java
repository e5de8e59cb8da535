package org.shiftlens.peopleedit;

import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import org.shiftlens.attendance.people.People;
import org.shiftlens.attendance.settings.Booking;
import org.shiftlens.attendance.settings.BookingField;
import org.shiftlens.sheets.EditableSheet;
import org.shiftlens.sheets.ListSheet;
import org.shiftlens.sheets.SheetField;
import org.shiftlens.sheets.SheetRow;
import org.shiftlens.text.Texts;
import org.shiftlens.time.HoursFormat;

/** The bookings that were entered in the window. They count beside those of a bookings table. */
public final class BookingSheet {
  private static final Texts TEXTS = Texts.of(BookingSheet.class);
  private static final int PERSON = 0;
  private static final int DATE = 1;
  private static final int HOURS = 2;
  private static final int NOTE = 3;

  private BookingSheet() {}

  public static EditableSheet of(List<Booking> entered, People people, HoursFormat format) {
    PersonNames names = new PersonNames(people);
    return new ListSheet<>(
        List.of(
            new SheetField.Typed(names.title(), PERSON, names, row -> false),
            new SheetField.Typed(
                BookingField.BOOKINGS_DATE.label(), DATE, SheetField.Kind.DATE, row -> false),
            new SheetField.Typed(
                BookingField.BOOKINGS_HOURS.label(), HOURS, new Hours(format, true), row -> false),
            new SheetField.Typed(TEXTS.get("note"), NOTE, SheetField.Kind.TEXT, row -> true)),
        entered,
        booking ->
            new SheetRow(
                List.of(
                    names.nameOf(booking.person()),
                    booking.date().toString(),
                    Hours.spell(booking.hours().toMillis()),
                    booking.note())),
        row ->
            new Booking(
                names.keyOf(row.get(PERSON)),
                LocalDate.parse(row.get(DATE)),
                Duration.ofMillis(Hours.millis(row.get(HOURS))),
                row.get(NOTE)),
        (project, bookings) ->
            project.withAttendance(
                project.attendance().with(project.attendance().accounts().withEntered(bookings))));
  }
}
