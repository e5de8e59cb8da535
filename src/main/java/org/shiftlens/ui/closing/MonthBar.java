package org.shiftlens.ui.closing;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.shiftlens.attendance.closed.ClosedMonth;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DisplayText;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.workspace.Workspace;

/** Says how far months are closed, and offers what can be done next. */
public final class MonthBar extends HBox {
  private static final Texts TEXTS = Texts.of(MonthBar.class);

  /**
   * @param showsDifferences whether their list is in view, beside which they can be booked
   */
  public MonthBar(Workspace workspace, ObservableValue<Boolean> showsDifferences) {
    MonthActions actions = new MonthActions(workspace);
    Label state = Controls.label("", Styles.TEXT_MUTED);
    state.setId("closed-state");
    Button close =
        Controls.button(
            "close-month", TEXTS.get("bar.close"), Feather.LOCK, actions::close, Styles.SMALL);
    Button book =
        Controls.button(
            "book-differences",
            TEXTS.get("bar.book"),
            Feather.CHECK,
            actions::bookDifferences,
            Styles.SMALL);
    Button reopen =
        Controls.button(
            "reopen", TEXTS.get("bar.reopen"), Feather.UNLOCK, actions::reopen, Styles.SMALL);
    close.disableProperty().bind(actions.unavailable());
    book.disableProperty().bind(actions.unavailable());
    getChildren()
        .addAll(
            state,
            Controls.spacer(),
            Controls.shownWhen(book, showsDifferences),
            reopen,
            Controls.shownWhen(close, showsDifferences.map(shown -> !shown)),
            Controls.shownWhen(
                Controls.button(
                    "next-month",
                    TEXTS.get("bar.next"),
                    Feather.SKIP_FORWARD,
                    actions::startNext,
                    Styles.SMALL),
                showsDifferences.map(shown -> !shown)));
    getStyleClass().add("grid-bar");
    setSpacing(8);
    workspace
        .tables()
        .observe(
            () -> {
              List<ClosedMonth> closed = workspace.project().get().accounts().closed();
              reopen.setDisable(closed.isEmpty());
              state.setText(
                  closed.isEmpty()
                      ? TEXTS.get("bar.none")
                      : describe(closed.get(closed.size() - 1)));
            });
  }

  private static String describe(ClosedMonth last) {
    return TEXTS.get(
        "bar.closed",
        DisplayText.month(last.month()),
        DisplayText.date(last.closed().on()),
        last.closed().by());
  }
}
