package org.shiftlens.records;

import java.util.List;
import org.shiftlens.settings.Setting;
import org.shiftlens.table.Problem;
import org.shiftlens.table.Table;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Zone;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/**
 * When each row of a table starts and ends, as instants.
 *
 * @param table with its time columns as times, on the zone's clock
 * @param from for a bad row, the best idea of when it was, or {@link Millis#NONE}
 * @param to {@link Millis#NONE} for a bad row
 * @param badRecords the bad rows, and those that could not be read into the table at all
 */
public record RowSpans(Table table, long[] from, long[] to, List<Problem> badRecords) {
  /**
   * The step that reads them, from columns that exist.
   *
   * @param longestDays a row that lasts longer is bad
   * @param blamed the setting to refuse if no row has a start
   */
  public record Read(Table source, SpanColumns columns, Zone zone, int longestDays, Setting blamed)
      implements Memo.Step<RowSpans> {
    @Override
    public Object subject() {
      return source;
    }

    @Override
    public RowSpans compute(Progress progress) {
      return new SpanReader(this, row -> true).read(progress);
    }
  }

  /**
   * For a roster, in which a date without times is a free day: it has that day as its start, and no
   * problem.
   */
  public static RowSpans ofPlan(
      Table table,
      SpanColumns columns,
      Zone zone,
      int longestDays,
      Setting blamed,
      Progress progress) {
    Table local = table.inZone(zone);
    TimelessRows timeless =
        new TimelessRows(
            local,
            new Entries.Read(local, columns, List.of(), RecordDetails.DEFAULT, zone, blamed),
            row -> true);
    RowSpans spans =
        new SpanReader(
                new Read(local, columns, zone, longestDays, blamed),
                row -> !timeless.has(row) || timeless.isOfTemplate(row))
            .read(progress);
    timeless.all().stream()
        .filter(row -> !timeless.isOfTemplate(row))
        .forEach(row -> spans.from[row] = zone.startOf(timeless.dayOf(row)));
    return spans;
  }

  public int count() {
    return from.length;
  }

  public boolean isGood(int row) {
    return to[row] != Millis.NONE;
  }
}
