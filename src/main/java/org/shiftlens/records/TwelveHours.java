package org.shiftlens.records;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.shiftlens.settings.Answer;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.SettingsRefusal;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.StampColumn;
import org.shiftlens.table.Table;
import org.shiftlens.table.rows.Identifiers;
import org.shiftlens.table.values.TimeRole;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.Millis;
import org.shiftlens.time.StampParts;
import org.shiftlens.time.Stamps;
import org.shiftlens.time.Zone;

/** Times from a 12-hour clock that were written without AM and PM. */
final class TwelveHours {
  private static final Texts TEXTS = Texts.of(TwelveHours.class);
  private static final long HALF_DAY = 12 * Millis.HOUR;

  /** A day's first time before this is in the afternoon. */
  private static final long EARLIEST_START = 6 * Millis.HOUR;

  /** On the dial, in the evening. */
  private static final long LATEST_USUAL_END = 8 * Millis.HOUR;

  private static final long LONGEST_USUAL_BREAK = 2 * Millis.HOUR;

  private TwelveHours() {}

  /**
   * Asks if no time lies outside 1:00 to 12:59, and yet the times of somebody's day run backwards.
   */
  static void askIfLikely(RowSpans records, RecordColumns columns, Zone zone) {
    SpanColumns span = columns.usedSpan();
    long[] starts =
        ((StampColumn) records.table().column(Objects.requireNonNull(span.from()))).stamps();
    long[] ends =
        span.to() == null ? starts : ((StampColumn) records.table().column(span.to())).stamps();
    for (int row = 0; row < starts.length; row++) {
      if (!fitsDial(starts[row]) || !fitsDial(ends[row])) {
        return;
      }
    }
    Identifiers people = Identifiers.of(records.table(), columns.person());
    int[] rowBefore = new int[people.count()];
    Arrays.fill(rowBefore, -1);
    for (int row = 0; row < starts.length; row++) {
      if (!hasTime(starts[row]) || !hasTime(ends[row])) {
        continue;
      }
      if (endsEarlier(starts[row], ends[row])) {
        throw question(records, row, ends[row]);
      }
      int before = rowBefore[people.groups(0)[row]];
      rowBefore[people.groups(0)[row]] = row;
      if (before >= 0 && isSameDay(records.from()[before], records.from()[row], zone)) {
        if (seemsAfternoon(starts[row], ends[row], ends[before])) {
          throw question(records, row, ends[row]);
        }
        // Lists of records may have the latest first. An early punch before a later one is usual.
        if (span.to() != null && seemsAfternoon(starts[before], ends[before], ends[row])) {
          throw question(records, before, ends[before]);
        }
      }
    }
  }

  /** An end with its own date that is no hour of the afternoon is just a bad record. */
  private static boolean endsEarlier(long start, long end) {
    return StampParts.clock(end) < StampParts.clock(start)
        && (Stamps.kind(end) == Stamps.Kind.TIME
            || (StampParts.day(end) == StampParts.day(start)
                && StampParts.clock(end) < LATEST_USUAL_END));
  }

  private static boolean seemsAfternoon(long start, long end, long otherEnd) {
    return StampParts.clock(start) < EARLIEST_START
        && StampParts.clock(end) < StampParts.clock(otherEnd);
  }

  private static SettingsRefusal question(RowSpans records, int row, long stamp) {
    long clock = StampParts.clock(stamp);
    String time = DisplayText.time(clock);
    return new SettingIssue(
            RecordField.CLOCK,
            TEXTS.get("ask.clock", time, records.table().origins().of(row).describe()),
            List.of(
                Answer.setting(
                    TEXTS.get(
                        "ask.clock.twelve", time, DisplayText.time(clock % HALF_DAY + HALF_DAY)),
                    "12",
                    RecordDetails.class,
                    RecordDetails::clock,
                    RecordDetails.Clock.TWELVE),
                Answer.setting(
                    TEXTS.get("ask.clock.asWritten"),
                    "24",
                    RecordDetails.class,
                    RecordDetails::clock,
                    RecordDetails.Clock.TWENTY_FOUR)))
        .asRefusal();
  }

