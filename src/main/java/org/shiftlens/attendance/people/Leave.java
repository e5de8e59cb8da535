package org.shiftlens.attendance.people;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.options.LeaveColumns;
import org.shiftlens.records.Meanings;
import org.shiftlens.records.TimeKind;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Identifiers;
import org.shiftlens.table.Names;
import org.shiftlens.table.Notices;
import org.shiftlens.table.Problem;
import org.shiftlens.table.Table;
import org.shiftlens.table.TimeRole;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Placeholders;
import org.shiftlens.time.StampParts;
import org.shiftlens.time.Stamps;
import org.shiftlens.time.Zone;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/** The leave table, read. */
public final class Leave {
  private static final Texts TEXTS = Texts.of(Leave.class);

  /** No occurrence ends more days than this after the start of its own. */
  private static final int PLAN_REACH_DAYS = 5;

  public static final Leave NONE = new Leave();

  /**
   * A type of leave, as first spelled; the name is empty where the table gives none.
   *
   * @param pending whether these are requests that are still open
   */
  public record Type(String name, TimeKind kind, boolean pending) {
    /** Whether it excuses planned time. The others only show on their days. */
    public boolean earns() {
      return !pending && kind.isLeave();
    }
  }

  /** A fixed credit on one day, at most that day's plan. */
  public sealed interface Credit {
    /** How much it is on a day that plans so much after unpaid breaks. */
    long of(long planned);

    /** A fraction of the day's plan. */
    record Share(double fraction) implements Credit {
      @Override
      public long of(long planned) {
        return Math.min(planned, Math.round(fraction * planned / Millis.SECOND) * Millis.SECOND);
      }
    }

    /** So much time. */
    record Time(long millis) implements Credit {
      @Override
      public long of(long planned) {
        return Math.min(planned, millis);
      }
    }
  }

  /**
   * Leave that covers the planned time which lies between the instants and belongs to one of the
   * days.
   *
   * @param type an index into {@link #types()}
   * @param credit if there is one, the leave is that amount on its one day, and has no place in it
   */
  public record Entry(
      long from, long to, int firstDay, int lastDay, int type, @Nullable Credit credit) {}

  /** The step that reads it. */
  record Read(Table table, LeaveColumns columns, People people, Zone zone)
      implements Memo.Step<Leave> {
    @Override
    public Leave compute(Progress progress) {
      Leave leave = new Leave();
      leave.new Reader(this).read(progress);
      return leave;
    }
  }

  private final Map<Integer, List<Entry>> ofPerson = new HashMap<>();
  private final Map<Integer, List<Integer>> doubtfulDays = new HashMap<>();
  private final List<Type> types = new ArrayList<>();
  private final List<Problem> badRecords = new ArrayList<>();
  private final Notices notices = new Notices();

  private Leave() {}

  /** Where entries overlap, the earlier in this list wins: sickness, and then the latest start. */
  public List<Entry> of(int person) {
    return ofPerson.getOrDefault(person, List.of());
  }

  /** The days on which the person's bad rows start, or else end. */
  List<Integer> doubtfulDays(int person) {
    return doubtfulDays.getOrDefault(person, List.of());
  }

  /** The types that the entries name. */
  public List<Type> types() {
    return Collections.unmodifiableList(types);
  }

  List<Problem> badRecords() {
    return badRecords;
  }

  List<Problem> notices() {
    return notices.list();
  }

  private final class Reader {
    private final Table table;
    private final Zone zone;
    private final IntUnaryOperator personOfRow;
    private final int fromIndex;
    private final int toIndex;
    private final int dateIndex;
    private final long[] starts;
    private final long[] ends;
    private final long[] dates;
    private final int[] typeOfRow;

    Reader(Read read) {
      LeaveColumns columns = read.columns();
      zone = read.zone();
      table = read.table().inZone(zone);
      personOfRow = read.people().ofRows(Slot.LEAVE);
      fromIndex = Objects.requireNonNull(columns.from()).indexIn(table);
      toIndex = columns.to() == null ? fromIndex : columns.to().indexIn(table);
      dateIndex = columns.date() == null ? fromIndex : columns.date().indexIn(table);
      TimeRole role = dateIndex == fromIndex ? TimeRole.DATE : TimeRole.TIME_OF_DAY;
      starts = role.read(table.column(fromIndex)).stamps();
      ends = role.read(table.column(toIndex)).stamps();
      dates = TimeRole.DATE.read(table.column(dateIndex)).stamps();
      Identifiers kinds = Identifiers.of(table, Stream.ofNullable(columns.type()).toList());
      typeOfRow = kinds.groups(0);
      for (int type = 0; type < kinds.count(); type++) {
        types.add(
            new Type(
                Names.trim(kinds.label(type)), Meanings.NONE.ofLeave(kinds.label(type)), false));
      }
    }

