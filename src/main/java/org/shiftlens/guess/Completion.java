package org.shiftlens.guess;

import org.shiftlens.records.RecordColumns;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.settings.Inputs;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/** The records' and the schedule's settings with every {@link Automatic} column found. */
public record Completion(RecordColumns records, ScheduleSettings schedule) {
  /** The step that finds them. */
  public record Of(Inputs inputs, RecordColumns records, ScheduleSettings schedule)
      implements Memo.Step<Completion> {
    @Override
    public Completion compute(Progress progress) {
      RecordColumns completed = RecordCompletion.of(records, inputs);
      WrongTable.refuse(completed, inputs);
      return new Completion(completed, ScheduleCompletion.of(schedule, inputs));
    }
  }
}
