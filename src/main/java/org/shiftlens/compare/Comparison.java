package org.shiftlens.compare;

import java.util.List;
import org.shiftlens.analysis.Analysis;
import org.shiftlens.analysis.Outcome;
import org.shiftlens.guess.Completion;
import org.shiftlens.records.RecordColumns;
import org.shiftlens.records.RecordField;
import org.shiftlens.records.Timesheet;
import org.shiftlens.records.Timesheets;
import org.shiftlens.schedule.ScheduleField;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.settings.Declared;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.SettingsCheck;
import org.shiftlens.settings.Slot;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/** Compares work-time records with a weekly schedule. */
public record Comparison(RecordColumns records, ScheduleSettings schedule, CompareOptions options)
    implements Analysis {
  @Override
  public List<Slot> slots() {
    return List.of(Slot.INPUT, Slot.INTERVALS, Slot.HOLIDAYS);
  }

  @Override
  public List<Declared> settings() {
    return Declared.all(CompareField.values(), RecordField.values(), ScheduleField.values());
  }

  @Override
  public Outcome run(Inputs inputs, Memo memo, Progress progress) {
    Completion found = memo.get(new Completion.Of(inputs, records, schedule), Progress.NONE);
    SettingsCheck check = new SettingsCheck(inputs);
    Timesheets.check(check, found.records(), found.schedule());
    check.declared(List.of(CompareField.values()), options);
    check.conclude();

    Timesheet sheet =
        Timesheets.load(inputs, found.records(), found.schedule(), memo, progress.part(0, 0.2));
    Pieces pieces = memo.get(new Cut(sheet, options.result(), memo), progress.part(0.2, 1));
    return new CompareOutcome(sheet, options, pieces, memo);
  }

  private record Cut(Timesheet sheet, CompareResult result, Memo memo)
      implements Memo.Step<Pieces> {
    @Override
    public Pieces compute(Progress progress) {
      return result == CompareResult.MISSING_ALL
          ? UncoveredPieces.of(sheet, memo, progress)
          : RecordPieces.of(sheet, result, progress);
    }
  }
}
