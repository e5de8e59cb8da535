package org.shiftlens.scheduleedit;

import java.util.List;
import java.util.Map;
import org.shiftlens.guess.Guess;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.io.read.Importer;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.sheets.Cells;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.time.Millis;
import org.shiftlens.work.Progress;

/** Tables typed into a test, with commas between their cells. */
final class Tables {
  static final String HEADER = "Group,From,To,Mon,Tue,Wed,Thu,Fri,Sat,Sun,Holiday\n";

  private Tables() {}

  static Table table(String text) {
    return new Importer(ImportChoices.AUTOMATIC, Progress.NONE)
        .readPasted("test.csv", text)
        .table();
  }

  static IntervalSheet intervals(String text) {
    Table table = table(text);
    return IntervalSheet.of(
        table, Guess.schedule(table).withIdentifiers(List.of(new ColumnRef(table.name(0)))));
  }

  static Table read(Cells cells) {
    return cells.read("edited", Cells.choices(null, Map.of()), Progress.NONE).table();
  }

  /** The sheet as the project gives it back after an edit. */
  static IntervalSheet after(IntervalSheet sheet, Cells cells) {
    return IntervalSheet.of(read(cells), sheet.mappedIn(ScheduleSettings.DEFAULT).columns());
  }

  static List<String> lines(Cells cells) {
    return cells.rows().stream().map(row -> String.join("|", row.texts())).toList();
  }

  static Group group(String name) {
    return new Group(List.of(name));
  }

  static long hours(double hours) {
    return Math.round(hours * Millis.HOUR);
  }
}
