package org.shiftlens.ui.pay;

import atlantafx.base.theme.Styles;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.shiftlens.attendance.pay.PaySettings;
import org.shiftlens.attendance.pay.PayrollFormat;
import org.shiftlens.export.payroll.Payroll;
import org.shiftlens.export.payroll.PayrollFile;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.time.HoursFormat;
import org.shiftlens.ui.support.Controls;

/** What stops a payroll file, what is open, and what is worth knowing, in that order. */
final class OpenPointList extends VBox {
  private static final Texts TEXTS = Texts.of(OpenPointList.class);

  private final Runnable countWholeMonth;

  OpenPointList(Runnable countWholeMonth) {
    this.countWholeMonth = countWholeMonth;
    setId("payroll-open");
    getStyleClass().add("open-points");
  }

  void show(Payroll payroll, PayrollFile file, PaySettings settings) {
    getChildren().clear();
    file.faults().forEach(fault -> add(fault.message(), Feather.X_CIRCLE, "stops"));
    payroll.openPoints().forEach(text -> add(text, Feather.ALERT_TRIANGLE, "attention"));
    if (payroll.isPartial()) {
      getChildren()
          .add(
              Controls.button(
                  "payroll-whole-month",
                  TEXTS.get("payroll.wholeMonth"),
                  null,
                  countWholeMonth,
                  Styles.SMALL));
    }
    if (getChildren().isEmpty()) {
      add(TEXTS.get("payroll.nothingOpen"), Feather.CHECK, "fine");
    }
    inform(
        "payroll.offAccount",
        payroll.totals().stream().mapToLong(Payroll.TypeTotal::offAccount).sum());
    inform("payroll.surplus", payroll.surplusPaid(settings));
    if (file.format() != PayrollFormat.PLAIN) {
      add(TEXTS.get("payroll.untried"), Feather.INFO, "fine");
    }
  }

  void refuse(Refusal refusal) {
    getChildren().clear();
    add(refusal.getMessage(), Feather.X_CIRCLE, "stops");
  }

  private void inform(String key, long millis) {
    if (millis > 0) {
      add(TEXTS.get(key, HoursFormat.DECIMAL.text(millis)), Feather.INFO, "fine");
    }
  }

  private void add(String text, Ikon icon, String style) {
    getChildren().add(Controls.notice(text, icon, style));
  }
}
