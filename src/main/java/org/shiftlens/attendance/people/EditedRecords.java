package org.shiftlens.attendance.people;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.shiftlens.attendance.options.Breaks;
import org.shiftlens.records.RowSpans;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.table.Column;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Place;
import org.shiftlens.table.Problem;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Placeholders;
import org.shiftlens.time.Stamps;

/** The records while they are corrected. Their arrays are copied at the first change. */
final class EditedRecords {
  private static final Texts TEXTS = Texts.of(EditedRecords.class);

  private final Set<Place> settled = new HashSet<>();
  private final List<Problem> badBreaks = new ArrayList<>();
  private RowSpans records;
  private boolean copied;

  EditedRecords(RowSpans records) {
    this.records = records;
  }

  /** The times as they are by now. */
  RowSpans spans() {
    return records;
  }

  long from(int row) {
    return records.from()[row];
  }

  /** Takes over arrays that no other step holds. */
  void replaceWith(RowSpans changed) {
    records = changed;
    copied = true;
  }

  /** Leaves a row out, and with it its problem. */
  void remove(int row) {
    own().from()[row] = Millis.NONE;
    own().to()[row] = Millis.NONE;
    settled.add(records.table().origins().of(row));
  }

  /** With the problems that remain. Unchanged records stay the same object, for the memo. */
  RowSpans result() {
    if (!copied) {
      return records;
    }
    List<Problem> bad = new ArrayList<>(records.badRecords());
    bad.removeIf(problem -> !settled.isEmpty() && settled.contains(problem.place()));
    bad.addAll(badBreaks);
    return new RowSpans(records.table(), records.from(), records.to(), List.copyOf(bad));
  }

  /** Each row's break. A record whose break is unreadable or too long turns bad. */
  long[] readBreaks(ColumnRef ref, Breaks.Unit unit) {
    Table table = records.table();
    long[] breaks = BreakColumn.read(table, ref, unit);
    int index = ref.indexIn(table);
    String unreadable = TEXTS.get("break.unreadable");
    String tooLong = TEXTS.get("break.tooLong");
    for (int row = 0; row < breaks.length; row++) {
      if (records.isGood(row)
          && (breaks[row] == Millis.NONE
              || breaks[row] > records.to()[row] - records.from()[row])) {
        badBreaks.add(
            Problem.at(
                Problem.Severity.BAD_RECORD,
                table,
                row,
                index,
                breaks[row] == Millis.NONE ? unreadable : tooLong));
        own().to()[row] = Millis.NONE;
      }
    }
    return breaks;
  }

  /** Whether the row's one known time is exactly its other end, and not merely its date. */
  boolean lacksOnly(int row, boolean start, SpanColumns span) {
    Column from = records.table().column(Objects.requireNonNull(span.from()));
    Column end =
        records
            .table()
            .column(span.to() != null ? span.to() : Objects.requireNonNull(span.duration()));
    return start
        ? span.date() == null
            && isLacking(from, row)
            && Stamps.kind(end.key(row)) == Stamps.Kind.DATE_TIME
            && !isLacking(end, row)
        : isLacking(end, row)
            && !Stamps.isCode(from.key(row))
            && Stamps.kind(from.key(row)) != Stamps.Kind.DATE;
  }

  private static boolean isLacking(Column times, int row) {
    return times.cell(row).isEmpty() || Placeholders.isAny(times.key(row));
  }

  private RowSpans own() {
    if (!copied) {
      replaceWith(
          new RowSpans(
              records.table(), records.from().clone(), records.to().clone(), records.badRecords()));
    }
    return records;
  }
}
