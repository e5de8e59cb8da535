package org.shiftlens.ui.pay;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import org.shiftlens.attendance.pay.PaySettings;
import org.shiftlens.attendance.pay.WageType;
import org.shiftlens.attendance.pay.rules.PayType;
import org.shiftlens.attendance.totals.AccountHeading;
import org.shiftlens.export.payroll.Payroll;
import org.shiftlens.table.Names;
import org.shiftlens.text.Texts;
import org.shiftlens.time.HoursFormat;
import org.shiftlens.ui.support.Controls;

/**
 * A line for each pay type of a month: its hours, its wage type, and whether the file leaves it
 * out.
 */
final class WageTypeTable extends GridPane {
  private static final Texts TEXTS = Texts.of(WageTypeTable.class);

  private final ObjectProperty<PaySettings> settings;
  private final Runnable recount;
  private final List<Runnable> updates = new ArrayList<>();

  /**
   * {@code recount} runs when overtime turns from paid to saved, or back, which changes the
   * accounts.
   */
  WageTypeTable(ObjectProperty<PaySettings> settings, Runnable recount) {
    this.settings = settings;
    this.recount = recount;
    setId("wage-types");
    getStyleClass().add("wage-types");
    settings.addListener((property, old, now) -> updates.forEach(Runnable::run));
  }

  void show(List<Payroll.TypeTotal> totals, boolean closed) {
    String focused = Controls.focusedIn(this).map(Node::getId).orElse(null);
    getChildren().clear();
    updates.clear();
    addRow(
        0,
        heading(AccountHeading.PAY_TYPE.label()),
        right(heading(AccountHeading.HOURS.label())),
        heading(TEXTS.get("payroll.wageType")));
    totals.forEach(total -> add(total, closed));
    updates.forEach(Runnable::run);
    getChildren().stream()
        .filter(child -> focused != null && focused.equals(child.getId()))
        .forEach(Node::requestFocus);
  }

  private void add(Payroll.TypeTotal total, boolean closed) {
    PayType type = total.type();
    String id = type.name().replaceAll("\\W", "-");
    TextField code = Controls.textField("wage-type-" + id);
    code.setAccessibleText(type.label());
    code.getStyleClass().add(Styles.SMALL);
    code.setPrefWidth(84);
    code.setText(settings.get().wageTypeOf(type).code());
    CheckBox leftOut =
        new CheckBox(TEXTS.get(total.isOvertime() ? "payroll.saveIt" : "payroll.leaveOut"));
    leftOut.setId("leave-out-" + id);
    leftOut.setMinWidth(USE_PREF_SIZE);
    leftOut.setSelected(
        (total.isOvertime() && closed)
            ? !total.isWritten(settings.get())
            : settings.get().wageTypeOf(type).leftOut());
    leftOut.setDisable(total.isOvertime() && closed);
    code.textProperty()
        .addListener(
            (property, old, text) ->
                settings.set(
                    settings
                        .get()
                        .with(
                            new WageType(
                                type,
                                Names.trim(text),
                                settings.get().wageTypeOf(type).leftOut()))));
    leftOut
        .selectedProperty()
        .addListener(
            (property, was, selected) -> {
              settings.set(
                  settings.get().with(new WageType(type, Names.trim(code.getText()), selected)));
              if (total.isOvertime()) {
                recount.run();
              }
            });
    updates.add(
        () -> {
          boolean hasColumn = Payroll.hasColumn(settings.get().format(), type);
          code.setDisable(hasColumn || !total.isWritten(settings.get()));
          code.setPromptText(hasColumn ? TEXTS.get("payroll.ownColumn") : "");
        });
    Label name = Controls.label(type.label());
    name.setLabelFor(code);
    setHgrow(name, Priority.ALWAYS);
    addRow(
        getRowCount(),
        name,
        right(Controls.label(HoursFormat.DECIMAL.text(total.millis()))),
        code,
        leftOut);
  }

  private static Label heading(String text) {
    return Controls.label(text, "field-label");
  }

  private static Label right(Label label) {
    label.setMinWidth(USE_PREF_SIZE);
    setHalignment(label, HPos.RIGHT);
    return label;
  }
}
