package org.shiftlens.scheduleedit;

import java.time.DayOfWeek;
import java.time.format.TextStyle;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.shiftlens.schedule.DayNames;
import org.shiftlens.sheets.Cells;
import org.shiftlens.sheets.SheetRow;
import org.shiftlens.table.Cell;
import org.shiftlens.table.values.Flags;
import org.shiftlens.table.values.NumberText;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/** How an interval table says on which days a row is valid: a bit for each kind of day. */
public sealed interface DayCells {
  /** A day whose cell cannot be read is not set. */
  int read(SheetRow row);

  SheetRow set(SheetRow row, int day, boolean set);

  boolean isFaulty(SheetRow row, int day);

  List<Integer> columns();

  /** Days are added before others are taken away, so that a row never has none in between. */
  default SheetRow write(SheetRow row, int days) {
    SheetRow written = row;
    for (boolean set : new boolean[] {true, false}) {
      for (int day = 0; day < Week.LANES; day++) {
        if (((days >> day & 1) == 1) == set && ((read(written) >> day & 1) == 1) != set) {
          written = set(written, day, set);
        }
      }
    }
    return written;
  }

  /** A column for each kind of day, with the table's own words for yes and no. */
  record Flagged(List<Integer> columns, String yes, String no) implements DayCells {
    static Flagged in(Cells cells, List<Integer> columns) {
      return new Flagged(
          columns,
          wordFor(true, cells, columns).orElse("x"),
          wordFor(false, cells, columns).orElse(""));
    }

    @Override
    public int read(SheetRow row) {
      int days = 0;
      for (int day = 0; day < columns.size(); day++) {
        days |= flagOf(row.get(columns.get(day))).orElse(false) ? 1 << day : 0;
      }
      return days;
    }

    @Override
    public SheetRow set(SheetRow row, int day, boolean set) {
      return row.with(columns.get(day), set ? yes : no);
    }

    @Override
    public boolean isFaulty(SheetRow row, int day) {
      return flagOf(row.get(columns.get(day))).isEmpty();
    }

    private static Optional<String> wordFor(boolean flag, Cells cells, List<Integer> columns) {
      return cells.rows().stream()
          .flatMap(row -> columns.stream().map(row::get))
          .filter(text -> flagOf(text).equals(Optional.of(flag)))
          .findFirst();
    }

    private static Optional<Boolean> flagOf(String text) {
      double number = NumberText.parseUngrouped(text);
      return Flags.read(Double.isNaN(number) ? Cell.ofText(text) : Cell.ofNumber(number));
    }
  }

  /** One column that names the days. */
  record Named(int column) implements DayCells {
    /** The cells in English where their days depend on the other rows, which an edit may remove. */
    Cells settle(Cells cells) {
      List<String> texts = cells.rows().stream().map(row -> row.get(column)).toList();
      DayNames names = DayNames.among(texts);
      return cells.withTexts(
          column,
          texts.size(),
          row -> {
            int days = names.flags(texts.get(row));
            return days == 0 || days == DayNames.flagsOf(texts.get(row))
                ? texts.get(row)
                : spell(days);
          });
    }

    private static String spell(int days) {
      TextStyle style = Integer.bitCount(days) == 1 ? TextStyle.FULL : TextStyle.SHORT;
      return Week.daysIn(days)
          .mapToObj(
              each ->
                  each == DayNames.HOLIDAY
                      ? "Holiday"
                      : DayOfWeek.of(each + 1).getDisplayName(style, Locale.ENGLISH))
          .collect(Collectors.joining(", "));
    }

    @Override
    public int read(SheetRow row) {
      return DayNames.flagsOf(row.get(column));
    }

    @Override
    public SheetRow set(SheetRow row, int day, boolean set) {
      int days = set ? read(row) | 1 << day : read(row) & ~(1 << day);
      if (days == 0) {
        throw new Refusal(Texts.of(DayCells.class).get("needsDay"));
      }
      return row.with(column, spell(days));
    }

    @Override
    public boolean isFaulty(SheetRow row, int day) {
      return read(row) == 0;
    }

    @Override
    public List<Integer> columns() {
      return List.of(column);
    }
  }
}
