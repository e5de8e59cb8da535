package org.shiftlens.scheduleedit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.schedule.ScheduleColumns;
import org.shiftlens.schedule.ScheduleRows;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.schedule.Validity;
import org.shiftlens.settings.Automatic;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.SettingsCheck;
import org.shiftlens.settings.Slot;
import org.shiftlens.sheets.Cells;
import org.shiftlens.sheets.Format;
import org.shiftlens.sheets.SheetField;
import org.shiftlens.sheets.SheetRow;
import org.shiftlens.sheets.Spelling;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.table.values.TimeRole;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Zone;

/** An interval table made ready for editing, bad rows included. */
public final class IntervalSheet implements ScheduleSheet {
  private static final Texts TEXTS = Texts.of(IntervalSheet.class);
  private static final Interval FIRST_INTERVAL =
      new Interval(Interval.MONDAY_TO_FRIDAY, 8 * Millis.HOUR, 16 * Millis.HOUR);

  private final Cells cells;
  private final ScheduleColumns columns;
  private final ScheduleColumns tableColumns;
  private final Contents contents;
  private final List<Integer> identifiers;
  private final int from;
  private final int to;
  private final int week;
  private final DayCells days;
  private final DateCells dates;
  private final FlexCells flex;
  private final Validity validity;
  private final List<SheetField> fields = new ArrayList<>();
  private final Map<Group, List<Integer>> rowsOfGroup = new LinkedHashMap<>();

  /**
   * Makes a table ready. Where an empty cell means "as above", it gets its value, so that no row
   * changes its meaning when another is added or deleted.
   *
   * @throws SettingsRefusal if the columns are not all chosen
   */
  public static IntervalSheet of(Table table, ScheduleColumns columns) {
    SettingsCheck check = new SettingsCheck(new Inputs(Map.of(Slot.INTERVALS, table), Zone.UTC));
    ScheduleColumns found = WeekColumns.completed(columns, table);
    ScheduleSettings.DEFAULT.withColumns(found).check(check);
    check.conclude();
    return new IntervalSheet(table, found, WeekColumns.pinned(columns, found));
  }

  private IntervalSheet(Table table, ScheduleColumns mapped, ScheduleColumns kept) {
    tableColumns = kept;
    identifiers = mapped.identifiers().stream().map(ref -> ref.indexIn(table)).toList();
    from = Objects.requireNonNull(mapped.from()).indexIn(table);
    to = Objects.requireNonNull(mapped.to()).indexIn(table);
    week = WeekColumns.indexOf(mapped.rotation().week(), table);

    Cells read = withTimes(table, from, to);
    validity = mapped.validity();
    dates = DateCells.in(table, validity);
    read = dates.settle(read, table);
    flex = FlexCells.in(table, mapped.flex());
    read = flex.settle(read, table, mapped.flex());
    List<ColumnRef> weekdays = new ArrayList<>(mapped.weekdays());
    if (mapped.dayName() != null) {
      DayCells.Named named = new DayCells.Named(mapped.dayName().indexIn(table));
      days = named;
      read = named.settle(read);
      for (int column : Stream.concat(identifiers.stream(), days.columns().stream()).toList()) {
        read = read.filledDown(column);
      }
    } else {
      List<Integer> flags =
          new ArrayList<>(weekdays.stream().map(ref -> ref.indexIn(table)).toList());
      if (flags.size() == Week.DAYS) {
        flags.add(read.names().size());
        read = read.withColumn(TEXTS.get("holiday"));
        weekdays.add(read.lastColumn());
      }
      days = DayCells.Flagged.in(read, flags);
    }
    cells = read;
    columns =
        new ScheduleColumns(
            mapped.identifiers(),
            mapped.from(),
            mapped.to(),
            weekdays,
            mapped.dayName(),
            kept.rotation(),
            kept.validity(),
            kept.flex());
    addFields();
    contents = Contents.of(cells, fields, () -> ScheduleRows.read(table, mapped, Slot.INTERVALS));
    for (int row = 0; row < cells.size(); row++) {
      rowsOfGroup.computeIfAbsent(groupOf(row), group -> new ArrayList<>()).add(row);
    }
  }

  @Override
  public Contents contents() {
    return contents;
  }

  @Override
  public ScheduleSettings mappedIn(ScheduleSettings settings) {
    return settings.withColumns(columns);
  }

  /** Those of the table that it was made from. */
  public ScheduleColumns tableColumns() {
    return tableColumns;
  }

  /** In the order of their first rows. */
  public Set<Group> groups() {
    return Collections.unmodifiableSet(rowsOfGroup.keySet());
  }

  public Group groupOf(int row) {
    return new Group(identifiers.stream().map(cells.row(row)::get).toList());
  }

  public List<Integer> rowsOf(Group group) {
    return Collections.unmodifiableList(rowsOfGroup.getOrDefault(group, List.of()));
  }

