package org.shiftlens.ui.attendance;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.BorderPane;
import org.shiftlens.attendance.settings.ListBy;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.closing.MonthBar;
import org.shiftlens.ui.grid.GridView;
import org.shiftlens.ui.grid.RowMarks;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.Toggles;
import org.shiftlens.ui.workspace.Follower;
import org.shiftlens.ui.workspace.Workspace;

/** The tab with the time accounts, vacation and sickness, where months are closed. */
final class AccountsPage extends BorderPane {
  private static final Texts TEXTS = Texts.of(AccountsPage.class);

  private volatile ListBy chosen = ListBy.ACCOUNT;

  AccountsPage(Workspace workspace) {
    GridView grid = new GridView(workspace.services(), "accounts-grid", TEXTS.get("accounts"));
    Label help = Controls.label("", "field-help");
    Follower<Table> page =
        new Follower<>(
            workspace,
            grid,
            (outcome, progress) -> outcome.listings().get(chosen, progress).table(),
            table -> {
              grid.setEmptyText(
                  TEXTS.get(
                      chosen == ListBy.DIFFERENCE ? "accounts.noDifferences" : "accounts.none"));
              help.setText(TEXTS.get("accounts." + chosen));
              grid.show(
                  table.orElseGet(() -> new Table.Builder("").build()),
                  new RowMarks.None(),
                  List.of());
            });
    BooleanProperty showsDifferences = new SimpleBooleanProperty();
    ToggleGroup group = new ToggleGroup();
    List<ToggleButton> buttons = new ArrayList<>();
    for (ListBy by : Stream.of(ListBy.values()).filter(ListBy::isOfAccounts).toList()) {
      ToggleButton button = new ToggleButton(by.label());
      button.setId("accounts-" + by);
      button.setToggleGroup(group);
      button.setSelected(by == chosen);
      button.getStyleClass().add(Styles.SMALL);
      button.setOnAction(
          event -> {
            button.setSelected(true);
            chosen = by;
            showsDifferences.set(by == ListBy.DIFFERENCE);
            page.follow();
          });
      buttons.add(button);
    }
    grid.leading().addAll(Toggles.pills(buttons), help);
    setTop(new MonthBar(workspace, showsDifferences));
    setCenter(page);
  }
}
