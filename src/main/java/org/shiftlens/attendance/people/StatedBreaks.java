package org.shiftlens.attendance.people;

import java.util.Arrays;
import org.shiftlens.attendance.settings.Breaks;
import org.shiftlens.records.Entries;
import org.shiftlens.records.RowSpans;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.table.rows.RowGroups;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Millis;

/** The breaks that the input's rows give by their length, each on the record that holds it. */
final class StatedBreaks {
  private static final Texts TEXTS = Texts.of(StatedBreaks.class);

  private final EditedRecords records;
  private final Entries entries;
  private final long[] breaks;

  /** The column of each row's break, or the one that cannot be read. */
  private final int[] columnOfRow;

  private StatedBreaks(EditedRecords records, Entries entries) {
    this.records = records;
    this.entries = entries;
    this.breaks = new long[records.spans().count()];
    this.columnOfRow = new int[breaks.length];
  }

  /** Each record's break. A record whose break is unreadable or too long turns bad. */
  static long[] read(EditedRecords records, Worked.Settle request) {
    if (request.breakColumns().isEmpty()) {
      return new long[0];
    }
    StatedBreaks stated = new StatedBreaks(records, request.sheet().entries());
    request.breakColumns().forEach(column -> stated.add(column, request.unit()));
    if (request.sheet().recordColumns().punches() != null) {
      stated.moveToClockIns(request.byPerson());
    } else if (stated.entries.sourceRows() != null || stated.entries.breaks().size() > 0) {
      stated.keepWhatTimesDoNotShow();
    }
    stated.rejectImpossible();
    return stated.breaks;
  }

  private void add(ColumnRef column, Breaks.Unit unit) {
    Table table = records.spans().table();
    long[] lengths = BreakColumn.read(table, column, unit);
    int index = column.indexIn(table);
    for (int row = 0; row < breaks.length; row++) {
      if (lengths[row] != 0 && breaks[row] != Millis.NONE) {
        breaks[row] = lengths[row] == Millis.NONE ? Millis.NONE : breaks[row] + lengths[row];
        columnOfRow[row] = index;
      }
    }
  }

  /** In a log, the break may stand at either punch of its record. */
  private void moveToClockIns(RowGroups byPerson) {
    for (int person = 0; person < byPerson.groupCount(); person++) {
      int open = -1;
      for (int at = byPerson.start(person); at < byPerson.end(person); at++) {
        int row = byPerson.row(at);
        if (records.from(row) != Millis.NONE) {
          open = row;
        } else if (open >= 0 && breaks[open] == 0) {
          breaks[open] = breaks[row];
          columnOfRow[open] = columnOfRow[row];
        }
      }
    }
  }

  /**
   * A row with several pairs or with break times mostly states their sum, which must not count
   * twice. A length of half of that or less is another break, as within a split shift.
   */
  private void keepWhatTimesDoNotShow() {
    long[] timed = new long[breaks.length];
    for (int each = 0; each < entries.breaks().size(); each++) {
      timed[entries.breaks().tag(each)] += entries.breaks().to(each) - entries.breaks().from(each);
    }
    RowSpans spans = entries.work();
    for (int first = 0, end; first < breaks.length; first = end) {
      long shown = timed[first];
      int longest = first;
      for (end = first + 1;
          end < breaks.length && entries.sourceRow(end) == entries.sourceRow(first);
          end++) {
        if (spans.isGood(end - 1) && spans.from()[end] != Millis.NONE) {
          shown += Math.max(0, spans.from()[end] - spans.to()[end - 1]);
        }
        longest = lengthOf(end) > lengthOf(longest) ? end : longest;
      }
      long stated = breaks[first];
      Arrays.fill(breaks, first, end, 0);
      breaks[longest] = stated > shown / 2 ? Math.max(0, stated - shown) : stated;
    }
  }

  /** Forms fill in the usual break on free days too, so a record of no length has none. */
  private void rejectImpossible() {
    String unreadable = TEXTS.get("break.unreadable");
    String tooLong = TEXTS.get("break.tooLong");
    for (int row = 0; row < breaks.length; row++) {
      if (breaks[row] != 0
          && lengthOf(row) > 0
          && (breaks[row] == Millis.NONE || breaks[row] > lengthOf(row))) {
        records.reject(row, columnOfRow[row], breaks[row] == Millis.NONE ? unreadable : tooLong);
      }
    }
  }

  private long lengthOf(int row) {
    return records.spans().isGood(row) ? records.spans().to()[row] - records.from(row) : 0;
  }
}
