package org.shiftlens.scheduleedit;

import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.shiftlens.schedule.Rotation;
import org.shiftlens.schedule.ScheduleColumns;
import org.shiftlens.schedule.ScheduleField;
import org.shiftlens.settings.Choice;
import org.shiftlens.sheets.Cells;
import org.shiftlens.sheets.SheetRow;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.Millis;

/** A usual schedule to start from, for Monday to Friday. */
@SuppressWarnings("ImmutableEnumChecker") // Its list is unmodifiable.
public enum Template implements Choice {
  OFFICE(Shift.OFFICE),
  FLEXITIME(Shift.FLEXITIME),
  TWO_SHIFTS(Shift.EARLY, Shift.LATE),
  THREE_SHIFTS(Shift.EARLY, Shift.LATE, Shift.NIGHT);

  private static final Texts TEXTS = Texts.of(Template.class);

  private static final String TARGET = "8:00";
  private static final Interval CORE = new Interval(0, 9 * Millis.HOUR, 15 * Millis.HOUR);

  /** Without it, lunch would be a gap in the core time. */
  private static final String BREAK = "0:30";

  private final List<Shift> shifts;

  Template(Shift... shifts) {
    this.shifts = List.of(shifts);
  }

  /** One working day of a template. */
  @SuppressWarnings("ImmutableEnumChecker") // Its list is unmodifiable.
  public enum Shift implements Choice {
    OFFICE(hours(8, 12), hours(13, 17)),
    FLEXITIME(hours(6, 20)),
    EARLY(hours(6, 14)),
    LATE(hours(14, 22)),
    NIGHT(hours(22, 6));

    private final List<Interval> intervals;

    Shift(Interval... intervals) {
      this.intervals = List.of(intervals);
    }

    /** Such as "08:00–12:00, 13:00–17:00". */
    public String times() {
      String times = intervals.stream().map(Interval::times).collect(Collectors.joining(", "));
      return this != FLEXITIME
          ? times
          : String.join(", ", times, TEXTS.get("target", TARGET), TEXTS.get("core", CORE.times()));
    }

    private long distanceFrom(long timeOfDay) {
      long away = Millis.timeOfDay(intervals.get(0).middle() - timeOfDay);
      return Math.min(away, Millis.DAY - away);
    }

    private static Interval hours(int from, int to) {
      return new Interval(Interval.MONDAY_TO_FRIDAY, from * Millis.HOUR, to * Millis.HOUR);
    }
  }

  /** A new interval table, and the columns by which it is read. */
  public record Made(Cells cells, ScheduleColumns columns) {}

  public List<Shift> shifts() {
    return shifts;
  }

  /** The shift that lies nearest to the records of a group of the staffing. */
  public Shift shiftOf(Staffing staffing, int group) {
    long midday = staffing.middays().get(group);
    return midday == Millis.NONE
        ? shifts.get(0)
        : Collections.min(shifts, Comparator.comparingLong(shift -> shift.distanceFrom(midday)));
  }

  /**
   * A schedule for each group of the staffing, or else each shift once under its own name.
   *
   * @param hasRecords whether there are records, which without groups must meet every row
   */
  public Made make(Staffing staffing, boolean hasRecords) {
    boolean grouped = !staffing.columns().isEmpty();
    Cells cells = new Cells(List.of(), List.of());
    List<String> titles =
        new ArrayList<>(staffing.columns().stream().map(ColumnRef::name).toList());
    if (!grouped) {
      titles.add(TEXTS.get(hasRecords ? "shift" : "group"));
    }
    int from = titles.size();
    titles.addAll(List.of(TEXTS.get("from"), TEXTS.get("to")));
    IntStream.range(0, Week.LANES).forEach(day -> titles.add(Week.nameOf(day, TextStyle.SHORT)));
    if (this == FLEXITIME) {
      titles.addAll(
          List.of(
              ScheduleField.TARGET.label(),
              ScheduleField.CORE_FROM.label(),
              ScheduleField.CORE_TO.label(),
              TEXTS.get("break")));
    }
    for (String title : titles) {
      cells = cells.withColumn(title);
    }
    List<SheetRow> rows = new ArrayList<>();
    for (int i = 0; i < (grouped ? staffing.groups().size() : shifts.size()); i++) {
      Shift shift = grouped ? shiftOf(staffing, i) : shifts.get(i);
      for (Interval interval : shift.intervals) {
        List<String> texts =
            new ArrayList<>(grouped ? staffing.groups().get(i).names() : List.of(shift.label()));
        texts.addAll(List.of(DisplayText.time(interval.from()), DisplayText.time(interval.to())));
        for (int day = 0; day < Week.LANES; day++) {
          texts.add((interval.days() & (1 << day)) != 0 ? "x" : "");
        }
        if (this == FLEXITIME) {
          texts.addAll(
              List.of(TARGET, DisplayText.time(CORE.from()), DisplayText.time(CORE.to()), BREAK));
        }
        rows.add(new SheetRow(texts));
      }
    }
    List<ColumnRef> refs = cells.names().stream().map(ColumnRef::new).toList();
    return new Made(
        new Cells(cells.names(), rows),
        new ScheduleColumns(
            refs.subList(0, grouped || !hasRecords ? from : 0),
            refs.get(from),
            refs.get(from + 1),
            refs.subList(from + 2, from + 2 + Week.LANES),
            null,
            Rotation.NONE));
  }
}
