package org.shiftlens.ui.pay;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.closed.PayLine;
import org.shiftlens.attendance.pay.Reason;
import org.shiftlens.attendance.pay.WageType;
import org.shiftlens.attendance.totals.Listings;
import org.shiftlens.attendance.totals.PayRow;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DisplayText;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.Services;
import org.shiftlens.ui.support.Tasks;
import org.shiftlens.ui.timeline.TimelineView;
import org.shiftlens.ui.workspace.ExportCheck;
import org.shiftlens.ui.workspace.Workspace;

/** Names the rule behind each part of a figure, and leads its timeline there. */
final class ReasonPanel extends VBox {
  private static final Texts TEXTS = Texts.of(ReasonPanel.class);

  private final Workspace workspace;
  private final Services services;
  private final Tasks.Worker worker;
  private final TimelineView timeline;
  private final Label title = Controls.paragraph("", Styles.TEXT_BOLD);
  private final Label whose = Controls.label("", Styles.TEXT_MUTED);
  private final Label fate = Controls.paragraph("", "field-help");
  private final Hyperlink turn = Controls.wrapping(new Hyperlink());
  private final ListView<Reason> list = new ListView<>();
  private @Nullable PayReasons shown;

  ReasonPanel(Workspace workspace) {
    this.workspace = workspace;
    this.services = workspace.services();
    this.worker = services.tasks().newWorker();
    this.timeline = new TimelineView(services);
    timeline.setId("pay-timeline");
    timeline.getStyleClass().add("pay-timeline");
    timeline.setOnSave(
        export ->
            new ExportCheck(workspace)
                .pass(saveAs -> timeline.save(export, saveAs, () -> lane -> true)));
    setId("pay-reasons");
    getStyleClass().add("reasons");
    turn.setId("pay-turn");

    list.setAccessibleText(TEXTS.get("reasons"));
    list.setMinHeight(0);
    list.setCellFactory(same -> new Line());
    list.getSelectionModel()
        .selectedItemProperty()
        .addListener(
            (property, old, reason) -> {
              if (reason != null && shown != null) {
                shown.spotOf(reason).ifPresent(timeline::reveal);
              }
            });
    setVgrow(list, Priority.ALWAYS);
    getChildren()
        .addAll(title, whose, Controls.unlessEmpty(fate), Controls.unlessEmpty(turn), list);
    services.decimalHours().addListener((property, old, decimal) -> write());
    write();
  }

  /** For the caller to place. */
  Node timeline() {
    return timeline;
  }

  void show(Listings listings, PayRow row) {
    worker.start(
        TEXTS.get("explaining"),
        progress -> PayReasons.of(listings, row),
        this::display,
        services.messages()::refuse);
  }

  void clear() {
    worker.cancel();
    display(null);
  }

  private void display(@Nullable PayReasons explanation) {
    shown = explanation;
    timeline.show(explanation == null ? null : explanation.timeline());
    list.getSelectionModel().clearSelection();
    list.getItems().setAll(explanation == null ? List.of() : explanation.reasons());
    list.getSelectionModel().selectFirst();
    list.scrollTo(0);
    write();
  }

  private void write() {
    PayReasons now = shown;
    turn.setText("");
    list.refresh();
    if (now == null) {
      title.setText("");
      whose.setText("");
      fate.setText(TEXTS.get("reasons.choose"));
      return;
    }
    PayLine line = now.row().line();
    title.setText(line.type().label() + " " + services.hours(line.hours().toMillis()));
    whose.setText(now.person() + " · " + DisplayText.month(now.row().month()));
    fate.setText(now.fate(services.hoursFormat()));
    boolean open =
        workspace
            .project()
            .get()
            .accounts()
            .firstOpen()
            .filter(now.row().month()::isBefore)
            .isEmpty();
    if (open && line.kind().isOvertime()) {
      WageType wageType = workspace.project().get().pay().wageTypeOf(line.type());
      turn.setText(TEXTS.get(wageType.leftOut() ? "turn.pay" : "turn.save", line.type().label()));
      WageType turned = new WageType(line.type(), wageType.code(), !wageType.leftOut());
      turn.setOnAction(
          event -> workspace.edit(project -> project.withPay(project.pay().with(turned))));
    }
  }

  private final class Line extends ListCell<Reason> {
    Line() {
      setWrapText(true);
      setPrefWidth(0);
    }

    @Override
    protected void updateItem(@Nullable Reason reason, boolean empty) {
      super.updateItem(reason, empty);
      setText(
          reason == null || shown == null ? null : shown.sentence(reason, services.hoursFormat()));
    }
  }
}
