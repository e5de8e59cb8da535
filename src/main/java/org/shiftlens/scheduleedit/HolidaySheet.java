package org.shiftlens.scheduleedit;

import java.time.MonthDay;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.guess.ScheduleCompletion;
import org.shiftlens.schedule.HalfDays;
import org.shiftlens.schedule.HolidayColumns;
import org.shiftlens.schedule.Holidays;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.SettingsCheck;
import org.shiftlens.settings.Slot;
import org.shiftlens.sheets.Cells;
import org.shiftlens.sheets.SheetField;
import org.shiftlens.sheets.SheetRow;
import org.shiftlens.sheets.Spelling;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Term;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Millis;
import org.shiftlens.time.SpanList;
import org.shiftlens.time.Spans;
import org.shiftlens.time.YearlyDays;
import org.shiftlens.time.Zone;

/**
 * A holiday table made ready for editing, bad rows included. It always has a last day and a name.
 */
public final class HolidaySheet implements ScheduleSheet {
  private static final Texts TEXTS = Texts.of(HolidaySheet.class);

  private final Cells cells;
  private final HolidayColumns columns;
  private final Contents contents;
  private final int date;
  private final int end;
  private final int name;

  /** The columns that limit a holiday to some people, or to a part of the day. */
  private final List<Integer> limits;

  private final List<SheetField> fields = new ArrayList<>();

  /**
   * Makes the holiday table ready, as a run reads it.
   *
   * @throws SettingsRefusal if the columns are not all chosen
   */
  public static HolidaySheet of(Inputs inputs, ScheduleSettings settings) {
    return of(inputs.get(Slot.HOLIDAYS).inZone(inputs.zone()), inputs, settings);
  }

  private static HolidaySheet of(Table table, Inputs inputs, ScheduleSettings settings) {
    HolidayColumns found = ScheduleCompletion.of(settings, inputs).holidays();
    SettingsCheck check =
        new SettingsCheck(new Inputs(Map.of(Slot.HOLIDAYS, table), inputs.zone()));
    ScheduleSettings.DEFAULT.withHolidays(found).check(check);
    check.conclude();
    return new HolidaySheet(table, found, settings.holidays());
  }

  /** For a table that has no schedule beside it, and is on the project's clock already. */
  public static HolidaySheet of(Table table, HolidayColumns columns) {
    return of(
        table,
        new Inputs(Map.of(Slot.HOLIDAYS, table), Zone.UTC),
        ScheduleSettings.DEFAULT.withHolidays(columns));
  }

  /** For a project that has no holidays yet. */
  public static HolidaySheet empty() {
    String date = TEXTS.get("date");
    return of(
        new Table.Builder("").add(date, CodedColumn.of(List.of())).build(),
        HolidayColumns.of(new ColumnRef(date)));
  }

  private HolidaySheet(Table table, HolidayColumns mapped, HolidayColumns chosen) {
    date = Objects.requireNonNull(mapped.date()).indexIn(table);
    ColumnRef lastDay = Holidays.endOf(table, mapped);
    YearlyDays yearly =
        Holidays.yearlyDaysIn(table, date, lastDay == null ? date : lastDay.indexIn(table));
    Cells read = Spelling.settleHolidays(Cells.of(table, date), table, date, yearly);
    end = lastDay == null ? read.names().size() : lastDay.indexIn(table);
    read =
        lastDay == null
            ? read.withColumn(TEXTS.get("lastDay"))
            : Spelling.settleHolidays(read, table, end, yearly);
    ColumnRef half = mapped.half();
    boolean calendar = table.origins().source().isCalendar();
    if (half == null && calendar) {
      // The dates have lost their times, which tell the half days.
      List<HalfDays.Part> parts = HalfDays.ofEvents(table, date, end);
      if (!parts.stream().allMatch(HalfDays.Part.WHOLE::equals)) {
        read =
            read.withColumn(TEXTS.get("halfDay"))
                .withTexts(read.names().size(), parts.size(), row -> parts.get(row).text());
        half = read.lastColumn();
      }
    }
    name = mapped.name() == null ? read.names().size() : mapped.name().indexIn(table);
    cells = mapped.name() == null ? read.withColumn(TEXTS.get("name")) : read;
    List<String> names = cells.names();
    columns =
        new HolidayColumns(
            mapped.date(),
            new ColumnRef(names.get(end)),
            new ColumnRef(names.get(name)),
            WeekColumns.pinned(chosen.regionColumn(), mapped.regionColumn()),
            mapped.region(),
            half != null && half.equals(mapped.half()) && !isHeadedAsShare(half)
                ? chosen.half()
                : WeekColumns.pinned(chosen.half(), half),
            WeekColumns.pinned(chosen.groups(), mapped.groups()),
            calendar || lastDay == null ? HolidayColumns.EndMeans.LAST_DAY : mapped.endMeans());
    limits =
        Stream.of(mapped.regionColumn(), half, mapped.groups())
            .filter(Objects::nonNull)
            .map(ref -> ref.indexIn(table) >= 0 ? ref.indexIn(table) : names.indexOf(ref.name()))
            .toList();
    fields.add(new SheetField.Typed(names.get(date), date, SheetField.Kind.HOLIDAY, row -> false));
    boolean endsAtTimes =
        cells.rows().stream().anyMatch(row -> Spelling.time(row.get(end)) != Millis.NONE)
            && cells.rows().stream().allMatch(row -> Spelling.day(row.get(end)) == Millis.NONE);
    fields.add(
        new SheetField.Typed(
            names.get(end),
            end,
            endsAtTimes ? SheetField.Kind.TIME : SheetField.Kind.HOLIDAY,
            row -> true));
    fields.add(SheetField.Typed.text(cells, name));
    IntStream.range(0, names.size())
        .filter(column -> column != date && column != end && column != name)
        .forEach(column -> fields.add(SheetField.Typed.text(cells, column)));
    contents = Contents.of(cells, fields, () -> Holidays.read(table, mapped));
  }

