package org.shiftlens.ui.schedule;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.shiftlens.scheduleedit.picture.WeekFrame;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Table;
import org.shiftlens.time.Millis;
import org.shiftlens.ui.WindowTest;
import org.shiftlens.ui.schedule.week.WeekCanvas;
import org.shiftlens.ui.sheet.SheetCell;
import org.shiftlens.ui.sheet.SheetGrid;

/** Opens the page and reads what it shows. */
abstract class ScheduleWindowTest extends WindowTest {
  static final String HEADER = "Group,From,To,Mon,Tue,Wed,Thu,Fri,Sat,Sun,Holiday\n";
  static final String SCHEDULE = HEADER + "007,08:00,16:00,x,x,,,,,,\nLate,14:00,22:00,x,x,,,,,,\n";

  /** A Monday and a Tuesday. */
  static final String RECORDS =
      """
      Employee,Group,From,To
      Ada,007,2024-04-29 07:00,2024-04-29 15:00
      Ben,Late,2024-04-29 14:00,2024-04-29 22:00
      Ada,007,2024-04-30 08:00,2024-04-30 16:00
      """;

  final void openWeek(String schedule) throws IOException {
    dropFiles(write("records.csv", RECORDS), write("schedule.csv", schedule));
    click("#tab-week");
  }

  final void click(String query) {
    clickOn(query);
    settle();
  }

  final void keys(KeyCode... combination) {
    push(combination);
    settle();
  }

  final void pick(String chooser, String entry) {
    clickOn(chooser);
    clickInPopup(entry);
    settle();
  }

  final void fromMenu(Slot slot, String entry) {
    pick("#menu-" + slot, entry);
  }

  /** The rows of the table that the project has. */
  final List<String> rowsOf(Slot slot) {
    Table table = onFx(() -> workspace().tables().table(slot).orElseThrow());
    return IntStream.range(0, table.rowCount())
        .mapToObj(
            row ->
                IntStream.range(0, table.columnCount())
                    .mapToObj(column -> table.cell(row, column).text())
                    .collect(Collectors.joining(",")))
        .toList();
  }

  final Node cell(Slot slot, int row, int column) {
    SheetGrid grid = lookup("#sheet-" + slot).queryAs(SheetGrid.class);
    return from(grid)
        .lookup(
            (Node node) ->
                node instanceof SheetCell cell
                    && cell.getIndex() == row
                    && cell.getParent().isVisible()
                    && cell.getParent().getParent().isVisible()
                    && grid.getColumns().indexOf(cell.getTableColumn()) == column)
        .query();
  }

  final void typeInto(Slot slot, int row, int column, String text) {
    clickOn(cell(slot, row, column));
    write(text, 0);
    keys(KeyCode.ENTER);
  }

  final void dragInWeek(int track, int fromLane, double fromHour, int toLane, double toHour) {
    drag(pointInWeek(track, fromLane, fromHour), MouseButton.PRIMARY);
    dropTo(pointInWeek(track, toLane, toHour));
    settle();
  }

  final Point2D pointInWeek(int track, int lane, double hour) {
    WeekCanvas week = lookup("#week").queryAs(WeekCanvas.class);
    return onFx(
        () -> {
          WeekFrame frame = week.frame();
          return week.localToScreen(
              frame.x(Math.round(hour * Millis.HOUR)),
              frame.trackTop(lane, track) + frame.trackHeight() / 2);
        });
  }
}
