package org.shiftlens.ui.attendance;

import atlantafx.base.theme.Styles;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import org.shiftlens.attendance.settings.ListBy;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.closing.MonthBar;
import org.shiftlens.ui.grid.GridView;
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
              grid.show(table.orElse(null));
            });
    ObjectProperty<ListBy> selected = new SimpleObjectProperty<>(chosen);
    selected.addListener(
        (property, old, by) -> {
          chosen = by;
          page.follow();
        });
    Node lists =
        Toggles.bar(
            Stream.of(ListBy.values()).filter(ListBy::isOfAccounts).toList(),
            selected,
            by -> Toggles.of("accounts-" + by, by.label(), Styles.SMALL));
    grid.leading().addAll(lists, help);
    setTop(new MonthBar(workspace, selected.isEqualTo(ListBy.DIFFERENCE)));
    setCenter(page);
  }
}
