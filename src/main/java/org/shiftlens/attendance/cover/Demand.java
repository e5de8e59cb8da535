package org.shiftlens.attendance.cover;

import java.time.DayOfWeek;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.people.Workforce;
import org.shiftlens.attendance.settings.DemandColumns;
import org.shiftlens.attendance.settings.DemandField;
import org.shiftlens.guess.ScheduleCompletion;
import org.shiftlens.schedule.FlexColumns;
import org.shiftlens.schedule.HolidayColumns;
import org.shiftlens.schedule.Occurrences;
import org.shiftlens.schedule.Overnight;
import org.shiftlens.schedule.SameTime;
import org.shiftlens.schedule.Schedule;
import org.shiftlens.schedule.ScheduleColumns;
import org.shiftlens.schedule.ScheduleRows;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.settings.BadRows;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.SettingsRefusal;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Cell;
import org.shiftlens.table.Column;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Names;
import org.shiftlens.table.Table;
import org.shiftlens.table.rows.Identifiers;
import org.shiftlens.table.values.NumberText;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Zone;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/**
 * How many people each group needs when. The last group holds those whom the demand does not name.
 */
public final class Demand {
  private static final Texts TEXTS = Texts.of(Demand.class);
  private static final int MOST_HEADS = 1_000_000;

  private final @Nullable Schedule schedule;
  private final int[] heads;
  private final @Nullable Column identifier;
  private final String title;
  private final List<String> names;
  private final Map<String, Integer> groupOfName = new HashMap<>();
  private final Places places;

  /** The step that reads it, by columns that are complete. Without its table, nobody is needed. */
  public record Read(Inputs inputs, DemandColumns columns, Workforce workforce)
      implements Memo.Step<Demand> {
    @Override
    public Demand compute(Progress progress) {
      return new Demand(inputs, columns, workforce);
    }
  }

  private Demand(Inputs inputs, DemandColumns columns, Workforce workforce) {
    Table table = inputs.find(Slot.DEMAND);
    if (table == null) {
      schedule = null;
      heads = new int[0];
      identifier = null;
      title = "";
      names = List.of("");
    } else {
      ScheduleSettings settings = settingsOf(table, columns, workforce.sheet().settings());
      ScheduleRows rows = rowsOf(table, settings.columns());
      heads = headsOf(table, columns, rows);
      ColumnRef named = columns.identifier();
      Identifiers groups = Identifiers.of(rows.table(), settings.columns().identifiers());
      identifier = named == null ? null : table.column(named);
      title = named == null ? "" : table.name(named.indexIn(table));
      names =
          named == null
              ? List.of("")
              : Stream.concat(
                      IntStream.range(0, groups.count()).mapToObj(groups::label),
                      Stream.of(TEXTS.get("elsewhere")))
                  .toList();
      IntStream.range(0, groups.count())
          .forEach(group -> groupOfName.putIfAbsent(Names.fold(groups.label(group)), group));
      schedule =
          new Schedule(
              rows,
              groups.groups(0),
              groups.count(),
              workforce.sheet().schedule().holidays(),
              settings,
              inputs.zone());
    }
    places = new Places(this, inputs, workforce);
  }

  /**
   * The rows of a demand's table, as the run reads them.
   *
   * @throws SettingsRefusal at the first fault
   */
  public static void check(Table table, DemandColumns columns) {
    headsOf(
        table,
        columns,
        rowsOf(table, settingsOf(table, columns, ScheduleSettings.DEFAULT).columns()));
  }

  public boolean isGiven() {
    return schedule != null;
  }

  /** The header of its identifier; empty if it has none. */
  public String title() {
    return title;
  }

  public List<String> groups() {
    return names;
  }

  /** Whether the demand has any say about the group. */
  public boolean names(int group) {
    return isGiven() && (identifier == null || group < names.size() - 1);
  }

  /** Where the people of the tables with which it was read work. */
  public Places places() {
    return places;
  }

  /** What the rows that start on these days need. */
  public Heads needed(DateRange days) {
    Heads needed = new Heads(names.size());
    if (schedule != null) {
      Occurrences cursor = new Occurrences(schedule);
      for (int group = 0; group < names.size() && names(group); group++) {
        for (int day = days.firstDay(); day <= days.lastDay(); day++) {
          cursor.ofDay(group, day);
          for (int i = 0; i < cursor.size(); i++) {
            needed.add(group, cursor.from(i), cursor.to(i), heads[cursor.row(i)]);
          }
        }
      }
    }
    return needed;
  }

  @Nullable Column identifier() {
    return identifier;
  }

  int groupOf(String name) {
    return groupOfName.getOrDefault(Names.fold(name), names.size() - 1);
  }

  private static ScheduleSettings settingsOf(
      Table table, DemandColumns columns, ScheduleSettings shared) {
    ScheduleColumns week = columns.asSchedule(table);
    if (week.from() == null
        || week.to() == null
        || (week.dayName() == null && (week.weekdays().size() < 7 || week.weekdays().size() > 8))) {
      throw new SettingIssue(Slot.DEMAND, TEXTS.get("noWeek")).asRefusal();
    }
    ScheduleSettings settings =
        ScheduleCompletion.of(
            new ScheduleSettings(
                week.withIdentifiers(Stream.ofNullable(columns.identifier()).toList()),
                SameTime.FULL_DAY,
                Overnight.NEXT_DAY,
                HolidayColumns.NONE,
                null,
                shared.weekStart()),
            new Inputs(Map.of(Slot.INTERVALS, table), Zone.UTC));
    if (settings.columns().rotation().week() != null) {
      throw new SettingIssue(Slot.DEMAND, TEXTS.get("rotates")).asRefusal();
    }
    return settings.withColumns(settings.columns().withFlex(FlexColumns.NONE));
  }

  /** A ward is staffed on holidays and an office is not, and their Sundays tell which is which. */
  private static ScheduleRows rowsOf(Table table, ScheduleColumns columns) {
    ScheduleRows rows;
    try {
      rows = ScheduleRows.read(table, columns, Slot.DEMAND);
    } catch (SettingsRefusal refusal) {
      throw new SettingIssue(Slot.DEMAND, refusal.issues().get(0).message()).asRefusal();
    }
    int sunday = 1 << DayOfWeek.SUNDAY.ordinal();
    return rows.knowsHolidays()
        ? rows
        : new ScheduleRows(
            rows.table(),
            rows.from(),
            rows.to(),
            IntStream.of(rows.days()).map(days -> days | (days & sunday) << 1).toArray(),
            true,
            rows.weeks(),
            rows.valid(),
            rows.flex());
  }

  private static int[] headsOf(Table table, DemandColumns columns, ScheduleRows rows) {
    if (columns.heads() == null) {
      throw new SettingIssue(DemandField.DEMAND_HEADS, TEXTS.get("noHeads")).asRefusal();
    }
    int column = columns.heads().indexIn(table);
    return IntStream.range(0, table.rowCount())
        .map(
            row -> {
              Cell cell = table.cell(row, column);
              double count =
                  cell instanceof Cell.Numeric number
                      ? number.value()
                      : cell.isEmpty() && rows.days()[row] == 0
                          ? 0
                          : NumberText.parseUngrouped(cell.text());
              if (!(count >= 0 && count <= MOST_HEADS && count == Math.rint(count))) {
                throw BadRows.refusal(
                    DemandField.DEMAND_HEADS, table, row, column, TEXTS.get("notHeads"));
              }
              return (int) count;
            })
        .toArray();
  }
}
