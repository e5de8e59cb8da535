package org.shiftlens.ui.pay;

import atlantafx.base.theme.Styles;
import java.time.YearMonth;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ChangeListener;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.accounts.Accounts;
import org.shiftlens.attendance.accounts.Closing;
import org.shiftlens.attendance.pay.PayField;
import org.shiftlens.attendance.pay.PaySettings;
import org.shiftlens.attendance.pay.PayrollFormat;
import org.shiftlens.attendance.totals.AccountHeading;
import org.shiftlens.export.Export;
import org.shiftlens.export.payroll.Payroll;
import org.shiftlens.export.payroll.PayrollFile;
import org.shiftlens.table.Names;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.HoursFormat;
import org.shiftlens.ui.support.Changes;
import org.shiftlens.ui.support.Chooser;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.Prompt;
import org.shiftlens.ui.support.SaveAs;
import org.shiftlens.ui.support.StyleSheets;
import org.shiftlens.ui.support.Tasks;
import org.shiftlens.ui.workspace.ExportCheck;
import org.shiftlens.ui.workspace.Follower;
import org.shiftlens.ui.workspace.ResultState;
import org.shiftlens.ui.workspace.Workspace;

/**
 * Maps pay types to wage types, and shows the file with its totals and what is open. The map stays
 * in the project however it is closed.
 */
public final class PayrollDialog {
  private static final Texts TEXTS = Texts.of(PayrollDialog.class);
  private static final int PREVIEWED = 200;

  private final Workspace workspace;
  private final SaveAs saveAs;
  private final Tasks.Worker counter;
  private final Tasks.Worker drafter;
  private final ObjectProperty<PaySettings> settings;
  private final ObjectProperty<Optional<PayrollFile>> ready =
      new SimpleObjectProperty<>(Optional.empty());
  private final Chooser<YearMonth> month = new Chooser<>("payroll-month", "", DisplayText::month);
  private final WageTypeTable wageTypes;
  private final TextArea preview = new TextArea();
  private final Label sum = Controls.paragraph("", Styles.TEXT_BOLD);
  private final OpenPointList open = new OpenPointList(this::countWholeMonth);
  private final Prompt dialog;
  private final Button save;
  private @Nullable Payroll payroll;

  private record Draft(PayrollFile file, String preview, String sum) {}

  /** Opens on a month; for null, on the one that is due. */
  public static void open(Workspace workspace, @Nullable YearMonth month) {
    Follower.outcome(workspace)
        .ifPresent(
            outcome ->
                new ExportCheck(workspace)
                    .pass(
                        saveAs ->
                            new PayrollDialog(workspace, saveAs).show(outcome.accounts(), month)));
  }

  private PayrollDialog(Workspace workspace, SaveAs saveAs) {
    this.workspace = workspace;
    this.saveAs = saveAs;
    this.counter = workspace.services().tasks().newWorker();
    this.drafter = workspace.services().tasks().newWorker();
    this.settings = new SimpleObjectProperty<>(workspace.project().get().pay());
    this.wageTypes = new WageTypeTable(settings, this::keep);
    this.dialog = new Prompt(Export.PAYROLL_CSV.label(), body());
    this.save =
        dialog.offer(
            TEXTS.get("payroll.save"), ButtonData.APPLY, () -> ready.get().ifPresent(this::write));
    dialog.offer(TEXTS.get("payroll.close"), ButtonData.CANCEL_CLOSE, () -> {});
  }

  private void show(Accounts accounts, @Nullable YearMonth wanted) {
    List<YearMonth> months =
        new DateRange(accounts.firstMonth().atDay(1), accounts.lastMonth().atEndOfMonth()).months();
    month.offer(
        months,
        wanted != null
            ? wanted
            : Closing.likelyMeant(accounts, months).orElse(accounts.firstMonth()));
    ChangeListener<Object> recount = (property, old, now) -> count();
    month.valueProperty().addListener(recount);
    workspace.results().stateProperty().addListener(recount);
    settings.addListener((property, old, now) -> draft());
    save.setId("payroll-save");
    ButtonBar.setButtonUniformSize(save, false);
    save.getStyleClass().add(Styles.ACCENT);
    save.disableProperty().bind(ready.map(Optional::isEmpty));
    dialog.getDialogPane().getStylesheets().add(StyleSheets.of(PayrollDialog.class, "pay.css"));
    dialog.setResizable(true);
    dialog.setOnHiding(
        event -> {
          workspace.results().stateProperty().removeListener(recount);
          List.of(counter, drafter).forEach(Tasks.Worker::cancel);
          Platform.runLater(this::keep);
        });
    dialog.ask();
    count();
  }

