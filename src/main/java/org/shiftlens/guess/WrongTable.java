package org.shiftlens.guess;

import java.util.stream.IntStream;
import org.shiftlens.records.RecordColumns;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Cell;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
import org.shiftlens.time.StampParts;
import org.shiftlens.time.Stamps;

/**
 * Names the cause where the input cannot be records at all, in place of each column that it lacks.
 */
public final class WrongTable {
  private WrongTable() {}

  /**
   * @throws SettingsRefusal if columns are lacking because the table is empty or of another kind
   */
  static void refuse(RecordColumns columns, Inputs inputs) {
    Table table = inputs.find(Slot.INPUT);
    if (table == null) {
      return;
    }
    SpanColumns span = columns.usedSpan();
    if (span.from() == null || !(span.hasEnd() || columns.punches() != null)) {
      refuseEmpty(table);
    }
    if (span.date() == null
        && table.columnCount() > 2
        && !holdsDates(table)
        && Guess.slot(table) == Slot.INTERVALS) {
      throw new SettingIssue(
              Slot.INPUT,
              Texts.of(WrongTable.class).get("isSchedule", table.origins().source().describe()))
          .asRefusal();
    }
  }

  /** For an input that lacks a column, which no guess can find without rows. */
  public static void refuseEmpty(Table table) {
    if (table.rowCount() == 0 && table.badRecords().isEmpty()) {
      throw new SettingIssue(
              Slot.INPUT,
              Texts.of(WrongTable.class).get("onlyHeader", table.origins().source().describe()))
          .asRefusal();
    }
  }

  private static boolean holdsDates(Table table) {
    return table.rowCount() > 0
        && IntStream.range(0, table.columnCount())
            .anyMatch(
                index ->
                    table.cell(0, index) instanceof Cell.Moment moment
                        && Stamps.kind(moment.stamp()) == Stamps.Kind.DATE_TIME
                        && StampParts.hasDate(moment.stamp()));
  }
}
