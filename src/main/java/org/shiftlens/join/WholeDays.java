package org.shiftlens.join;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.shiftlens.records.RowSpans;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Place;
import org.shiftlens.table.StampColumn;
import org.shiftlens.time.StampParts;
import org.shiftlens.time.Stamps;
import org.shiftlens.time.Zone;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/** The step that lets each row that ends with a date last to the final millisecond of that day. */
record WholeDays(RowSpans spans, SpanColumns columns, Zone zone) implements Memo.Step<RowSpans> {
  @Override
  public Object subject() {
    return spans.table();
  }

  /** Whether any row states a time of day or a duration. */
  boolean hasTimes() {
    long[] starts = stamps(Objects.requireNonNull(columns.from()));
    long[] ends = columns.to() == null ? starts : stamps(columns.to());
    return columns.duration() != null
        || IntStream.range(0, starts.length)
            .anyMatch(row -> hasTime(starts[row]) || hasTime(ends[row]));
  }

  @Override
  public RowSpans compute(Progress progress) {
    if (columns.to() == null) {
      return spans;
    }
    long[] starts = stamps(Objects.requireNonNull(columns.from()));
    long[] ends = stamps(columns.to());
    // Among ends with times, a bare date after a start with a time is how programs spell midnight.
    boolean onlyDates = Arrays.stream(ends).noneMatch(WholeDays::hasTime);
    long[] to = spans.to();
    Set<Place> mended = new HashSet<>();
    for (int row = 0; row < ends.length; row++) {
      if (!isDate(ends[row]) || !(onlyDates || isDate(starts[row]))) {
        continue;
      }
      int day = StampParts.day(ends[row]);
      if (!spans.isGood(row)) {
        // From ten o'clock to the same day only seemed to run backwards.
        if (!StampParts.hasDate(starts[row]) || StampParts.day(starts[row]) != day) {
          continue;
        }
        mended.add(spans.table().origins().of(row));
      }
      to = to == spans.to() ? to.clone() : to;
      to[row] = zone.startOf(day + 1) - 1;
    }
    return to == spans.to()
        ? spans
        : new RowSpans(
            spans.table(),
            spans.from(),
            to,
            spans.badRecords().stream().filter(bad -> !mended.contains(bad.place())).toList());
  }

  private long[] stamps(ColumnRef column) {
    return ((StampColumn) spans.table().column(column)).stamps();
  }

  private static boolean hasTime(long stamp) {
    return !Stamps.isCode(stamp) && !isDate(stamp);
  }

  private static boolean isDate(long stamp) {
    return Stamps.kind(stamp) == Stamps.Kind.DATE;
  }
}
