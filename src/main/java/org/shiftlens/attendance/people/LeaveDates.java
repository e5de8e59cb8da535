package org.shiftlens.attendance.people;

import java.time.LocalDate;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.settings.LeaveColumns;
import org.shiftlens.attendance.settings.LeaveDetails;
import org.shiftlens.attendance.settings.LeaveField;
import org.shiftlens.settings.Answer;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.table.Problem;
import org.shiftlens.table.Table;
import org.shiftlens.table.values.TimeRole;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Placeholders;
import org.shiftlens.time.StampParts;
import org.shiftlens.time.Stamps;
import org.shiftlens.time.Zone;

/** Reads when each row of the leave table starts and ends. */
final class LeaveDates {
  private static final Texts TEXTS = Texts.of(LeaveDates.class);

  private final Table table;
  private final Zone zone;
  private final Consumer<Problem> badRows;
  private final int fromIndex;
  private final int toIndex;
  private final int dateIndex;
  private final int endDateIndex;
  private final long[] starts;
  private final long[] ends;
  private final long[] dates;
  private final long[] endDates;
  private final boolean endsOnReturn;

  /** Whether an end at 00:00 is a date that a database wrote, and so a day of the leave. */
  private final boolean midnightsAreDates;

  LeaveDates(Table table, LeaveColumns columns, Zone zone, Consumer<Problem> badRows) {
    this.table = table;
    this.zone = zone;
    this.badRows = badRows;
    fromIndex = Objects.requireNonNull(columns.from()).indexIn(table);
    toIndex = columns.to() == null ? -1 : columns.to().indexIn(table);
    dateIndex = columns.date() == null ? fromIndex : columns.date().indexIn(table);
    endDateIndex =
        columns.details().endDate() == null ? -1 : columns.details().endDate().indexIn(table);
    TimeRole role = dateIndex == fromIndex ? TimeRole.DATE : TimeRole.TIME_OF_DAY;
    starts = stamps(fromIndex, role);
    ends = stamps(toIndex, role);
    dates = stamps(dateIndex, TimeRole.DATE);
    endDates = stamps(endDateIndex, TimeRole.DATE);
    LeaveDetails.EndMeans means = columns.details().endMeans();
    endsOnReturn = means == LeaveDetails.EndMeans.RETURN;
    midnightsAreDates = means == LeaveDetails.EndMeans.AUTOMATIC ? judgeMidnights() : !endsOnReturn;
  }

  /** Whether the table has a column in which a row could give its end. */
  boolean hasEnds() {
    return toIndex >= 0 ? dateIndex == fromIndex : endDateIndex >= 0;
  }

  int endColumn() {
    return toIndex >= 0 ? toIndex : endDateIndex >= 0 ? endDateIndex : fromIndex;
  }

  /** For a bad row, the day on which it starts, or else ends. */
  OptionalInt roughDay(int row) {
    return LongStream.of(dates[row], ends[row], endDates[row])
        .filter(LeaveDates::isRealDate)
        .mapToInt(StampParts::day)
        .findFirst();
  }

  /** Null for a bad row, which is reported. */
  @Nullable LeaveSpan read(int row) {
    if (!isRealDate(dates[row])) {
      return bad(row, dateIndex, "notADate");
    }
    int day = StampParts.day(dates[row]);
    long start = isEmpty(row, fromIndex) ? Stamps.date(day) : dated(starts[row], day);
    if (!isRealDate(start)) {
      return bad(row, fromIndex, "notADate");
    }
    boolean ownDate = !isEmpty(row, endDateIndex) && !Placeholders.isDayZero(endDates[row]);
    if (ownDate && !StampParts.statesDay(endDates[row])) {
      return bad(row, endDateIndex, "notADate");
    }
    int endDay = StampParts.day(ownDate ? endDates[row] : start);
    if (lacksEnd(row)) {
      if (ownDate) {
        return span(row, start, Stamps.date(endDay));
      }
      return isMidnight(start)
          ? new LeaveSpan(zone.startOf(endDay), LeaveSpan.endOf(endDay, zone), endDay, endDay, true)
          : bad(row, endColumn(), "leave.noEnd");
    }
    long end = dated(ends[row], endDay);
    if (!StampParts.statesDay(end)) {
      return bad(row, toIndex, "notADate");
    }
    if (isClock(ends[row])) {
      // Forms write 00:00 to 00:00 beside the dates of whole days.
      if (isMidnight(start) && isMidnight(end) && StampParts.clock(ends[row]) == 0) {
        return span(row, Stamps.date(day), Stamps.date(endDay));
      }
      end = end < start && endDay == day ? Stamps.dateTime(Stamps.wall(end) + Millis.DAY) : end;
    } else if (isMidnight(start)
        && isMidnight(end)
        && (midnightsAreDates || endsOnReturn || start == end)) {
      return span(row, Stamps.date(StampParts.day(start)), Stamps.date(StampParts.day(end)));
    }
    return span(row, start, end);
  }

