package org.shiftlens.ui;

import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.MenuItem;
import org.shiftlens.attendance.AttendanceOutcome;
import org.shiftlens.attendance.totals.Listings;
import org.shiftlens.export.Export;
import org.shiftlens.export.Split;
import org.shiftlens.text.Labelled;
import org.shiftlens.ui.pay.PayrollDialog;
import org.shiftlens.ui.results.ExportAction;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.workspace.ResultState;

/** The menu entries for the exports that only attendance has. Their ids start with the prefix. */
record AttendanceExports(MainWindow window, String prefix) {
  MenuItem timesheets() {
    return item("timesheets", Export.TIMESHEETS, ExportAction::timesheets, any -> true);
  }

  MenuItem payroll() {
    return item(
        "payroll",
        Export.PAYROLL_CSV,
        any -> PayrollDialog.open(window.workspace(), null),
        any -> true);
  }

  MenuItem departments() {
    return item(
        "departments",
        Split.DEPARTMENT,
        ExportAction::byDepartment,
        listings -> listings.departments().exist());
  }

  private MenuItem item(
      String id, Labelled name, Consumer<ExportAction> action, Predicate<Listings> possible) {
    MenuItem item =
        Controls.menuItem(
            prefix + id, name.label() + "…", () -> action.accept(window.results().export()));
    ObservableValue<ResultState> state = window.workspace().results().stateProperty();
    item.disableProperty()
        .bind(
            state.map(
                now ->
                    now.attendance().map(AttendanceOutcome::listings).filter(possible).isEmpty()));
    return item;
  }
}
