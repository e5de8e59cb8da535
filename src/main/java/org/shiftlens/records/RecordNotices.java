package org.shiftlens.records;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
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
 * Finds good records that deserve a look: duplicates, very long or empty ones, and ones far from
 * the rest.
 */
final class RecordNotices {
  private static final Texts TEXTS = Texts.of(RecordNotices.class);
  private static final long MIX = 0x9E3779B97F4A7C15L;

  private static final long BITS_PER_ROW = 32;

  private RecordNotices() {}

  static List<Problem> of(
      RowSpans records, int column, DateRange mainDays, Zone zone, Progress progress) {
    Table table = records.table();
    long mainFrom = zone.startOf(mainDays.firstDay());
    long mainTo = zone.startOf(mainDays.lastDay() + 1);
    Notices overlong = new Notices();
    Notices stray = new Notices();
    Notices empty = new Notices();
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
      // From midnight to midnight is how exports write a day without work.
      if (length == 0 && Millis.timeOfDay(zone.toWall(records.from()[row])) != 0) {
        empty.add(() -> notice(table, row, column, TEXTS.get("noLength")));
      }
      if (records.from()[row] < mainFrom || records.from()[row] >= mainTo) {
        stray.add(
            () -> notice(table, row, column, TEXTS.get("stray", DisplayText.range(mainDays))));
      }
    }
    return Stream.of(
            stray.list(),
            overlong.list(),
            empty.list(),
            duplicates(records, column, mainFrom, mainDays.dayCount(), progress))
        .flatMap(List::stream)
        .toList();
  }

  /** Rows equal in every cell. Only rows whose hashes meet in a bit set are compared. */
  private static List<Problem> duplicates(
      RowSpans records, int column, long mainFrom, int dayCount, Progress progress) {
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
    BitSet seen = new BitSet();
    BitSet seenAgain = new BitSet();
    IntUnaryOperator bitOf = bits(records, hashes, mainFrom, dayCount);
    for (int row = 0; row < hashes.length; row++) {
      int bit = bitOf.applyAsInt(row);
      (seen.get(bit) ? seenAgain : seen).set(bit);
    }
    Notices notices = new Notices();
    Long2IntOpenHashMap firstRowOfHash = new Long2IntOpenHashMap();
    firstRowOfHash.defaultReturnValue(-1);
    for (int each = 0; each < hashes.length; each++) {
      int row = each;
      int first =
          records.isGood(row) && seenAgain.get(bitOf.applyAsInt(row))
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

  /** Each day has its own stretch of bits, so that a file in date order stays within the cache. */
  private static IntUnaryOperator bits(
      RowSpans records, long[] hashes, long mainFrom, int dayCount) {
    long perDay = Math.min(Integer.MAX_VALUE, BITS_PER_ROW * hashes.length) / dayCount + 1;
    return row -> {
      long day = Math.max(0, Math.min(dayCount - 1, (records.from()[row] - mainFrom) / Millis.DAY));
      return (int)
          Math.min(
              Integer.MAX_VALUE - 1,
              day * perDay + ((((hashes[row] * MIX) >>> 32) * perDay) >>> 32));
    };
  }

  private static Problem notice(Table table, int row, int column, String reason) {
    return Problem.at(Problem.Severity.NOTICE, table, row, column, reason);
  }
}