  @Override
  public Contents contents() {
    return contents;
  }

  @Override
  public ScheduleSettings mappedIn(ScheduleSettings settings) {
    return settings.withHolidays(columns);
  }

  /**
   * With a holiday at the end, as it was typed.
   *
   * @throws Refusal if a date is none, or the last day is before the first
   */
  public Cells withAdded(String firstDay, String lastDay, String title) {
    SheetRow row = SheetRow.empty(cells.names().size());
    List<String> typed = List.of(firstDay, lastDay, title);
    for (int i = 0; i < typed.size(); i++) {
      row = ((SheetField.Typed) fields.get(i)).type(row, typed.get(i));
    }
    long last = Spelling.day(row.get(end));
    if (last != Millis.NONE && last < Spelling.day(row.get(date))) {
      throw new Refusal(TEXTS.get("backwards"));
    }
    Optional<MonthDay> lastOfYear = Spelling.yearly(row.get(end));
    if (lastOfYear.isPresent() && endsOnDayAfter()) {
      row =
          row.with(
              end,
              YearlyDays.spell(
                  MonthDay.from(lastOfYear.get().atYear(YearlyDays.YEAR).plusDays(1))));
    }
    if (last != Millis.NONE && endsOnDayAfter()) {
      row = row.with(end, Spelling.ofDay(last + 1));
    }
    return cells.withInserted(cells.size(), row);
  }

  /** With those rows of a table of date and name whose day is not yet a holiday for everybody. */
  public Cells withCalendar(Table calendar) {
    SpanList listed = new SpanList();
    for (SheetRow row : cells.rows()) {
      long first = Spelling.day(row.get(date));
      if (first != Millis.NONE && limits.stream().allMatch(column -> row.get(column).isEmpty())) {
        listed.add(
            first, Math.max(first + 1, Spelling.day(row.get(end)) + (endsOnDayAfter() ? 0 : 1)), 0);
      }
    }
    Spans known = listed.union();
    List<SheetRow> rows = new ArrayList<>(cells.rows());
    for (int row = 0; row < calendar.rowCount(); row++) {
      long day = Spelling.day(calendar.cell(row, 0).text());
      String title = calendar.cell(row, 1).text();
      SheetRow holiday = SheetRow.empty(cells.names().size()).with(date, Spelling.ofDay(day));
      known.uncovered(day, day + 1, (first, last) -> rows.add(holiday.with(name, title)));
    }
    return new Cells(cells.names(), rows);
  }

  private boolean endsOnDayAfter() {
    return columns.endMeans() == HolidayColumns.EndMeans.DAY_AFTER;
  }

  /** A column of names or types marks half days only while a row says so, and stays automatic. */
  private static boolean isHeadedAsShare(ColumnRef half) {
    return Phrase.of(half.name()).says(Term.HALF, Term.WHOLE, Term.AMOUNT, Term.DAYS, Term.START);
  }
}
