package org.shiftlens.table;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Stamps;

/** Makes and prints small tables for tests. */
public final class Tables {
  private Tables() {}

  /** A table from comma-separated lines, the first being the header. Times are in ISO form. */
  public static Table of(String name, String text) {
    List<String[]> lines = text.lines().map(line -> line.split(",", -1)).toList();
    Table.Builder table = new Table.Builder(name);
    for (int i = 0; i < lines.get(0).length; i++) {
      int column = i;
      List<Cell> cells = lines.stream().skip(1).map(line -> cell(line[column])).toList();
      table.add(lines.get(0)[column], CodedColumn.of(cells));
    }
    return table.build();
  }

  public static List<ColumnRef> refs(String... names) {
    return Stream.of(names).map(ColumnRef::new).toList();
  }

  /** The rows as comma-separated lines of the named columns, or of all if none is named. */
  public static List<String> lines(Table table, String... columns) {
    List<ColumnRef> shown =
        refs(columns.length > 0 ? columns : table.names().toArray(String[]::new));
    return IntStream.range(0, table.rowCount())
        .mapToObj(
            row ->
                shown.stream()
                    .map(ref -> table.column(ref).cell(row).text())
                    .collect(Collectors.joining(",")))
        .toList();
  }

  private static Cell cell(String text) {
    if (text.matches("\\d{4}-\\d\\d-\\d\\d")) {
      return Cell.ofStamp(Stamps.date((int) LocalDate.parse(text).toEpochDay()));
    }
    if (text.matches("\\d{4}-\\d\\d-\\d\\d [\\d:.]+")) {
      return Cell.ofStamp(
          Stamps.dateTime(Millis.wallOf(LocalDateTime.parse(text.replace(' ', 'T')))));
    }
    if (text.matches("\\d\\d:\\d\\d(:\\d\\d)?")) {
      long time =
          text.equals("24:00") ? Millis.DAY : LocalTime.parse(text).toSecondOfDay() * Millis.SECOND;
      return Cell.ofStamp(Stamps.time(time));
    }
    return text.matches("-?(0|[1-9]\\d*)(\\.\\d+)?")
        ? new Cell.Numeric(Double.parseDouble(text), text)
        : Cell.ofText(text);
  }
}