  /** Those of the group's rows that hold in one of its eras. */
  public List<Integer> rowsOf(Group group, Era era) {
    List<SheetRow> own = rowsOf(group).stream().map(cells::row).toList();
    int[] places = IntStream.range(0, own.size()).toArray();
    Validity.Days valid =
        new Validity.Days(
            own.stream().map(dates::read).mapToInt(Era::first).toArray(),
            own.stream().map(dates::read).mapToInt(Era::last).toArray());
    int[] weekdays = own.stream().mapToInt(days::read).toArray();
    return IntStream.of(places)
        .filter(valid.inForce(era.first(), places, weekdays, validity))
        .mapToObj(rowsOf(group)::get)
        .toList();
  }

  /** In order; one alone unless the group's rows have different dates. */
  public List<Era> erasOf(Group group) {
    return dates.erasOf(rowsOf(group).stream().map(cells::row).toList());
  }

  /** Empty for a day off, and for a row whose times cannot be read. */
  public Optional<Interval> interval(int index) {
    SheetRow row = cells.row(index);
    long start = Spelling.time(row.get(from));
    long end = Spelling.time(row.get(to));
    return start == Millis.NONE || end == Millis.NONE
        ? Optional.empty()
        : Optional.of(new Interval(days.read(row), start, end));
  }

  FlexCells.Hours hoursOf(int row) {
    return flex.read(cells.row(row));
  }

  /** Whether {@link #withFlexitime} would add columns that are then read. */
  public boolean lacksFlexitime() {
    return !flex.isComplete() && !Automatic.namedIn(columns.flex()).contains(Automatic.NONE);
  }

  /** With columns for the target and the core time, in which to type. */
  public Cells withFlexitime() {
    return flex.completed(cells);
  }

  /** The row's weeks of a rotation as the table names them; empty for every week. */
  String weeksOf(int row) {
    return week < 0 ? "" : cells.row(row).get(week);
  }

  /** Where {@link #withAdded} puts a row of the group: below its last one. */
  public int placeFor(Group group) {
    List<Integer> rows = rowsOf(group);
    return rows.isEmpty() ? cells.size() : rows.get(rows.size() - 1) + 1;
  }

  /** With a usual working day to start from. */
  public Cells withAdded(Group group, Era era, int weekIndex) {
    return withAdded(group, era, weekIndex, FIRST_INTERVAL);
  }

  /**
   * The new row holds in that era, and if the group rotates, in that week alone, counted from 0.
   */
  public Cells withAdded(Group group, Era era, int weekIndex, Interval interval) {
    SheetRow row = dates.write(SheetRow.empty(cells.names().size()), era);
    if (days instanceof DayCells.Flagged) {
      for (int day = 0; day < Week.LANES; day++) {
        row = days.set(row, day, false);
      }
    }
    for (int i = 0; i < Math.min(identifiers.size(), group.names().size()); i++) {
      row = row.with(identifiers.get(i), group.names().get(i));
    }
    if (rowsOf(group, era).stream().anyMatch(other -> !weeksOf(other).isEmpty())) {
      row = row.with(week, Integer.toString(weekIndex + 1));
    }
    return cells.withInserted(placeFor(group), saying(row, interval));
  }

  /**
   * Replaces what a row plans on some of its days. If it has others, they stay, and the changed
   * interval becomes a copy of the row below it.
   */
  public Cells withChanged(int index, int onDays, Interval interval) {
    SheetRow row = cells.row(index);
    int others = days.read(row) & ~onDays;
    SheetRow changed =
        saying(
            interval(index)
                .filter(old -> old.length() == interval.length())
                .map(old -> flex.moved(row, interval.from() - old.from()))
                .orElse(row),
            interval);
    return others == 0
        ? cells.with(index, changed)
        : cells.with(index, days.write(row, others)).withInserted(index + 1, changed);
  }

  /** A table's cells with the starts and ends in their kept form. */
  static Cells withTimes(Table table, int from, int to) {
    Cells started = Spelling.settle(Cells.of(table, from), table, from, TimeRole.TIME_OF_DAY);
    return Spelling.settle(started, table, to, TimeRole.TIME_OF_DAY);
  }

  private SheetRow saying(SheetRow row, Interval interval) {
    return days.write(row, interval.days())
        .with(from, DisplayText.time(interval.from()))
        .with(to, DisplayText.time(interval.to()));
  }

  private void addFields() {
    boolean named = days instanceof DayCells.Named;
    List<String> names = cells.names();
    for (int column : identifiers) {
      fields.add(
          new SheetField.Typed(names.get(column), column, SheetField.Kind.TEXT, row -> !named));
    }
    Predicate<SheetRow> dayOff =
        row -> (named || days.read(row) == 0) && (row.get(from).isEmpty() == row.get(to).isEmpty());
    fields.add(new SheetField.Typed(names.get(from), from, SheetField.Kind.TIME, dayOff));
    fields.add(new SheetField.Typed(names.get(to), to, SheetField.Kind.TIME, dayOff));
    fields.addAll(flex.fields(names));
    IntStream.range(0, Week.LANES).forEach(day -> fields.add(new DayTick(day, days)));
    for (int column = 0; column < names.size(); column++) {
      if (column != from
          && column != to
          && !flex.has(column)
          && !identifiers.contains(column)
          && !days.columns().contains(column)) {
        Format format = dates.has(column) ? SheetField.Kind.DATE : SheetField.Kind.TEXT;
        fields.add(new SheetField.Typed(names.get(column), column, format, row -> true));
      }
    }
  }
}
