package org.shiftlens.attendance.people;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.shiftlens.records.RowSpans;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.table.Column;
import org.shiftlens.table.Place;
import org.shiftlens.table.Problem;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Placeholders;
import org.shiftlens.time.Stamps;

/** The records while they are corrected. Their arrays are copied at the first change. */
final class EditedRecords {

  private final Set<Place> settled = new HashSet<>();
  private final SortedMap<Integer, Problem> rejected = new TreeMap<>();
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
    if (rejected.remove(row) == null) {
      settled.add(records.table().origins().of(row));
    }
  }

  /** With the problems that remain. Unchanged records stay the same object, for the memo. */
  RowSpans result() {
    if (!copied) {
      return records;
    }
    List<Problem> bad = new ArrayList<>(records.badRecords());
    Set<Place> open = settled.isEmpty() ? Set.of() : placesWithBadRecords();
    bad.removeIf(
        problem ->
            !settled.isEmpty()
                && settled.contains(problem.place())
                && !open.contains(problem.place()));
    bad.addAll(rejected.values());
    return new RowSpans(records.table(), records.from(), records.to(), List.copyOf(bad));
  }

  /** Turns a good record bad. */
  void reject(int row, int column, String reason) {
    rejected.put(row, Problem.badRecord(records.table(), row, column, reason));
    own().to()[row] = Millis.NONE;
  }

  boolean wasRejected(int row) {
    return rejected.containsKey(row);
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

  /** A row of the file may hold several records, of which only one was put right. */
  private Set<Place> placesWithBadRecords() {
    return IntStream.range(0, records.count())
        .filter(row -> !records.isGood(row) && from(row) != Millis.NONE)
        .mapToObj(records.table().origins()::of)
        .collect(Collectors.toSet());
  }
}
