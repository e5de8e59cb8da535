package org.shiftlens.peopleedit;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.shiftlens.attendance.people.People;
import org.shiftlens.attendance.review.Fix;
import org.shiftlens.attendance.settings.Correction;
import org.shiftlens.attendance.settings.Correction.Extent;
import org.shiftlens.project.Project;
import org.shiftlens.records.kinds.Meanings;
import org.shiftlens.records.kinds.TimeKind;
import org.shiftlens.settings.Values;
import org.shiftlens.sheets.EditableSheet;
import org.shiftlens.sheets.Format;
import org.shiftlens.sheets.ListSheet;
import org.shiftlens.sheets.SheetField;
import org.shiftlens.sheets.SheetRow;
import org.shiftlens.table.Names;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Term;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;

/**
 * The leave that was booked in the window. It lies among the corrections, apart from any leave
 * table.
 */
public final class LeaveSheet {
  private static final Texts TEXTS = Texts.of(LeaveSheet.class);
  private static final int PERSON = 0;
  private static final int TYPE = 1;
  private static final int FIRST = 2;
  private static final int LAST = 3;
  private static final int PART = 4;
  private static final int NOTE = 5;

  private LeaveSheet() {}

  public static List<Correction> bookedIn(Project project) {
    return project.attendance().corrections().stream().filter(LeaveSheet::isLeave).toList();
  }

  public static EditableSheet of(List<Correction> booked, People people) {
    PersonNames names = new PersonNames(people);
    return new ListSheet<>(
        List.of(
            new SheetField.Typed(names.title(), PERSON, names, row -> false),
            new SheetField.Typed(TEXTS.get("leave.type"), TYPE, Formats.TYPE, row -> false),
            new SheetField.Typed(
                TEXTS.get("leave.first"), FIRST, SheetField.Kind.DATE, row -> false),
            new SheetField.Typed(TEXTS.get("leave.last"), LAST, SheetField.Kind.DATE, row -> true),
            new SheetField.Typed(TEXTS.get("leave.part"), PART, Formats.PART, row -> true),
            new SheetField.Typed(TEXTS.get("note"), NOTE, SheetField.Kind.TEXT, row -> true)),
        booked,
        leave -> spell(leave, names),
        row -> read(row, names),
        (project, leave) ->
            project.withAttendance(
                project
                    .attendance()
                    .withCorrections(
                        Stream.concat(
                                project.attendance().corrections().stream()
                                    .filter(each -> !isLeave(each)),
                                leave.stream())
                            .toList())));
  }

  private static boolean isLeave(Correction correction) {
    return correction.kind() == Correction.Kind.LEAVE;
  }

  private static SheetRow spell(Correction booked, PersonNames names) {
    Correction.TimeOff leave = Objects.requireNonNull(booked.leave());
    DateRange dates = booked.dates();
    String part =
        switch (leave.extent()) {
          case DAYS -> "";
          case HALF_DAYS -> TEXTS.get("leave.half");
          case TIMES ->
              booked.time().toLocalTime()
                  + "–"
                  + Objects.requireNonNull(booked.until()).toLocalTime();
        };
    // Times are those of one day, or of its night.
    boolean oneDay = dates.dayCount() == 1 || leave.extent() == Extent.TIMES;
    return new SheetRow(
        List.of(
            names.nameOf(booked.person()),
            leave.kind().label(),
            dates.first().toString(),
            oneDay ? "" : dates.last().toString(),
            part,
            booked.note()));
  }

  private static Correction read(SheetRow row, PersonNames names) {
    List<String> person = names.keyOf(row.get(PERSON));
    TimeKind kind = kindOf(row.get(TYPE));
    LocalDate first = LocalDate.parse(row.get(FIRST));
    LocalDate last = row.get(LAST).isEmpty() ? first : LocalDate.parse(row.get(LAST));
    String[] times = row.get(PART).split("–", -1);
    if (last.isBefore(first) || (times.length > 1 && last.isAfter(first))) {
      throw new Refusal(TEXTS.get(last.isBefore(first) ? "leave.backwards" : "leave.timesOfDays"));
    }
    Correction leave;
    if (times.length > 1) {
      LocalDateTime from = first.atTime(LocalTime.parse(times[0]));
      LocalDateTime to = first.atTime(LocalTime.parse(times[1]));
      leave =
          new Correction(
              Correction.Kind.LEAVE,
              person,
              from,
              to.isAfter(from) ? to : to.plusDays(1),
              null,
              row.get(NOTE),
              new Correction.TimeOff(kind, Extent.TIMES));
    } else {
      leave =
          Correction.leave(
              person,
              new DateRange(first, last),
              new Correction.TimeOff(kind, times[0].isEmpty() ? Extent.DAYS : Extent.HALF_DAYS),
              row.get(NOTE));
    }
    Optional<String> fault = leave.fault();
    if (fault.isPresent()) {
      throw new Refusal(fault.get());
    }
    return leave;
  }

  /**
   * By the start of its name, or by a word that says what it is. An unknown word is not taken for
   * paid leave.
   */
  private static TimeKind kindOf(String typed) {
    List<TimeKind> named =
        Fix.LEAVE.stream()
            .filter(kind -> Names.fold(kind.label()).startsWith(Names.fold(typed)))
            .toList();
    TimeKind said = named.size() == 1 ? named.get(0) : Meanings.NONE.ofLeave(typed);
    if (named.size() != 1
        && (!Fix.LEAVE.contains(said)
            || (said == TimeKind.PAID && !Phrase.of(typed).says(Term.PAID_LEAVE)))) {
      throw new Refusal(
          TEXTS.get("leave.notAType", typed, String.join(", ", Formats.TYPE.choices())));
    }
    return said;
  }

  private static String partOf(String typed) {
    String[] times = typed.split("\\s*[-–]\\s*", -1);
    if (times.length == 2 && !timeOf(times[0]).equals(timeOf(times[1]))) {
      return timeOf(times[0]) + "–" + timeOf(times[1]);
    }
    if (Names.fold(TEXTS.get("leave.half")).startsWith(Names.fold(typed))
        || typed.matches("½|1/2|0?[.,]50?")) {
      return TEXTS.get("leave.half");
    }
    throw new Refusal(TEXTS.get("leave.notAPart", typed));
  }

  private static LocalTime timeOf(String typed) {
    return Objects.requireNonNull(Values.clock().parse(List.of(typed)));
  }

  private enum Formats implements Format {
    TYPE,
    PART;

    @Override
    public String kept(String typed) {
      return this == TYPE ? kindOf(typed).label() : partOf(typed);
    }

    @Override
    public int length() {
      return this == TYPE ? 22 : 14;
    }

    @Override
    public List<String> choices() {
      return this == TYPE ? Fix.LEAVE.stream().map(TimeKind::label).toList() : List.of();
    }

    @Override
    public String example() {
      return this == TYPE ? "" : TEXTS.get("leave.part.example");
    }
  }
}