  private @Nullable LeaveSpan span(int row, long start, long end) {
    boolean toDay = Stamps.kind(end) == Stamps.Kind.DATE;
    int firstDay = StampParts.day(start);
    // Somebody who returns on the day on which they left was away for a part of that day.
    int lastDay = StampParts.day(end) - (endsOnReturn && StampParts.day(end) > firstDay ? 1 : 0);
    long from = zone.instantOfStamp(start);
    if (toDay ? lastDay < firstDay : zone.instantOfStamp(end) <= from) {
      return bad(row, endColumn(), "leave.backwards");
    }
    return new LeaveSpan(
        from,
        toDay ? LeaveSpan.endOf(lastDay, zone) : zone.instantOfStamp(end),
        Stamps.kind(start) == Stamps.Kind.DATE ? firstDay : Integer.MIN_VALUE,
        toDay ? lastDay : Integer.MAX_VALUE,
        false);
  }

  /**
   * A row from a midnight to the same shows that they are dates, and a time of day that they are
   * not.
   */
  private boolean judgeMidnights() {
    int doubtful = -1;
    boolean timed = false;
    for (int row = 0; row < ends.length; row++) {
      if (Stamps.kind(ends[row]) == Stamps.Kind.DATE_TIME
          && isRealDate(ends[row])
          && isRealDate(starts[row])) {
        boolean midnights = isMidnight(starts[row]) && isMidnight(ends[row]);
        if (midnights && StampParts.day(starts[row]) == StampParts.day(ends[row])) {
          return true;
        }
        timed |= !midnights;
        doubtful = doubtful < 0 && midnights ? row : doubtful;
      }
    }
    if (doubtful < 0 || timed) {
      return false;
    }
    throw new SettingIssue(
            LeaveField.LEAVE_END,
            TEXTS.get(
                "ask.leave.midnight",
                table.origins().of(doubtful).describe(),
                DisplayText.date(LocalDate.ofEpochDay(StampParts.day(ends[doubtful])))),
            Stream.of(LeaveDetails.EndMeans.LAST_DAY, LeaveDetails.EndMeans.RETURN)
                .map(means -> Answer.choosing(LeaveDetails.class, LeaveDetails::endMeans, means))
                .toList())
        .asRefusal();
  }

  private long[] stamps(int index, TimeRole role) {
    return index < 0
        ? LongStream.generate(() -> Stamps.code(0)).limit(table.rowCount()).toArray()
        : role.read(table.column(index)).stamps();
  }

  private boolean isEmpty(int row, int index) {
    return index < 0 || table.cell(row, index).isEmpty();
  }

  /** A day zero carries a time of day only where the start has no date of its own. */
  private boolean lacksEnd(int row) {
    return isEmpty(row, toIndex)
        || (Placeholders.isDayZero(ends[row]) && (isRealDate(starts[row]) || !isClock(ends[row])));
  }

  private @Nullable LeaveSpan bad(int row, int column, String key) {
    badRows.accept(Problem.badRecord(table, row, column, TEXTS.get(key)));
    return null;
  }

  private static boolean isRealDate(long stamp) {
    return StampParts.statesDay(stamp) && !Placeholders.isAny(stamp);
  }

  /** A time of day moves to the day; anything else stays. */
  private static long dated(long stamp, int day) {
    return isClock(stamp) ? Stamps.dateTime(day * Millis.DAY + StampParts.clock(stamp)) : stamp;
  }

  /** A bare time, or one with the dummy date that programs give it. */
  private static boolean isClock(long stamp) {
    return Stamps.kind(stamp) == Stamps.Kind.TIME
        || (Stamps.kind(stamp) == Stamps.Kind.DATE_TIME && !StampParts.hasDate(stamp));
  }

  private static boolean isMidnight(long stamp) {
    return Millis.timeOfDay(Stamps.wall(stamp)) == 0;
  }
}