  /**
   * Reads each time as the first that the dial shows after the one before it on that person's day.
   */
  static Table resolve(Table table, Entries.Read request) {
    SpanColumns span = request.span();
    List<ColumnRef> work =
        new ArrayList<>(Stream.of(span.from(), span.to()).filter(Objects::nonNull).toList());
    work.addAll(request.details().furtherPairs());
    List<StampColumn> workTimes = copies(table, work, span.date() != null);
    List<StampColumn> breakTimes = copies(table, request.details().breakTimes(), true);
    long[] dates =
        span.date() == null
            ? workTimes.get(0).stamps()
            : TimeRole.DATE.read(table.column(span.date())).stamps();
    Identifiers people = Identifiers.of(table, request.person());
    int[] dayOfPerson = new int[people.count()];
    long[] earliest = new long[people.count()];
    long[] latest = new long[people.count()];
    for (int row = 0; row < table.rowCount(); row++) {
      int person = people.groups(0)[row];
      int day = StampParts.day(dates[row]);
      // Past the evening, a row of the same date is not the next one but one listed out of order.
      boolean goesOn = dayOfPerson[person] == day && latest[person] > 0;
      long start = workTimes.get(0).stamps()[row];
      boolean isTheMorning =
          goesOn
              && span.to() != null
              && next(start, latest[person]) > latest[person] + LONGEST_USUAL_BREAK
              && next(workTimes.get(1).stamps()[row], next(start, EARLIEST_START))
                  <= earliest[person];
      long before =
          goesOn && !isTheMorning && follows(start, latest[person])
              ? latest[person]
              : EARLIEST_START;
      earliest[person] = Math.min(goesOn ? earliest[person] : Long.MAX_VALUE, next(start, before));
      moveOn(breakTimes, row, next(workTimes.get(0).stamps()[row], before));
      latest[person] = moveOn(workTimes, row, before);
      dayOfPerson[person] = day;
    }
    return replaced(replaced(table, work, workTimes), request.details().breakTimes(), breakTimes);
  }

  private static boolean follows(long stamp, long latest) {
    return next(stamp, latest) < Math.min(Millis.DAY, latest + 10 * Millis.HOUR);
  }

  /** Settles a row's times in turn, and gives the last. */
  private static long moveOn(List<StampColumn> columns, int row, long before) {
    long latest = before;
    for (StampColumn column : columns) {
      long stamp = column.stamps()[row];
      if (hasTime(stamp)) {
        latest = next(stamp, latest);
        long clock = latest % Millis.DAY;
        column.stamps()[row] =
            StampParts.hasDate(stamp)
                ? Stamps.dateTime(StampParts.day(stamp) * Millis.DAY + clock)
                : Stamps.time(clock);
      }
    }
    return latest;
  }

  /** A time that no dial shows, such as 16:30, stays. */
  private static long next(long stamp, long before) {
    if (!hasTime(stamp)) {
      return before;
    }
    return before
        + Math.floorMod(StampParts.clock(stamp) - before, fitsDial(stamp) ? HALF_DAY : Millis.DAY);
  }

  private static List<StampColumn> copies(Table table, List<ColumnRef> columns, boolean bareTimes) {
    return columns.stream()
        .map(ref -> (bareTimes ? TimeRole.TIME_OF_DAY : TimeRole.DATE).read(table.column(ref)))
        .map(read -> new StampColumn(read.stamps().clone(), read.others()))
        .toList();
  }

  private static Table replaced(Table table, List<ColumnRef> columns, List<StampColumn> times) {
    Table changed = table;
    for (int at = 0; at < columns.size(); at++) {
      changed = changed.withColumn(columns.get(at).indexIn(table), times.get(at));
    }
    return changed;
  }

  private static boolean isSameDay(long one, long other, Zone zone) {
    return one != Millis.NONE && other != Millis.NONE && zone.dayOf(one) == zone.dayOf(other);
  }

  private static boolean hasTime(long stamp) {
    return !Stamps.isCode(stamp) && Stamps.kind(stamp) != Stamps.Kind.DATE;
  }

  private static boolean fitsDial(long stamp) {
    return !hasTime(stamp)
        || (StampParts.clock(stamp) >= Millis.HOUR
            && StampParts.clock(stamp) < HALF_DAY + Millis.HOUR);
  }
}
