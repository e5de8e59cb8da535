package org.shiftlens.records;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.shiftlens.table.Column;
import org.shiftlens.time.Millis;
import org.shiftlens.work.Chunks;
import org.shiftlens.work.Progress;

/**
 * Finds good records that equal an earlier one in every cell. Each row's hash picks a bit, and only
 * rows that meet in one are compared.
 */
final class Duplicates {
  private static final long MIX = 0x9E3779B97F4A7C15L;
  private static final long BITS_PER_ROW = 32;

  /** Takes each duplicate in row order, with the first row that it repeats. */
  @FunctionalInterface
  interface Finding {
    void accept(int row, int first);
  }

  private final RowSpans records;
  private final List<Column> columns;
  private final long firstMidnight;
  private final int dayCount;

  /** Each day has its own stretch of bits, so that a file in date order stays within the cache. */
  private final long bitsPerDay;

  /** The days are those on which most records start. */
  Duplicates(RowSpans records, long firstMidnight, int dayCount) {
    this.records = records;
    this.columns =
        IntStream.range(0, records.table().columnCount())
            .mapToObj(records.table()::column)
            .toList();
    this.firstMidnight = firstMidnight;
    this.dayCount = dayCount;
    this.bitsPerDay =
        Math.min(Integer.MAX_VALUE / 2, BITS_PER_ROW * records.count()) / dayCount + 1;
  }

  void find(Progress progress, Finding found) {
    int[] bits = new int[records.count()];
    Chunks.ofRows(bits.length)
        .run(progress, (chunk, first, end) -> pickBits(first, hashes(first, end), bits));
    long[] shared = sharedOf(bits);
    Long2IntOpenHashMap firstRowOfHash = new Long2IntOpenHashMap(bits.length / 32);
    firstRowOfHash.defaultReturnValue(-1);
    for (int row = nextSuspect(0, bits, shared);
        row < bits.length;
        row = nextSuspect(row + 1, bits, shared)) {
      int first =
          records.isGood(row) ? firstRowOfHash.putIfAbsent(hashes(row, row + 1)[0], row) : -1;
      if (first >= 0 && areEqual(row, first)) {
        found.accept(row, first);
      }
    }
  }

  private long[] hashes(int first, int end) {
    // The parts of a record that a break has cut differ only in their times.
    long[] hashes = Arrays.copyOfRange(records.from(), first, end);
    for (Column column : columns) {
      mixIn(column, first, hashes);
    }
    return hashes;
  }

  private static void mixIn(Column column, int first, long[] hashes) {
    for (int at = 0; at < hashes.length; at++) {
      hashes[at] = Long.rotateLeft((hashes[at] + column.key(first + at)) * MIX, 31);
    }
  }

  private void pickBits(int first, long[] hashes, int[] bits) {
    for (int at = 0; at < hashes.length; at++) {
      long day =
          Math.max(
              0, Math.min(dayCount - 1, (records.from()[first + at] - firstMidnight) / Millis.DAY));
      bits[first + at] =
          (int) (day * bitsPerDay + ((((hashes[at] * MIX) >>> 32) * bitsPerDay) >>> 32));
    }
  }

  /** The bits that more than one row picks, 64 to a word. */
  private long[] sharedOf(int[] bits) {
    long[] seen = new long[(int) (dayCount * bitsPerDay / Long.SIZE + 1)];
    long[] shared = new long[seen.length];
    for (int bit : bits) {
      shared[bit >> 6] |= seen[bit >> 6] & (1L << bit);
      seen[bit >> 6] |= 1L << bit;
    }
    return shared;
  }

  private static int nextSuspect(int row, int[] bits, long[] shared) {
    while (row < bits.length && (shared[bits[row] >> 6] & (1L << bits[row])) == 0) {
      row++;
    }
    return row;
  }

  private boolean areEqual(int row, int other) {
    return records.from()[row] == records.from()[other]
        && columns.stream().allMatch(cells -> cells.key(row) == cells.key(other));
  }
}
