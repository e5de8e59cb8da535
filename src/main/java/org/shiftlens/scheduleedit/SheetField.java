package org.shiftlens.scheduleedit;

import java.time.LocalDate;
import java.time.format.TextStyle;
import java.util.function.Predicate;
import org.shiftlens.table.Names;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.Millis;

/** One column of the editor's grid. A change that cannot be made is a {@link Refusal}. */
public sealed interface SheetField {
  String title();

  /** Whether the row has something here that stops the run. */
  boolean isFaulty(SheetRow row);

  /** What a typed field holds. */
  enum Kind {
    TEXT,
    TIME,
    /** A length of time. */
    HOURS,
    DATE,
    /** A date, or a day of every year. */
    HOLIDAY
  }

  /** A column in which one types. */
  record Typed(String title, int column, Kind kind, Predicate<SheetRow> mayBeEmpty)
      implements SheetField {
    static Typed text(Cells cells, int column) {
      return new Typed(cells.names().get(column), column, Kind.TEXT, row -> true);
    }

    public String shown(SheetRow row) {
      long day =
          kind == Kind.DATE || kind == Kind.HOLIDAY ? Spelling.day(row.get(column)) : Millis.NONE;
      return day == Millis.NONE ? row.get(column) : DisplayText.date(LocalDate.ofEpochDay(day));
    }

    public SheetRow type(SheetRow row, String typed) {
      String text = Names.trim(typed);
      if (text.isEmpty()) {
        if (!mayBeEmpty.test(row)) {
          throw new Refusal(Texts.of(SheetField.class).get("notEmpty", title));
        }
        return row.with(column, "");
      }
      return row.with(
          column,
          switch (kind) {
            case TEXT -> text;
            case TIME -> Spelling.typedTime(text);
            case HOURS -> Spelling.typedHours(text);
            case DATE -> Spelling.typedDate(text);
            case HOLIDAY -> Spelling.typedHoliday(text);
          });
    }

    @Override
    public boolean isFaulty(SheetRow row) {
      String text = row.get(column);
      if (kind == Kind.TEXT || text.isEmpty()) {
        return kind != Kind.TEXT && !mayBeEmpty.test(row);
      }
      if (kind == Kind.HOLIDAY && Spelling.yearly(text).isPresent()) {
        return false;
      }
      return (kind == Kind.TIME || kind == Kind.HOURS ? Spelling.time(text) : Spelling.day(text))
          == Millis.NONE;
    }
  }

  /** The check box for a weekday, or for holidays. */
  record Tick(int day, DayCells days) implements SheetField {
    @Override
    public String title() {
      return Week.nameOf(day, TextStyle.SHORT);
    }

    public boolean isSet(SheetRow row) {
      return (days.read(row) & (1 << day)) != 0;
    }

    public SheetRow set(SheetRow row, boolean set) {
      return days.set(row, day, set);
    }

    @Override
    public boolean isFaulty(SheetRow row) {
      return days.isFaulty(row, day);
    }
  }
}
