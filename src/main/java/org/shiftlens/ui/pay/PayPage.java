package org.shiftlens.ui.pay;

import atlantafx.base.theme.Styles;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.shiftlens.attendance.pay.PayField;
import org.shiftlens.attendance.pay.PaySettings;
import org.shiftlens.attendance.pay.rules.Presets;
import org.shiftlens.export.Export;
import org.shiftlens.project.Project;
import org.shiftlens.settings.Choice;
import org.shiftlens.settings.Slot;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.form.AnalysisForm;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.StyleSheets;
import org.shiftlens.ui.support.Toggles;
import org.shiftlens.ui.workspace.Workspace;

/** The Pay tab. */
public final class PayPage extends BorderPane {
  private static final Texts TEXTS = Texts.of(PayPage.class);

  /** What the tab shows. */
  enum View implements Choice {
    HOURS,
    RULES
  }

  public static AnalysisForm.Page page(Workspace workspace) {
    return new AnalysisForm.Page("pay", TEXTS.get("title"), () -> new PayPage(workspace), false);
  }

  private PayPage(Workspace workspace) {
    HoursView hours = new HoursView(workspace);
    Map<View, Node> bodies = new EnumMap<>(Map.of(View.HOURS, hours));
    ObjectProperty<View> view = new SimpleObjectProperty<>(View.HOURS);
    view.addListener(
        (property, old, shown) ->
            setCenter(bodies.computeIfAbsent(shown, same -> new RulesView(workspace))));
    setCenter(hours);
    Button payOut =
        Controls.button(
            "pay-out",
            TEXTS.get("payout.button"),
            Feather.LOG_OUT,
            () -> PayoutDialog.open(workspace, hours.chosenRow(), hours.month()));
    Button file =
        Controls.button(
            "payroll-file",
            Export.PAYROLL_CSV.label() + "…",
            Feather.DOWNLOAD,
            () -> PayrollDialog.open(workspace, hours.month()),
            Styles.ACCENT,
            Styles.BUTTON_OUTLINED);
    payOut.disableProperty().bind(workspace.results().noResult());
    file.disableProperty().bind(workspace.results().noResult());
    Label rules = Controls.label("", Styles.TEXT_MUTED);
    rules.setId("pay-rules-in-use");
    workspace.tables().observe(() -> rules.setText(rulesOf(workspace.project().get())));
    HBox modes = Toggles.modes("pay", View.values(), view);
    HBox bar = new HBox(modes, rules, Controls.spacer(), payOut, file);
    bar.getStyleClass().add("mode-bar");
    setTop(bar);
    getStylesheets().add(StyleSheets.of(PayPage.class, "pay.css"));
  }

  private static String rulesOf(Project project) {
    PaySettings pay = project.pay();
    String named =
        Stream.of(
                pay.overtime() == Presets.Overtime.NONE
                    ? ""
                    : PayField.OVERTIME.label() + ": " + pay.overtime().label(),
                pay.premiums() == Presets.Premiums.NONE
                    ? ""
                    : PayField.PREMIUMS.label() + ": " + pay.premiums().label(),
                project.sources().containsKey(Slot.PAY_RULES) ? TEXTS.get("rules.own") : "")
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining(" · "));
    return named.isEmpty() ? TEXTS.get("rules.none") : named;
  }
}
