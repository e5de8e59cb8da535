package org.shiftlens.records;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.SettingsRefusal;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Problem;
import org.shiftlens.table.StampColumn;
import org.shiftlens.table.Table;
import org.shiftlens.table.values.TimeRole;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Placeholders;
import org.shiftlens.time.StampParts;
import org.shiftlens.time.Stamps;
import org.shiftlens.time.Zone;
import org.shiftlens.work.Chunks;
import org.shiftlens.work.Progress;

/** Works out each row's start and end from whichever columns state them. */
final class SpanReader {
  private static final Texts TEXTS = Texts.of(SpanReader.class);
  private static final int MOST_BAD_RECORDS = 1_000_000;

  private enum Fault {
    NO_START,
    NO_END,
    NOT_A_TIME,
    NOT_A_DATE,
    NOT_A_DURATION,
    TIME_WITHOUT_DATE,
    BACKWARDS,
    TOO_LONG
  }

  private record Field(int index, long[] stamps) {}

  private record Flaw(Fault fault, Field field) {}

  private final RowSpans.Read request;
  private final IntPredicate wanted;
  private final Zone zone;
  private Table table;
  private final Field start;
  private final @Nullable Field end;
  private final @Nullable Field date;
  private final @Nullable Field endDate;
  private final @Nullable Field duration;
  private final long[] from;
  private final long[] to;

  /** A row that is not wanted gets no time, and is not bad. */
  SpanReader(RowSpans.Read request, IntPredicate wanted) {
    this.request = request;
    this.wanted = wanted;
    this.zone = request.zone();
    this.table = request.source().inZone(zone);
    SpanColumns columns = request.columns();
    boolean dated = columns.date() != null;
    start =
        Objects.requireNonNull(field(columns.from(), dated ? TimeRole.TIME_OF_DAY : TimeRole.DATE));
    end =
        field(
            columns.to(),
            dated || columns.endDate() != null ? TimeRole.TIME_OF_DAY : TimeRole.DATE);
    date = field(columns.date(), TimeRole.DATE);
    endDate = field(columns.endDate(), TimeRole.DATE);
    duration = field(columns.duration(), TimeRole.DURATION);
    from = new long[table.rowCount()];
    to = new long[table.rowCount()];
  }

  RowSpans read(Progress progress) {
    Chunks.ofRows(from.length)
        .run(
            progress,
            (chunk, first, last) -> {
              for (int row = first; row < last; row++) {
                if (!wanted.test(row)) {
                  from[row] = Millis.NONE;
                  to[row] = Millis.NONE;
                } else if (readRow(row) != null) {
                  to[row] = Millis.NONE;
                }
              }
            });
    return new RowSpans(table, from, to, badRecords());
  }

  private @Nullable Field field(@Nullable ColumnRef ref, TimeRole role) {
    if (ref == null) {
      return null;
    }
    int index = ref.indexIn(table);
    StampColumn column = role.read(table.column(index));
    table = table.withColumn(index, column);
    return new Field(index, column.stamps());
  }

  private @Nullable Flaw readRow(int row) {
    from[row] = Millis.NONE;
    Flaw flaw = readStart(row);
    if (flaw != null) {
      from[row] = roughly(row);
      return flaw;
    }
    Field last = end != null ? end : duration;
    if (last == null) {
      to[row] = from[row];
      return null;
    }
    flaw = end != null ? readEnd(row, end) : readDuration(row, last);
    if (flaw != null) {
      return flaw;
    }
    long length = to[row] - from[row];
    if (length >= 0 && length <= request.longestDays() * Millis.DAY) {
      return null;
    }
    if (date == null && Placeholders.isAny(start.stamps()[row])) {
      from[row] = roughly(row);
      return new Flaw(Fault.NO_START, start);
    }
    return new Flaw(length < 0 ? Fault.BACKWARDS : Fault.TOO_LONG, last);
  }

  private @Nullable Flaw readStart(int row) {
    long stamp = start.stamps()[row];
    if (Stamps.isCode(stamp)) {
      return unreadable(row, start, Fault.NO_START, Fault.NOT_A_TIME);
    }
    if (StampParts.hasDate(stamp)) {
      from[row] = zone.instantOfStamp(stamp);
    } else if (date == null) {
      return new Flaw(Fault.TIME_WITHOUT_DATE, start);
    } else if (!StampParts.hasDate(date.stamps()[row])) {
      return new Flaw(Fault.NOT_A_DATE, date);
    } else if (Stamps.kind(stamp) == Stamps.Kind.TIME && Stamps.wall(stamp) < 0) {
      return new Flaw(Fault.NOT_A_TIME, start);
    } else {
      from[row] = zone.toInstant(midnight(date.stamps()[row]) + StampParts.clock(stamp));
    }
    return null;
  }

