package org.shiftlens.scheduleedit;

import java.util.Map;
import java.util.Optional;
import org.shiftlens.records.RecordColumns;
import org.shiftlens.records.RecordDays;
import org.shiftlens.records.RecordDetails;
import org.shiftlens.records.RecordField;
import org.shiftlens.records.RowSpans;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.SettingsCheck;
import org.shiftlens.settings.SettingsRefusal;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Table;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Zone;
import org.shiftlens.work.Progress;

/** When the records lie, for suggestions that are made before there is a schedule. */
public final class RecordTimes {
  private static final int LONGEST_RECORD_DAYS = 2;

  private RecordTimes() {}

  /** The records' days without any that lie far from the rest. */
  public static Optional<DateRange> days(
      Table records, RecordColumns mapped, Zone zone, Progress progress) {
    return spans(records, mapped, zone, progress)
        .flatMap(spans -> RecordDays.of(spans, zone))
        .map(RecordDays::main);
  }

  /** Empty for a log of single punches, and while the records cannot be read. */
  static Optional<RowSpans> spans(
      Table records, RecordColumns mapped, Zone zone, Progress progress) {
    SettingsCheck check = new SettingsCheck(new Inputs(Map.of(Slot.INPUT, records), zone));
    try {
      mapped.withDetails(RecordDetails.DEFAULT).check(check);
      check.conclude();
      return mapped.punches() != null
          ? Optional.empty()
          : Optional.of(
              new RowSpans.Read(records, mapped.span(), zone, LONGEST_RECORD_DAYS, RecordField.FROM)
                  .compute(progress));
    } catch (SettingsRefusal toldByTheForm) {
      return Optional.empty();
    }
  }
}
