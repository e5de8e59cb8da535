package org.shiftlens.ui.closing;

import atlantafx.base.theme.Styles;
import java.time.YearMonth;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToLongFunction;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.shiftlens.attendance.accounts.Accounts;
import org.shiftlens.attendance.accounts.Closing;
import org.shiftlens.attendance.accounts.Doubt;
import org.shiftlens.attendance.accounts.TimeAccount;
import org.shiftlens.attendance.closed.ClosedAccount;
import org.shiftlens.attendance.totals.AccountHeading;
import org.shiftlens.project.NextMonth;
import org.shiftlens.project.Result;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DisplayText;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.Prompt;
import org.shiftlens.ui.workspace.Focus;
import org.shiftlens.ui.workspace.Workspace;

/** Shows what a month would be closed with, and each reason to wait. */
record CloseDialog(
    Workspace workspace, MonthActions actions, Result result, Accounts accounts, Closing closing) {
  private static final Texts TEXTS = Texts.of(CloseDialog.class);

  void show() {
    String month = DisplayText.month(closing.month());

    VBox body = Prompt.body(TEXTS.get("close.text", month, closing.people().size()), figures());
    body.setPrefWidth(520);
    Prompt dialog = new Prompt(TEXTS.get("close", month), body);
    List<YearMonth> months = Closing.candidates(accounts);
    if (months.size() > 1) {
      ComboBox<YearMonth> choice = MonthActions.monthChoice("close-which", months, closing.month());
      choice
          .valueProperty()
          .addListener((property, old, other) -> leave(dialog, () -> actions.close(other)));
      body.getChildren().add(0, MonthActions.labelled(TEXTS.get("close.first"), choice));
    }
    closing.doubts().forEach(doubt -> body.getChildren().add(line(doubt, dialog)));
    TextField name = MonthActions.nameField();
    body.getChildren().add(MonthActions.labelled(TEXTS.get("close.by"), name));
    Runnable store = () -> actions.store(result, closing.signed(actions.sign(name)));
    // Enter must not pass over a doubt.
    Button button =
        closing.doubts().isEmpty()
            ? dialog.confirm(TEXTS.get("close.do", month), store)
            : dialog.offer(TEXTS.get("close.anyway"), ButtonData.OTHER, store);
    button.setId("close-confirm");
    button.disableProperty().bind(name.textProperty().map(String::isBlank));
    dialog.setOnShown(shown -> Platform.runLater(name::requestFocus));
    dialog.ask();
  }

  /** Everybody's time accounts, added up. */
  private Node figures() {
    Map<AccountHeading, ToLongFunction<TimeAccount>> figures = new EnumMap<>(AccountHeading.class);
    figures.put(AccountHeading.OPENING, TimeAccount::opening);
    figures.put(AccountHeading.BALANCE, TimeAccount::balance);
    figures.put(AccountHeading.BOOKED, TimeAccount::booked);
    figures.put(AccountHeading.OVER_CEILING, TimeAccount::overCeiling);
    figures.put(AccountHeading.CLOSING, TimeAccount::closing);
    HBox row = new HBox(24);
    row.setId("close-figures");
    figures.forEach(
        (heading, figure) ->
            row.getChildren()
                .add(
                    new VBox(
                        2,
                        Controls.label(heading.label(), Styles.TEXT_MUTED),
                        Controls.label(
                            workspace
                                .services()
                                .hours(
                                    closing.people().stream()
                                        .map(ClosedAccount::time)
                                        .mapToLong(figure)
                                        .sum()),
                            Styles.TEXT_BOLD))));
    return row;
  }

  private Node line(Doubt doubt, Prompt dialog) {
    Label text = Controls.notice(doubt.message(), Feather.ALERT_TRIANGLE, "attention");
    HBox line = Controls.row(8, text, Controls.spacer());
    remedy(doubt.kind())
        .ifPresent(
            remedy ->
                line.getChildren()
                    .add(
                        Controls.button(
                            "close-" + doubt.kind(),
                            TEXTS.get(
                                doubt.kind() == Doubt.Kind.PERIOD
                                    ? "close.wholeMonth"
                                    : "close.show"),
                            null,
                            () -> leave(dialog, remedy),
                            Styles.SMALL)));
    return line;
  }

  private Optional<Runnable> remedy(Doubt.Kind kind) {
    return switch (kind) {
      case FINDINGS -> Optional.of(() -> workspace.focus().showPage(Focus.REVIEW_PAGE));
      case BAD_RECORDS -> Optional.of(() -> workspace.focus().showPage(Focus.PROBLEMS_PAGE));
      case PERIOD ->
          Optional.of(
              () ->
                  workspace.edit(
                      project ->
                          NextMonth.countingAllOf(closing.month(), accounts.period(), project)));
      default -> Optional.empty();
    };
  }

  private static void leave(Prompt dialog, Runnable then) {
    Platform.runLater(
        () -> {
          dialog.close();
          then.run();
        });
  }
}