    void read(Progress progress) {
      badRecords.addAll(table.badRecords());
      for (int row = 0; row < table.rowCount(); row++) {
        progress.report((double) row / table.rowCount());
        OptionalInt refusal = LeaveStatus.refusalIn(table, row);
        if (refusal.isPresent()) {
          Problem notice =
              Problem.at(
                  Problem.Severity.NOTICE,
                  table,
                  row,
                  refusal.getAsInt(),
                  TEXTS.get("leave.notGranted"));
          notices.add(() -> notice);
          continue;
        }
        Entry entry = entry(row);
        int person = personOfRow.applyAsInt(row);
        if (entry != null) {
          ofPerson.computeIfAbsent(person, unused -> new ArrayList<>()).add(entry);
        } else {
          LongStream.of(dates[row], ends[row])
              .filter(this::isRealDate)
              .limit(1)
              .forEach(
                  stamp ->
                      doubtfulDays
                          .computeIfAbsent(person, unused -> new ArrayList<>())
                          .add(StampParts.day(stamp)));
        }
      }
      for (List<Entry> entries : ofPerson.values()) {
        entries.sort(Comparator.comparingLong(Entry::from));
        Collections.reverse(entries);
      }
    }

    private @Nullable Entry entry(int row) {
      if (!isRealDate(dates[row])) {
        return bad(row, dateIndex, "notADate");
      }
      int day = StampParts.day(dates[row]);
      long start =
          table.cell(row, fromIndex).isEmpty() ? Stamps.date(day) : dated(starts[row], day);
      if (!isRealDate(start)) {
        return bad(row, fromIndex, "notADate");
      }
      boolean open = lacksEnd(row);
      if (open && !isDay(start)) {
        return bad(row, toIndex, "leave.noEnd");
      }
      long end = open ? start : dated(ends[row], StampParts.day(start));
      if (!StampParts.statesDay(end)) {
        return bad(row, toIndex, "notADate");
      }
      if (isClock(ends[row]) && end < start) {
        end = Stamps.dateTime(Stamps.wall(end) + Millis.DAY);
      }
      if (open && dateIndex == fromIndex) {
        notice(row, "leave.oneDay");
      }
      return entry(row, start, end);
    }

    private @Nullable Entry entry(int row, long start, long end) {
      // Databases write dates with 00:00:00, so leave from a midnight to the same is a whole day.
      boolean fromDay = isDay(start) && (Stamps.kind(start) == Stamps.Kind.DATE || start == end);
      boolean toDay = Stamps.kind(end) == Stamps.Kind.DATE || (fromDay && start == end);
      long from = zone.instantOfStamp(start);
      if (toDay ? StampParts.day(end) < StampParts.day(start) : zone.instantOfStamp(end) <= from) {
        return bad(row, toIndex, "leave.backwards");
      }
      if (!toDay && isDay(start) && isDay(end) && !isClock(ends[row])) {
        notice(row, "leave.midnight");
      }
      return new Entry(
          from,
          toDay ? zone.startOf(StampParts.day(end) + PLAN_REACH_DAYS) : zone.instantOfStamp(end),
          fromDay ? StampParts.day(start) : Integer.MIN_VALUE,
          toDay ? StampParts.day(end) : Integer.MAX_VALUE,
          typeOfRow[row],
          null);
    }

    /** A day zero carries a time of day only where the start has no date of its own. */
    private boolean lacksEnd(int row) {
      return table.cell(row, toIndex).isEmpty()
          || (Placeholders.isDayZero(ends[row])
              && (isRealDate(starts[row]) || !isClock(ends[row])));
    }

    private boolean isRealDate(long stamp) {
      return StampParts.statesDay(stamp) && !Placeholders.isAny(stamp);
    }

    /** A time of day moves to the day; anything else stays. */
    private long dated(long stamp, int day) {
      return isClock(stamp) ? Stamps.dateTime(day * Millis.DAY + StampParts.clock(stamp)) : stamp;
    }

    /** A bare time, or one with the dummy date that programs give it. */
    private boolean isClock(long stamp) {
      return Stamps.kind(stamp) == Stamps.Kind.TIME
          || (Stamps.kind(stamp) == Stamps.Kind.DATE_TIME && !StampParts.hasDate(stamp));
    }

    private boolean isDay(long stamp) {
      return Millis.timeOfDay(Stamps.wall(stamp)) == 0;
    }

    private void notice(int row, String key) {
      notices.add(() -> Problem.at(Problem.Severity.NOTICE, table, row, toIndex, TEXTS.get(key)));
    }

    private @Nullable Entry bad(int row, int column, String key) {
      badRecords.add(Problem.at(Problem.Severity.BAD_RECORD, table, row, column, TEXTS.get(key)));
      return null;
    }
  }
}
