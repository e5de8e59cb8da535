package org.shiftlens.records;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.table.Column;
import org.shiftlens.table.Notices;
import org.shiftlens.table.Problem;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Zone;
import org.shiftlens.work.Chunks;
import org.shiftlens.work.Progress;

/**
 * Finds good records that deserve a look: duplicates, very long ones, and ones far from the rest.
 */
final class RecordNotices {
  private static final Texts TEXTS = Texts.of(RecordNotices.class);
  private static final long MIX = 0x9E3779B97F4A7C15L;

  private RecordNotices() {}

  static List<Problem> of(
      RowSpans records, int column, DateRange mainDays, Zone zone, Progress progress) {
    Table table = records.table();
    long mainFrom = zone.startOf(mainDays.firstDay());
    long mainTo = zone.startOf(mainDays.lastDay() + 1);
    Notices overlong = new Notices();
    Notices stray = new Notices();
    for (int each = 0; each < records.count(); each++) {
      int row = each;
      if (!records.isGood(row)) {
        continue;
      }
      long length = records.to()[row] - records.from()[row];
      if (length > Millis.DAY) {
        overlong.add(
            () ->
                notice(
                    table,
                    row,
                    column,
                    TEXTS.get("overlong", DisplayText.hoursAndMinutes(length))));
      }
      if (records.from()[row] < mainFrom || records.from()[row] >= mainTo) {
        stray.add(
            () -> notice(table, row, column, TEXTS.get("stray", DisplayText.range(mainDays))));
      }
    }
    return Stream.of(stray.list(), overlong.list(), duplicates(records, column, progress))
        .flatMap(List::stream)
        .toList();
  }

  /** Rows equal in every cell. Only rows whose hashes meet in a bit set are compared. */
  private static List<Problem> duplicates(RowSpans records, int column, Progress progress) {
    Table table = records.table();
    long[] hashes = new long[records.count()];
    Chunks.ofRows(hashes.length)
        .run(
            progress,
            (chunk, first, end) -> {
              for (int index = 0; index < table.columnCount(); index++) {
                Column cells = table.column(index);
                for (int row = first; row < end; row++) {
                  hashes[row] = Long.rotateLeft((hashes[row] + cells.key(row)) * MIX, 31);
                }
              }
            });
    int shift = Math.max(Long.SIZE - 30, Long.numberOfLeadingZeros(16L * hashes.length + 1));
    BitSet seen = new BitSet(1 << (Long.SIZE - shift));
    LongSet suspects = new LongOpenHashSet();
    for (long hash : hashes) {
      int bit = (int) ((hash * MIX) >>> shift);
      if (seen.get(bit)) {
        suspects.add(hash);
      }
      seen.set(bit);
    }
    Notices notices = new Notices();
    Long2IntOpenHashMap firstRowOfHash = new Long2IntOpenHashMap();
    firstRowOfHash.defaultReturnValue(-1);
    for (int each = 0; each < hashes.length; each++) {
      int row = each;
      int first =
          records.isGood(row) && suspects.contains(hashes[row])
              ? firstRowOfHash.putIfAbsent(hashes[row], row)
              : -1;
      if (first >= 0
          && IntStream.range(0, table.columnCount())
              .mapToObj(table::column)
              .allMatch(cells -> cells.key(row) == cells.key(first))) {
        notices.add(
            () ->
                notice(
                    table,
                    row,
                    column,
                    TEXTS.get("duplicate", table.origins().of(first).describe())));
      }
    }
    return notices.list();
  }

  private static Problem notice(Table table, int row, int column, String reason) {
    return Problem.at(Problem.Severity.NOTICE, table, row, column, reason);
  }
}
