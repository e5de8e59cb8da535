package org.shiftlens.ui.closing;

import java.time.YearMonth;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.shiftlens.attendance.AttendanceOutcome;
import org.shiftlens.attendance.accounts.Accounts;
import org.shiftlens.attendance.accounts.Closing;
import org.shiftlens.attendance.accounts.Differences;
import org.shiftlens.attendance.closed.ClosedMonth;
import org.shiftlens.attendance.closed.Signature;
import org.shiftlens.project.Result;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DisplayText;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.Prompt;
import org.shiftlens.ui.workspace.Workspace;
import org.shiftlens.work.Progress;

/**
 * What the user can do with months. Each action asks first, is saved at once, and can be undone.
 */
public final class MonthActions {
  private static final Texts TEXTS = Texts.of(MonthActions.class);

  private final Workspace workspace;

  public MonthActions(Workspace workspace) {
    this.workspace = workspace;
  }

  /** Whether there is no attendance result to act on. */
  public ObservableValue<Boolean> unavailable() {
    return workspace.results().stateProperty().map(state -> state.attendance().isEmpty());
  }

  /** Offers to close the month that is due. */
  public void close() {
    withAccounts((result, accounts) -> close(Closing.due(accounts)));
  }

  void close(YearMonth month) {
    withAccounts(
        (result, accounts) ->
            check(
                progress -> new Closing(accounts, month, progress),
                closing -> new CloseDialog(workspace, this, result, accounts, closing).show()));
  }

  public void startNext() {
    new NextMonthDialog(workspace, this).show();
  }

  public void reopen() {
    List<YearMonth> months =
        workspace.project().get().accounts().closed().stream().map(ClosedMonth::month).toList();
    if (months.isEmpty()) {
      return;
    }
    ComboBox<YearMonth> choice = monthChoice("reopen-month", months, months.get(months.size() - 1));
    new Prompt(TEXTS.get("reopen"), TEXTS.get("reopen.text"), choice)
        .ask(
            TEXTS.get("reopen.do"),
            () ->
                workspace
                    .project()
                    .editAndSave(
                        project ->
                            project.withAccounts(project.accounts().reopened(choice.getValue()))));
  }

  public void bookDifferences() {
    withAccounts(
        (result, accounts) ->
            check(accounts::differences, found -> offerToBook(result, accounts, found)));
  }

  private void offerToBook(Result result, Accounts accounts, Differences differences) {
    if (differences.bookablePeople() == 0) {
      String why = differences.all().isEmpty() ? "book.none" : "book.needsRecords";
      workspace.services().messages().inform(TEXTS.get(why));
      return;
    }
    TextField name = nameField();
    String month = DisplayText.month(accounts.settings().firstOpen().orElseThrow());
    String text = TEXTS.get("book.text", differences.bookablePeople(), month);
    Prompt prompt = new Prompt(TEXTS.get("book"), text, labelled(TEXTS.get("book.by"), name));
    Button book =
        prompt.confirm(TEXTS.get("book.do"), () -> store(result, differences.booked(sign(name))));
    book.disableProperty().bind(name.textProperty().map(String::isBlank));
    prompt.ask();
  }

  /** Figures of a result that is out of date are not stored. */
  void store(Result result, List<ClosedMonth> closed) {
    if (workspace.results().result().filter(now -> now.outcome() == result.outcome()).isPresent()) {
      workspace.project().editAndSave(project -> project.withClosed(closed));
    } else {
      workspace.services().messages().refuse(new Refusal(TEXTS.get("outdated")));
    }
  }

  Signature sign(TextField name) {
    return Signature.today(name.getText(), workspace.project().get().zone());
  }

  static TextField nameField() {
    TextField name = Controls.textField("signed-by");
    name.setText(Signature.usualName());
    return name;
  }

  static ComboBox<YearMonth> monthChoice(String id, List<YearMonth> months, YearMonth chosen) {
    ComboBox<YearMonth> choice = new ComboBox<>(FXCollections.observableArrayList(months));
    choice.setId(id);
    choice.setAccessibleText(TEXTS.get("month"));
    choice.setConverter(Controls.labels(DisplayText::month, ""));
    choice.setValue(chosen);
    return choice;
  }

  static Node labelled(String text, Control control) {
    Label label = Controls.label(text);
    label.setLabelFor(control);
    return new VBox(4, label, control);
  }

  private void withAccounts(BiConsumer<Result, Accounts> action) {
    Result result = workspace.results().result().orElse(null);
    if (result != null && result.outcome() instanceof AttendanceOutcome outcome) {
      action.accept(result, outcome.accounts());
    }
  }

  private <T> void check(Function<Progress, T> work, Consumer<T> done) {
    workspace.services().start(TEXTS.get("checking"), work, done);
  }
}
