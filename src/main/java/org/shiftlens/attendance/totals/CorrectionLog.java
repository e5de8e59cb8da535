package org.shiftlens.attendance.totals;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.days.Detail;
import org.shiftlens.attendance.people.Departments;
import org.shiftlens.attendance.people.Leave;
import org.shiftlens.attendance.settings.Correction;
import org.shiftlens.records.punches.PairedLog;
import org.shiftlens.settings.Choice;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Zone;

/** What became of each correction. */
public final class CorrectionLog {
  private static final Texts TEXTS = Texts.of(CorrectionLog.class);

  /** Whether a correction changes this result, and why not. */
  public enum Status implements Choice {
    APPLIED,
    UNKNOWN_PERSON,
    OTHER_PERIOD,
    NO_EFFECT
  }

  /**
   * One correction.
   *
   * @param person whom it names, or -1
   * @param dayRow the counted day that it marks, or -1
   */
  public record Entry(Correction correction, Status status, int person, int dayRow) {}

  /** Some corrections, with a row of the table for each. */
  public record Rows(List<Entry> entries, Table table) {}

  private final DayRows days;
  private final Departments departments;
  private final List<Entry> entries;
  private final Rows ofPeriod;
  private final Rows ofAllPeriods;
  private final Map<Integer, List<Correction>> ofDayRow;

  CorrectionLog(DayRows days, Departments departments, List<Correction> corrections) {
    this.departments = departments;
    this.days = days;
    this.entries = corrections.stream().map(this::trace).toList();
    this.ofPeriod =
        list(entries.stream().filter(entry -> entry.status() != Status.OTHER_PERIOD).toList());
    this.ofAllPeriods = list(entries);
    this.ofDayRow =
        entries.stream()
            .filter(entry -> entry.dayRow() >= 0)
            .collect(
                Collectors.groupingBy(
                    Entry::dayRow, Collectors.mapping(Entry::correction, Collectors.toList())));
  }

  /** In the order of the project's corrections. */
  public List<Entry> entries() {
    return entries;
  }

  public List<Correction> on(int dayRow) {
    return ofDayRow.isEmpty() ? List.of() : ofDayRow.getOrDefault(dayRow, List.of());
  }

  public long count(Status status) {
    return entries.stream().filter(entry -> entry.status() == status).count();
  }

  public Rows ofPeriod() {
    return ofPeriod;
  }

  public Rows ofAllPeriods() {
    return ofAllPeriods;
  }

  Optional<Rows> listOf(Table table) {
    return Stream.of(ofPeriod, ofAllPeriods).filter(rows -> rows.table() == table).findFirst();
  }

  /** For each counted day, its corrections in words. */
  CodedColumn marks() {
    int[] codes = new int[days.size()];
    Map<Cell, Integer> codeOfCell = new LinkedHashMap<>(Map.of(Cell.empty(), 0));
    for (int row : ofDayRow.keySet()) {
      codes[row] = codeOfCell.computeIfAbsent(describe(row), cell -> codeOfCell.size());
    }
    return new CodedColumn(codes, List.copyOf(codeOfCell.keySet()));
  }

  private Cell describe(int dayRow) {
    return Cell.ofText(
        on(dayRow).stream().map(Correction::describe).collect(Collectors.joining("; ")));
  }

  private Rows list(List<Entry> entries) {
    Table table =
        new Table.Builder(Heading.CORRECTIONS.label())
            .add(
                String.join(" · ", days.people().headers()),
                Columns.texts(entries, entry -> String.join(" · ", entry.correction().person())))
            .add(
                Heading.DATE,
                Columns.dates(entries.size(), row -> dayOf(entries.get(row).correction())))
            .add(
                TEXTS.get("correction"),
                Columns.texts(entries, entry -> entry.correction().summary()))
            .add(TEXTS.get("note"), Columns.texts(entries, entry -> entry.correction().note()))
            .add(TEXTS.get("status"), Columns.texts(entries, entry -> entry.status().label()))
            .build();
    return new Rows(
        entries, departments.addedTo(table, Heading.DEPARTMENT, row -> entries.get(row).person()));
  }

  private Entry trace(Correction correction) {
    int person = days.people().find(correction.person());
    int day = dayOf(correction);
    if (correction.kind() == Correction.Kind.LEAVE) {
      return traceLeave(correction, person);
    }
    PairedLog.Completed effect = days.workforce().worked().effects().get(correction);
    if (effect != null) {
      day = days.timeAround(day, day).load(person).dayOfSpanOrLooseEnd(effect.from(), effect.to());
    }
    if (!days.inPeriod(day)) {
      return new Entry(correction, Status.OTHER_PERIOD, person, -1);
    }
    if (person < 0) {
      return new Entry(correction, Status.UNKNOWN_PERSON, person, -1);
    }
    int row = days.rowOf(person, day);
    boolean excuses =
        correction.kind() == Correction.Kind.EXCUSE
            && row >= 0
            && Objects.requireNonNull(correction.finding()).isIn(days.excused(row));
    return effect != null || excuses
        ? new Entry(correction, Status.APPLIED, person, row)
        : new Entry(correction, Status.NO_EFFECT, person, -1);
  }

  /** Leave marks the first day of the period that has some of it. */
  private Entry traceLeave(Correction correction, int person) {
    Correction.TimeOff leave = Objects.requireNonNull(correction.leave());
    DateRange dates = correction.dates();
    if (leave.extent() == Correction.Extent.TIMES && person >= 0) {
      Zone zone = days.workforce().zone();
      int day =
          days.timeAround(dates.firstDay(), dates.lastDay())
              .load(person)
              .dayOf(correction.from(zone), correction.to(zone));
      dates = DateRange.ofDays(day, day);
    }
    boolean elsewhen = dates.within(days.period()).isEmpty();
    if (elsewhen || person < 0) {
      return new Entry(
          correction, elsewhen ? Status.OTHER_PERIOD : Status.UNKNOWN_PERSON, person, -1);
    }
    int type = days.workforce().leave().types().indexOf(Leave.Type.booked(leave.kind()));
    int marked =
        days.rows(person, dates)
            .filter(row -> days.details(row).contains(new Detail.OfLeave(days.day(row), type)))
            .findFirst()
            .orElse(-1);
    return new Entry(correction, marked < 0 ? Status.NO_EFFECT : Status.APPLIED, person, marked);
  }

  private static int dayOf(Correction correction) {
    return (int) correction.time().toLocalDate().toEpochDay();
  }
}
