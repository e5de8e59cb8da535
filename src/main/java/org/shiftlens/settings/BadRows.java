package org.shiftlens.settings;

import java.util.List;
import org.shiftlens.table.Problem;
import org.shiftlens.table.Table;

/** For tables in which one bad row stops the run, because it would change everybody's result. */
public final class BadRows {
  private BadRows() {}

  /** Refuses a table of which a row could not even be read. */
  public static void refuseAnyIn(Table table, Slot slot) {
    List<Problem> bad = table.badRecords();
    if (!bad.isEmpty()) {
      throw new SettingIssue(slot, bad.get(0).describe()).asRefusal();
    }
  }

  public static SettingsRefusal refusal(
      Setting setting, Table table, int row, int column, String reason) {
    Problem problem = Problem.badRecord(table, row, column, reason);
    return new SettingIssue(setting, problem.describe()).asRefusal();
  }
}
