package org.shiftlens.records;

import java.util.List;
import java.util.stream.Stream;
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
    Notices repeated = new Notices();
    new Duplicates(records, mainFrom, mainDays.dayCount())
        .find(
            progress,
            (row, first) ->
                repeated.add(
                    () ->
                        notice(
                            table,
                            row,
                            column,
                            "duplicate",
                            table.origins().of(first).describe())));
    return Stream.of(stray, overlong, empty, repeated)
        .flatMap(notices -> notices.list().stream())
        .toList();
  }

  private static Problem notice(Table table, int row, int column, String key, Object... details) {
    return Problem.notice(table, row, column, TEXTS.get(key, details));
  }
}
