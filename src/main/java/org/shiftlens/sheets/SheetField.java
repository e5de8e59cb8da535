package org.shiftlens.sheets;

import java.time.LocalDate;
import java.util.Optional;
import java.util.function.Predicate;
import org.shiftlens.table.Cell;
import org.shiftlens.table.Names;
import org.shiftlens.table.values.Flags;
import org.shiftlens.table.values.NumberText;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.Millis;

/** One column of an editable grid. A change that cannot be made is a {@link Refusal}. */
public sealed interface SheetField {
  String title();

  /** Why the row has something here that stops the run, if so. */
  Optional<String> fault(SheetRow row);

  default boolean isFaulty(SheetRow row) {
    return fault(row).isPresent();
  }

  String shown(SheetRow row);

  /** The row with a text typed or pasted here. */
  SheetRow type(SheetRow row, String typed);

  /** The usual formats. */
  enum Kind implements Format {
    TEXT,
    TIME,
    /** A length of time. */
    HOURS,
    DATE,
    /** A date, or a day of every year. */
    HOLIDAY;

    @Override
    public String kept(String typed) {
      return switch (this) {
        case TEXT -> typed;
        case TIME -> Spelling.typedTime(typed);
        case HOURS -> Spelling.typedHours(typed);
        case DATE -> Spelling.typedDate(typed);
        case HOLIDAY -> Spelling.typedHoliday(typed);
      };
    }

    @Override
    public String shown(String kept) {
      long day = this == DATE || this == HOLIDAY ? Spelling.day(kept) : Millis.NONE;
      return day == Millis.NONE ? kept : DisplayText.date(LocalDate.ofEpochDay(day));
    }

    @Override
    public boolean reads(String kept) {
      return switch (this) {
        case TEXT -> true;
        case TIME, HOURS -> Spelling.time(kept) != Millis.NONE;
        case DATE -> Spelling.day(kept) != Millis.NONE;
        case HOLIDAY -> Spelling.yearly(kept).isPresent() || DATE.reads(kept);
      };
    }

    @Override
    public int length() {
      return switch (this) {
        case TEXT -> 16;
        case TIME, HOURS -> 7;
        case DATE, HOLIDAY -> 11;
      };
    }
  }

  /** A column in which one types. */
  record Typed(String title, int column, Format format, Predicate<SheetRow> mayBeEmpty)
      implements SheetField {
    private static final Texts TEXTS = Texts.of(SheetField.class);

    public static Typed text(Cells cells, int column) {
      return new Typed(cells.names().get(column), column, Kind.TEXT, row -> true);
    }

    @Override
    public String shown(SheetRow row) {
      return row.get(column).isEmpty() ? "" : format.shown(row.get(column));
    }

    @Override
    public SheetRow type(SheetRow row, String typed) {
      String text = Names.trim(typed);
      if (text.isEmpty() && !mayBeEmpty.test(row)) {
        throw new Refusal(TEXTS.get("notEmpty", title));
      }
      return row.with(column, text.isEmpty() ? "" : format.kept(text));
    }

    @Override
    public Optional<String> fault(SheetRow row) {
      String text = row.get(column);
      if (text.isEmpty() ? format.equals(Kind.TEXT) || mayBeEmpty.test(row) : format.reads(text)) {
        return Optional.empty();
      }
      try {
        type(row, text);
        return Optional.of(TEXTS.get("unreadable", text));
      } catch (Refusal refusal) {
        return Optional.of(refusal.getMessage());
      }
    }
  }

  /** A check box. */
  non-sealed interface Tick extends SheetField {
    /** The title in full. */
    String name();

    boolean isSet(SheetRow row);

    SheetRow set(SheetRow row, boolean set);

    @Override
    default String shown(SheetRow row) {
      return isSet(row) ? "x" : "";
    }

    @Override
    default SheetRow type(SheetRow row, String typed) {
      double number = NumberText.parseUngrouped(typed);
      return set(
          row,
          Flags.read(Double.isNaN(number) ? Cell.ofText(typed) : Cell.ofNumber(number))
              .orElseThrow(() -> new Refusal(Texts.of(SheetField.class).get("notATick", typed))));
    }
  }
}