  private @Nullable Flaw readEnd(int row, Field end) {
    long stamp = end.stamps()[row];
    if (Stamps.isCode(stamp)) {
      return unreadable(row, end, Fault.NO_END, Fault.NOT_A_TIME);
    }
    if (StampParts.hasDate(stamp)) {
      to[row] = zone.instantOfStamp(stamp);
    } else if (Stamps.kind(stamp) != Stamps.Kind.TIME
        && StampParts.hasDate(start.stamps()[row])
        && (endDate == null || !StampParts.hasDate(endDate.stamps()[row]))) {
      // Beside real dates, 1900-01-01 00:00 is how a database says "not yet", and no time of day.
      return new Flaw(Fault.NO_END, end);
    } else if (date == null && Stamps.kind(start.stamps()[row]) == Stamps.Kind.DATE) {
      return new Flaw(Fault.NO_START, start);
    } else if (endDate != null && StampParts.hasDate(endDate.stamps()[row])) {
      to[row] = zone.toInstant(midnight(endDate.stamps()[row]) + StampParts.clock(stamp));
    } else if (endDate != null && !table.cell(row, endDate.index()).isEmpty()) {
      return new Flaw(Fault.NOT_A_DATE, endDate);
    } else if (StampParts.clock(stamp) < 0) {
      return new Flaw(Fault.NOT_A_TIME, end);
    } else {
      long startStamp = start.stamps()[row];
      long midnight =
          midnight(
              date == null || StampParts.hasDate(startStamp) ? startStamp : date.stamps()[row]);
      boolean nextDay = StampParts.clock(stamp) < StampParts.clock(startStamp);
      to[row] = zone.toInstant(midnight + StampParts.clock(stamp) + (nextDay ? Millis.DAY : 0));
    }
    return null;
  }

  private @Nullable Flaw readDuration(int row, Field duration) {
    long stamp = duration.stamps()[row];
    if (Stamps.kind(stamp) != Stamps.Kind.TIME) {
      return unreadable(row, duration, Fault.NO_END, Fault.NOT_A_DURATION);
    }
    to[row] = from[row] + Stamps.wall(stamp);
    return null;
  }

  /** For a row without a start: its end or its date, so that its day is still known. */
  private long roughly(int row) {
    for (Field field : Arrays.asList(date, end)) {
      if (field != null && StampParts.hasDate(field.stamps()[row])) {
        return zone.instantOfStamp(field.stamps()[row]);
      }
    }
    return Millis.NONE;
  }

  private Flaw unreadable(int row, Field field, Fault ifEmpty, Fault otherwise) {
    return new Flaw(table.cell(row, field.index()).isEmpty() ? ifEmpty : otherwise, field);
  }

  private static long midnight(long stamp) {
    return StampParts.day(stamp) * Millis.DAY;
  }

  private List<Problem> badRecords() {
    List<Problem> problems = new ArrayList<>(table.badRecords());
    int firstOwn = problems.size();
    Map<Fault, String> reasons = new EnumMap<>(Fault.class);
    boolean anyStart = false;
    for (int row = 0; row < to.length; row++) {
      if (to[row] != Millis.NONE || !wanted.test(row)) {
        anyStart = true;
        continue;
      }
      Flaw flaw = Objects.requireNonNull(readRow(row));
      to[row] = Millis.NONE;
      anyStart |= !Stamps.isCode(start.stamps()[row]) && from[row] != Millis.NONE;
      String reason = reasons.computeIfAbsent(flaw.fault(), TEXTS::of);
      problems.add(Problem.badRecord(request.source(), row, flaw.field().index(), reason));
      if (problems.size() - firstOwn > MOST_BAD_RECORDS) {
        throw refusal(TEXTS.get("tooManyBad", MOST_BAD_RECORDS, problems.get(firstOwn).describe()));
      }
    }
    if (!anyStart && from.length > 0) {
      throw refusal(TEXTS.get("noneReadable", problems.get(firstOwn).describe()));
    }
    return List.copyOf(problems);
  }

  private SettingsRefusal refusal(String message) {
    return new SettingIssue(request.blamed(), message).asRefusal();
  }
}
