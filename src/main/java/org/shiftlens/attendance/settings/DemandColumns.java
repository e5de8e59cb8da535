package org.shiftlens.attendance.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.guess.DemandGuess;
import org.shiftlens.guess.Guess;
import org.shiftlens.schedule.Rotation;
import org.shiftlens.schedule.ScheduleColumns;
import org.shiftlens.settings.Automatic;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;

/** The columns of the demand, a weekly schedule with heads. All are {@link Automatic}. */
public record DemandColumns(
    @Nullable ColumnRef from,
    @Nullable ColumnRef to,
    List<ColumnRef> weekdays,
    @Nullable ColumnRef heads,
    @Nullable ColumnRef identifier) {
  public static final DemandColumns NONE = new DemandColumns(null, null, List.of(), null, null);

  public DemandColumns {
    weekdays = List.copyOf(weekdays);
  }

  /** As a run uses them. */
  public DemandColumns completed(Inputs inputs) {
    Table table = inputs.find(Slot.DEMAND);
    if (table == null) {
      return this;
    }
    ScheduleColumns week = asSchedule(table);
    List<ColumnRef> taken = new ArrayList<>(Automatic.namedIn(week));
    ColumnRef count =
        Automatic.column(
            heads,
            table,
            () -> DemandGuess.heads(table).or(() -> DemandGuess.onlyNumbers(table, taken)));
    Optional.ofNullable(count).ifPresent(taken::add);
    List<Table> others =
        Stream.of(Slot.ROSTER, Slot.STAFF, Slot.INPUT, Slot.INTERVALS)
            .filter(inputs::has)
            .map(inputs::get)
            .toList();
    return new DemandColumns(
        week.from(),
        week.to(),
        week.weekdays(),
        count,
        Automatic.column(identifier, table, () -> DemandGuess.identifier(table, taken, others)));
  }

  /** Its times and days. Heads that are all 1 must not pass for a weekday's ticks. */
  public ScheduleColumns asSchedule(Table table) {
    int count =
        Optional.ofNullable(heads)
            .or(() -> DemandGuess.heads(table))
            .map(column -> column.indexIn(table))
            .orElse(-1);
    Table.Builder rest = new Table.Builder("");
    IntStream.range(0, table.columnCount())
        .filter(index -> index != count)
        .forEach(index -> rest.add(table.name(index), table.column(index)));
    ScheduleColumns found = Guess.schedule(rest.build());
    return new ScheduleColumns(
        List.of(),
        from != null ? from : found.from(),
        to != null ? to : found.to(),
        weekdays.isEmpty() ? found.weekdays() : weekdays,
        weekdays.isEmpty() ? found.dayName() : null,
        Rotation.NONE);
  }
}
