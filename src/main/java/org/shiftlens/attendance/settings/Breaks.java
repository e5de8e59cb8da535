package org.shiftlens.attendance.settings;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.guess.BreakGuess;
import org.shiftlens.guess.Completion;
import org.shiftlens.settings.Automatic;
import org.shiftlens.settings.Choice;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;

/**
 * Unpaid breaks. Their columns are {@link Automatic}.
 *
 * @param ofRecords the input's column, which lowers worked time
 * @param ofSchedule the interval table's column, which lowers planned time
 * @param deducted lowers both, by as much as the day's gaps and those columns fall short of it
 * @param further more columns of the input, whose breaks add to those of {@code ofRecords}
 */
public record Breaks(
    @Nullable ColumnRef ofRecords,
    @Nullable ColumnRef ofSchedule,
    Unit unit,
    List<BreakStep> deducted,
    List<ColumnRef> further) {
  public static final Breaks NONE = new Breaks(null, null, Unit.AUTOMATIC, List.of());

  /** What a plain number in a break column counts. */
  public enum Unit implements Choice {
    AUTOMATIC,
    MINUTES,
    HOURS,
    /** Hours, a point, and minutes: 0.30 is half an hour. */
    CLOCK
  }

  public Breaks {
    deducted = List.copyOf(deducted);
    further = List.copyOf(further);
  }

  public Breaks(
      @Nullable ColumnRef ofRecords,
      @Nullable ColumnRef ofSchedule,
      Unit unit,
      List<BreakStep> deducted) {
    this(ofRecords, ofSchedule, unit, deducted, List.of());
  }

  /** All break columns of the input. */
  public List<ColumnRef> ofInput() {
    return Stream.concat(Stream.ofNullable(ofRecords), further.stream()).toList();
  }

  public Breaks withInput(List<ColumnRef> columns) {
    return new Breaks(
        columns.isEmpty() ? null : columns.get(0),
        ofSchedule,
        unit,
        deducted,
        columns.stream().skip(1).toList());
  }

  /** As a run uses them, beside the completed settings of their tables. */
  public Breaks completed(Inputs inputs, Completion shared) {
    Table input = inputs.find(Slot.INPUT);
    Table intervals = inputs.find(Slot.INTERVALS);
    return new Breaks(
            null,
            intervals == null
                ? null
                : plannedIn(intervals, ofSchedule, shared.schedule().columns()),
            unit,
            deducted)
        .withInput(
            input == null
                ? List.of()
                : Automatic.columns(
                    ofInput(), input, () -> BreakGuess.ofRecords(input, shared.records())));
  }

  static @Nullable ColumnRef plannedIn(Table plan, @Nullable ColumnRef chosen, Record others) {
    return Automatic.column(
        chosen,
        plan,
        () -> BreakGuess.lengths(plan, Automatic.namedIn(others), true).stream().findFirst());
  }
}
