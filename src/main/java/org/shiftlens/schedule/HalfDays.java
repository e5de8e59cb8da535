package org.shiftlens.schedule;

import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.shiftlens.settings.BadRows;
import org.shiftlens.table.Column;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Flags;
import org.shiftlens.table.Names;
import org.shiftlens.table.Table;
import org.shiftlens.table.TimeRole;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Stamps;

/** Reads the column that says from when on a day is a holiday. */
final class HalfDays {
  private static final long NOON = 12 * Millis.HOUR;
  private static final Set<String> HALF =
      Set.of(
          "0.5",
          "0,5",
          "0.50",
          "0,50",
          "½",
          "1/2",
          "50%",
          "half",
          "half day",
          "halb",
          "halbtags",
          "pm");
  private static final Set<String> WHOLE =
      Set.of("100%", "full", "full day", "whole", "ganz", "ganztags");
  private static final Pattern ONE = Pattern.compile("1([.,]0+)?");

  private HalfDays() {}

  /** For each row, the time of day at which its holiday starts. */
  static long[] starts(Table table, @Nullable ColumnRef ref) {
    long[] starts = new long[table.rowCount()];
    if (ref == null) {
      return starts;
    }
    Column column = table.column(ref);
    // Beside 0.5, a 1 is the share of the day; by itself it is a yes.
    boolean shares =
        column.coded().values().stream().anyMatch(cell -> HALF.contains(Names.fold(cell.text())));
    long[] times = TimeRole.TIME_OF_DAY.read(column).stamps();
    for (int row = 0; row < starts.length; row++) {
      String text = Names.fold(column.cell(row).text());
      Optional<Boolean> flag = Flags.read(column.cell(row));
      long time = Stamps.wall(times[row]);
      if (WHOLE.contains(text) || (shares && ONE.matcher(text).matches())) {
        starts[row] = 0;
      } else if (HALF.contains(text) || flag.isPresent()) {
        starts[row] = flag.orElse(true) ? NOON : 0;
      } else if (Stamps.kind(times[row]) == Stamps.Kind.TIME && time >= 0 && time < Millis.DAY) {
        starts[row] = time;
      } else {
        throw BadRows.refusal(
            ScheduleField.HOLIDAY_HALF,
            table,
            row,
            ref.indexIn(table),
            Texts.of(HalfDays.class).get("notAHalfDay"));
      }
    }
    return starts;
  }
}