  private Node body() {
    Chooser<PayrollFormat> format = new Chooser<>("payroll-format", "", PayrollFormat::label);
    format.offer(List.of(PayrollFormat.values()), settings.get().format());
    TextField company = Controls.textField("payroll-company");
    company.setText(settings.get().company());
    company.disableProperty().bind(format.valueProperty().isEqualTo(PayrollFormat.PLAIN));
    company
        .promptTextProperty()
        .bind(format.valueProperty().map(chosen -> TEXTS.get("payroll.company." + chosen)));
    Runnable take =
        () -> settings.set(settings.get().withFile(format.getValue(), company.getText()));
    Changes.on(take, format.valueProperty(), company.textProperty());
    List.<Control>of(month, format, company).forEach(control -> control.setPrefWidth(200));
    preview.setId("payroll-preview");
    preview.setEditable(false);
    preview.setAccessibleText(TEXTS.get("payroll.preview"));
    preview.setPrefSize(0, 0);
    sum.setId("payroll-sum");

    ScrollPane map = scrolling(wageTypes);
    map.setMinWidth(420);
    map.setPrefWidth(420);
    VBox file =
        new VBox(6, Controls.label(TEXTS.get("payroll.preview"), "field-label"), preview, sum);
    VBox.setVgrow(preview, Priority.ALWAYS);
    HBox.setHgrow(file, Priority.ALWAYS);
    HBox middle = new HBox(16, map, file);
    middle.setPrefHeight(0);
    VBox.setVgrow(middle, Priority.ALWAYS);
    ScrollPane points = scrolling(open);
    points.setMinHeight(190);
    points.setPrefHeight(190);
    VBox body =
        new VBox(
            12,
            new HBox(
                12,
                Controls.captioned(AccountHeading.MONTH.label(), month),
                Controls.captioned(TEXTS.get("payroll.format"), format),
                Controls.captioned(PayField.PAYROLL_COMPANY.label(), company)),
            middle,
            points);
    body.setPrefSize(940, 580);
    return body;
  }

  private static ScrollPane scrolling(Node content) {
    ScrollPane scroller = Controls.scroller(content);

    scroller.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    Controls.followFocus(scroller);
    return scroller;
  }

  private void keep() {
    workspace.edit(project -> project.withPay(settings.get()));
  }

  private void count() {
    payroll = null;
    counter.cancel();
    draft();
    YearMonth wanted = month.getValue();
    workspace
        .results()
        .result()
        .ifPresent(
            result ->
                counter.start(
                    TEXTS.get("payroll.counting"),
                    progress -> new Payroll(result, List.of(wanted), progress),
                    counted -> {
                      payroll = counted;
                      wageTypes.show(
                          counted.totals(),
                          result
                              .project()
                              .accounts()
                              .firstOpen()
                              .filter(wanted::isBefore)
                              .isPresent());
                      draft();
                    },
                    open::refuse));
    if (workspace.results().state() instanceof ResultState.Refused refused) {
      open.refuse(refused.refusal());
    }
  }

  private void draft() {
    ready.set(Optional.empty());
    drafter.cancel();
    Payroll counted = payroll;
    PaySettings chosen = settings.get();
    if (counted != null) {
      drafter.start(
          TEXTS.get("payroll.counting"),
          progress -> {
            PayrollFile file = counted.file(chosen);
            return new Draft(file, file.preview(PREVIEWED), sumOf(file));
          },
          draft -> display(counted, draft),
          open::refuse);
    }
  }

  private void display(Payroll counted, Draft draft) {
    PayrollFile file = draft.file();
    preview.setText(draft.preview());
    sum.setText(draft.sum());
    open.show(counted, file, settings.get());
    save.setText(TEXTS.get(counted.openPoints().isEmpty() ? "payroll.save" : "payroll.saveAnyway"));
    ready.set(Optional.of(file).filter(any -> file.faults().isEmpty()));
  }

  private void countWholeMonth() {
    Follower.outcome(workspace)
        .ifPresent(
            outcome -> {
              DateRange counted = outcome.accounts().period();
              DateRange whole = DateRange.of(month.getValue());
              DateRange both =
                  DateRange.ofDays(
                      Math.min(whole.firstDay(), counted.firstDay()),
                      Math.max(whole.lastDay(), counted.lastDay()));
              workspace.edit(project -> project.withSchedule(project.schedule().withPeriod(both)));
            });
  }

  private static String sumOf(PayrollFile file) {
    HoursFormat hours = HoursFormat.DECIMAL;
    String total = TEXTS.get("payroll.sum", hours.text(file.millis()), file.people());
    return hours.round(file.rounding()) == 0
        ? total
        : total + " " + TEXTS.get("payroll.rounding", hours.signed(file.rounding()));
  }

  private void write(PayrollFile file) {
    String name =
        file.format() == PayrollFormat.ADP
            ? "PR" + Names.trim(settings.get().company()) + "EPI"
            : Export.PAYROLL_CSV.label() + " " + month.getValue();
    saveAs.start(
        Export.forPayroll(file.format()),
        name,
        progress -> file,
        written -> TEXTS.get("payroll.saved", written) + " " + sumOf(file));
  }
}
