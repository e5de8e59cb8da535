package org.shiftlens.records;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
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
import org.shiftlens.work.Progress;

/**
 * Finds good records that deserve a look: duplicates, very long or empty ones, and ones far from
 * the rest.
 */
final class RecordNotices {
  private static final Texts TEXTS = Texts.of(RecordNotices.class);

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
            () -> notice(table, row, column, "overlong", DisplayText.hoursAndMinutes(length)));
      }
      // From midnight to midnight is how exports write a day without work.
      if (length == 0 && Millis.timeOfDay(zone.toWall(records.from()[row])) != 0) {
        empty.add(() -> notice(table, row, column, "noLength"));
      }
      if (records.from()[row] < mainFrom || records.from()[row] >= mainTo) {
        stray.add(() -> notice(table, row, column, "stray", DisplayText.range(mainDays)));
      }
    }
    return Stream.of(
            stray.list(), overlong.list(), empty.list(), duplicates(records, column, progress))
        .flatMap(List::stream)
        .toList();
  }

  /** Good records that equal an earlier one in every cell. */
  private static List<Problem> duplicates(RowSpans records, int column, Progress progress) {
    Table table = records.table();
    List<Column> columns = IntStream.range(0, table.columnCount()).mapToObj(table::column).toList();
    // The parts of a record that a break has cut differ only in their times.
    long[] hashes = records.from().clone();
    for (Column cells : columns) {
      Arrays.parallelSetAll(hashes, row -> HashCommon.mix(hashes[row]) + cells.key(row));
    }
    progress.report(0.5);
    Long2IntMap firstRowOfHash = new Long2IntOpenHashMap(hashes.length);
    firstRowOfHash.defaultReturnValue(-1);
    Notices notices = new Notices();
    for (int each = 0; each < hashes.length; each++) {
      int row = each;
      int first = records.isGood(row) ? firstRowOfHash.putIfAbsent(hashes[row], row) : -1;
      if (first >= 0
          && records.from()[row] == records.from()[first]
          && columns.stream().allMatch(cells -> cells.key(row) == cells.key(first))) {
        notices.add(
            () -> notice(table, row, column, "duplicate", table.origins().of(first).describe()));
      }
    }
    return notices.list();
  }

  private static Problem notice(Table table, int row, int column, String key, Object... details) {
    return Problem.notice(table, row, column, TEXTS.get(key, details));
  }
}
