package org.shiftlens.roster;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.shiftlens.analysis.Analysis;
import org.shiftlens.attendance.Attendance;
import org.shiftlens.attendance.settings.AttendanceField;
import org.shiftlens.attendance.settings.AttendanceOptions;
import org.shiftlens.attendance.settings.DemandField;
import org.shiftlens.attendance.settings.LeaveField;
import org.shiftlens.attendance.settings.RosterField;
import org.shiftlens.attendance.settings.StaffField;
import org.shiftlens.records.RecordColumns;
import org.shiftlens.records.RecordField;
import org.shiftlens.schedule.ScheduleField;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.settings.Declared;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Slot;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/**
 * The check of one or two rosters, before anybody works them. It shares attendance's tables and
 * rules.
 */
public record Rostering(
    RecordColumns records,
    ScheduleSettings schedule,
    AttendanceOptions options,
    RosterOptions roster)
    implements Analysis {
  @Override
  public List<Slot> slots() {
    return List.of(
        Slot.ROSTER,
        Slot.PROPOSED_ROSTER,
        Slot.SHIFTS,
        Slot.DEMAND,
        Slot.STAFF,
        Slot.LEAVE,
        Slot.HOLIDAYS,
        Slot.INTERVALS,
        Slot.INPUT);
  }

  @Override
  public List<Declared> settings() {
    Set<AttendanceField> shared = EnumSet.range(AttendanceField.BREAK, AttendanceField.WEEKLY_REST);
    shared.addAll(List.of(AttendanceField.NIGHT_FROM, AttendanceField.NIGHT_TO));
    return Declared.all(
        RosteringField.values(),
        RosterField.values(),
        DemandField.values(),
        StaffField.values(),
        LeaveField.values(),
        ScheduleField.values(),
        RecordField.values(),
        shared.toArray(Declared[]::new));
  }

  @Override
  public RosterOutcome run(Inputs inputs, Memo memo, Progress progress) {
    Rosters rosters =
        memo.get(
            new Rosters.Read(inputs, new Attendance(records, schedule, options)),
            progress.part(0, 0.7));

    Scores scores = memo.get(new Scores.Count(rosters, roster.edits()), progress.part(0.7, 1));
    Attendance used = rosters.source(Version.CURRENT).used();
    boolean hasRecords = inputs.has(Slot.INPUT);
    return new RosterOutcome(
        new Rostering(
            hasRecords ? used.records() : records,
            used.schedule().withPeriod(rosters.period()),
            used.options(),
            roster),
        scores,
        hasRecords,
        memo);
  }
}
