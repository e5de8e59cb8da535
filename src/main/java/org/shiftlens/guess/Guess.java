package org.shiftlens.guess;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shiftlens.records.RecordColumns;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.schedule.DayNames;
import org.shiftlens.schedule.HolidayColumns;
import org.shiftlens.schedule.ScheduleColumns;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Content;
import org.shiftlens.table.Table;

/** Guesses from headers and values. A guess that finds nothing leaves the setting empty. */
public final class Guess {
  private Guess() {}

  /** The identifier columns of two tables that match, pair by pair. */
  public record Pairs(List<ColumnRef> left, List<ColumnRef> right) {}

  /** Whether a dropped table holds records, a schedule or holidays. */
  public static Slot slot(Table table) {
    ScheduleColumns schedule = schedule(table);
    if (!schedule.weekdays().isEmpty() || schedule.dayName() != null) {
      return Slot.INTERVALS;
    }
    return records(table).span().hasEnd() ? Slot.INPUT : Slot.HOLIDAYS;
  }

  /** The person and the times; no identifiers. */
  public static RecordColumns records(Table table) {
    List<ColumnRef> times = columns(table, Content.MOMENT);
    List<ColumnRef> person = columns(table, Content.TEXT).stream().limit(1).toList();
    return new RecordColumns(List.of(), person, SpanColumns.of(at(times, 0), at(times, 1)));
  }

  /** The times and the days; no identifiers. */
  public static ScheduleColumns schedule(Table table) {
    List<ColumnRef> times = columns(table, Content.MOMENT);
    List<ColumnRef> days =
        table.names().stream()
            .filter(name -> DayNames.kindOf(name) >= 0)
            .sorted(Comparator.comparingInt(DayNames::kindOf))
            .map(ColumnRef::new)
            .toList();
    return new ScheduleColumns(
        List.of(), at(times, 0), at(times, 1), days.size() < 7 ? List.of() : days, null);
  }

  public static HolidayColumns holidays(Table table) {
    return new HolidayColumns(
        at(columns(table, Content.MOMENT), 0), null, at(columns(table, Content.TEXT), 0), null, "");
  }

  public static Pairs identifiers(Table left, Table right) {
    List<ColumnRef> shared =
        columns(left, Content.TEXT).stream().filter(ref -> ref.indexIn(right) >= 0).toList();
    return new Pairs(shared, shared);
  }

  private static List<ColumnRef> columns(Table table, Content content) {
    return table.names().stream()
        .map(ColumnRef::new)
        .filter(ref -> Content.of(table.column(ref)) == content)
        .toList();
  }

  private static @Nullable ColumnRef at(List<ColumnRef> columns, int index) {
    return index < columns.size() ? columns.get(index) : null;
  }
}
