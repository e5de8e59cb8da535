package org.shiftlens.records;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.rows.Identifiers;
import org.shiftlens.time.SpanList;
import org.shiftlens.time.Spans;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/**
 * The step that cuts records in parts around their timed breaks, so that each part is a record. A
 * break cuts all its person's records, or without person columns only those of its own row.
 */
record CutAtBreaks(Entries entries, List<ColumnRef> person) implements Memo.Step<Entries> {
  @Override
  public Entries compute(Progress progress) {
    RowSpans work = entries.work();
    int[] owners =
        person.isEmpty()
            ? IntStream.range(0, work.count()).map(entries::sourceRow).toArray()
            : Identifiers.of(work.table(), person).groups(0);
    Map<Integer, Spans> breaks = breaksBy(owners);
    SpanList parts = new SpanList();
    for (int each = 0; each < work.count(); each++) {
      int row = each;
      Spans own = breaks.get(owners[row]);
      if (own != null && work.isGood(row) && work.from()[row] < work.to()[row]) {
        own.uncovered(work.from()[row], work.to()[row], (from, to) -> parts.add(from, to, row));
      } else {
        parts.add(work.from()[row], work.to()[row], row);
      }
    }
    int[] rows = parts.tags();
    RowSpans cut =
        new RowSpans(
            StackedRows.repeat(work.table(), rows),
            IntStream.range(0, rows.length).mapToLong(parts::from).toArray(),
            IntStream.range(0, rows.length).mapToLong(parts::to).toArray(),
            work.badRecords());
    return new Entries(
        cut,
        IntStream.of(rows).map(entries::sourceRow).toArray(),
        new SpanList(),
        List.of(),
        entries.types(),
        entries.leftOut(),
        entries.notices(),
        entries.hours(),
        new BitSet());
  }

  private Map<Integer, Spans> breaksBy(int[] owners) {
    SpanList all = entries.breaks();
    Map<Integer, SpanList> listed = new HashMap<>();
    for (int at = 0; at < all.size(); at++) {
      listed
          .computeIfAbsent(owners[all.tag(at)], none -> new SpanList())
          .add(all.from(at), all.to(at), 0);
    }
    return listed.entrySet().stream()
        .collect(Collectors.toMap(Map.Entry::getKey, own -> own.getValue().union()));
  }
}
