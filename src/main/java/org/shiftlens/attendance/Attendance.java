package org.shiftlens.attendance;

import java.util.List;
import org.shiftlens.analysis.Analysis;
import org.shiftlens.analysis.Outcome;
import org.shiftlens.records.RecordColumns;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Slot;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/** Attendance by person and day. */
public record Attendance(
    RecordColumns records, ScheduleSettings schedule, AttendanceOptions options)
    implements Analysis {

  @Override
  public List<Slot> slots() {
    return List.of(Slot.INPUT, Slot.INTERVALS, Slot.HOLIDAYS, Slot.LEAVE, Slot.STAFF, Slot.ROSTER);
  }

  @Override
  public Outcome run(Inputs inputs, Memo memo, Progress progress) {
    throw new UnsupportedOperationException();
  }
}
