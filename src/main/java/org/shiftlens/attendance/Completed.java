package org.shiftlens.attendance;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.options.Breaks;
import org.shiftlens.attendance.options.LeaveColumns;
import org.shiftlens.attendance.options.LeaveDetails;
import org.shiftlens.attendance.options.RosterColumns;
import org.shiftlens.attendance.options.StaffColumns;
import org.shiftlens.attendance.people.Workforce;
import org.shiftlens.guess.BreakGuess;
import org.shiftlens.guess.Completion;
import org.shiftlens.guess.LeaveGuess;
import org.shiftlens.guess.ValidityGuess;
import org.shiftlens.schedule.Validity;
import org.shiftlens.settings.Automatic;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/** The step that finds every {@link Automatic} column of attendance's own settings. */
record Completed(
    Inputs inputs,
    Completion shared,
    LeaveColumns leave,
    StaffColumns staff,
    RosterColumns roster,
    Breaks breaks)
    implements Memo.Step<Workforce.Reading> {
  @Override
  public Workforce.Reading compute(Progress progress) {
    return new Workforce.Reading(
        shared.records(),
        shared.schedule(),
        inputs.has(Slot.LEAVE) ? leaveIn(inputs.get(Slot.LEAVE)) : leave,
        inputs.has(Slot.STAFF) ? staffIn(inputs.get(Slot.STAFF)) : staff,
        inputs.has(Slot.ROSTER) ? rosterIn(inputs.get(Slot.ROSTER)) : roster,
        foundBreaks(),
        List.of());
  }

  private LeaveColumns leaveIn(Table table) {
    ColumnRef from = leave.from();
    if (from == null || from.indexIn(table) < 0) {
      return leave;
    }
    LeaveDetails details = leave.details();
    List<ColumnRef> taken = new ArrayList<>(Automatic.namedIn(leave));
    ColumnRef first = Objects.requireNonNullElse(leave.date(), from);
    ColumnRef to =
        Automatic.column(
            leave.to(),
            table,
            () ->
                leave.date() == null
                    ? new LeaveGuess(table, taken).lastDay(first)
                    : new LeaveGuess(table, taken).endTime());
    ColumnRef endDate =
        Automatic.column(
            details.endDate(),
            table,
            () ->
                leave.date() == null || first.indexIn(table) < 0
                    ? Optional.empty()
                    : new LeaveGuess(table, taken).lastDay(first));
    Stream.of(to, endDate).filter(Objects::nonNull).forEach(taken::add);
    ColumnRef type =
        Automatic.column(leave.type(), table, () -> new LeaveGuess(table, taken).type());
    Stream.ofNullable(type).forEach(taken::add);
    List<ColumnRef> status =
        Automatic.columns(details.status(), table, () -> new LeaveGuess(table, taken).status());
    taken.addAll(status);
    LeaveGuess rest = new LeaveGuess(table, taken);
    List<ColumnRef> amount = Automatic.columns(details.amount(), table, rest::amount);
    ColumnRef end = endDate != null ? endDate : to;
    boolean returns =
        details.endMeans() == LeaveDetails.EndMeans.AUTOMATIC
            && end != null
            && end.indexIn(table) >= 0
            && Phrase.of(table.name(end.indexIn(table))).says(Term.RETURN);
    return new LeaveColumns(
        leave.person(),
        from,
        to,
        leave.date(),
        type,
        new LeaveDetails(
            endDate,
            status,
            amount,
            amount.isEmpty() ? null : Automatic.column(details.unitColumn(), table, rest::unit),
            details.unit(),
            returns ? LeaveDetails.EndMeans.RETURN : details.endMeans()));
  }

  private StaffColumns staffIn(Table table) {
    Validity valid = ValidityGuess.of(staff.validity(), table, Automatic.namedIn(staff));
    return new StaffColumns(staff.person(), staff.identifiers(), valid.from(), valid.to());
  }

  private RosterColumns rosterIn(Table table) {
    return new RosterColumns(
        roster.person(),
        roster.from(),
        roster.to(),
        roster.date(),
        plannedBreak(roster.unpaidBreak(), table, roster),
        roster.scope());
  }

  private Breaks foundBreaks() {
    Table input = inputs.find(Slot.INPUT);
    Table intervals = inputs.find(Slot.INTERVALS);
    return new Breaks(
            null,
            intervals == null
                ? null
                : plannedBreak(breaks.ofSchedule(), intervals, shared.schedule().columns()),
            breaks.unit(),
            breaks.deducted())
        .withInput(
            input == null
                ? List.of()
                : Automatic.columns(
                    breaks.ofInput(),
                    input,
                    () -> BreakGuess.lengths(input, Automatic.namedIn(shared.records()), false)));
  }

  private static @Nullable ColumnRef plannedBreak(
      @Nullable ColumnRef chosen, Table table, Record others) {
    return Automatic.column(
        chosen,
        table,
        () -> BreakGuess.lengths(table, Automatic.namedIn(others), true).stream().findFirst());
  }
}
