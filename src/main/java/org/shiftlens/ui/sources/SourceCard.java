package org.shiftlens.ui.sources;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.shiftlens.io.read.Layout;
import org.shiftlens.io.read.PasswordNeeded;
import org.shiftlens.project.Source;
import org.shiftlens.settings.Slot;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.workspace.TableState;
import org.shiftlens.ui.workspace.TableStore;
import org.shiftlens.ui.workspace.Workspace;

/**
 * One line of the list of tables: what the table is for, where it comes from, and how it stands.
 */
public final class SourceCard extends HBox {
  private static final Texts TEXTS = Texts.of(SourceCard.class);

  private final Workspace workspace;
  private final Slot slot;
  private final SourceActions actions;
  private final Label detail = Controls.label("", "card-detail");
  private final Label rows = Controls.label("", "card-detail");
  private final Hyperlink reshaped;
  private final Button mend;
  private final MenuButton menu;

  public SourceCard(Workspace workspace, Slot slot) {
    this.workspace = workspace;
    this.slot = slot;
    this.actions = new SourceActions(workspace);
    this.mend = Controls.button("open-" + slot, "", null, () -> actions.mend(slot), Styles.SMALL);
    getStyleClass().add("source-card");
    setId("card-" + slot);
    detail.setId("detail-" + slot);
    menu = Controls.menu("menu-" + slot, "", Feather.MORE_VERTICAL, List.of());
    menu.getStyleClass().addAll(Styles.BUTTON_ICON, Tweaks.NO_ARROW, "quiet");
    rows.setMinWidth(USE_PREF_SIZE);
    Controls.named(menu, TEXTS.get("moreFor", slot.label()));
    HBox source =
        new HBox(
            6, detail, Controls.spacer(), Controls.shownWhen(rows, mend.textProperty().isEmpty()));
    reshaped =
        Controls.wrapping(Controls.link("reshaped-" + slot, "", () -> actions.preview(slot)));
    reshaped.setMnemonicParsing(false);

    reshaped.setTooltip(new Tooltip(TEXTS.get("reshaped.help")));

    VBox names =
        new VBox(
            Controls.paragraph(slot.label(), "field-label"),
            source,
            Controls.unlessEmpty(reshaped));
    names.setMinWidth(0);
    setHgrow(names, Priority.ALWAYS);
    Tooltip.install(names, new Tooltip(slot.help()));
    getChildren().addAll(names, Controls.unlessEmpty(mend), menu);
    FileDrops.accept(this, files -> actions.open(slot, files));
    workspace.tables().observe(this::update);
  }

  private void update() {
    Source source = workspace.project().get().sources().get(slot);
    TableState state = workspace.tables().state(slot);
    String trouble = source == null ? "absent" : troubleOf(state);
    String name = source == null ? "" : SourceButton.nameOf(source, state);
    detail.setText(trouble.isEmpty() ? name : TEXTS.get("state." + trouble, name));
    mend.setText(trouble.isEmpty() ? "" : TEXTS.get("mend." + trouble));
    mend.setAccessibleText(mend.getText() + " " + slot.label());
    rows.setText(
        workspace
            .tables()
            .table(slot)
            .map(table -> TEXTS.get("rows", table.rowCount()))
            .orElse(TEXTS.get("loading")));
    pseudoClassStateChanged(Styles.STATE_WARNING, source != null && !trouble.isEmpty());
    Layout.Summary found =
        trouble.isEmpty() && state instanceof TableState.Read read
            ? read.imported().layout().summary()
            : null;
    reshaped.setText(found == null ? "" : TEXTS.get("reshaped", Findings.inBrief(found)));
    menu.getItems().setAll(actions.menu(slot));
  }

  /** The end of the keys of the texts that name the trouble and its cure; empty if all is well. */
  private String troubleOf(TableState state) {
    TableStore.Freshness freshness = workspace.tables().freshness(slot);
    if (freshness != TableStore.Freshness.CURRENT) {
      return freshness == TableStore.Freshness.GONE ? "gone" : "changed";
    }
    if (state instanceof TableState.Failed failed) {
      return failed.refusal() instanceof PasswordNeeded ? "locked" : "failed";
    }
    return state.asks() ? "question" : "";
  }
}
