package org.shiftlens.ui.schedule.week;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.geometry.Orientation;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.shiftlens.scheduleedit.IntervalSheet;
import org.shiftlens.scheduleedit.picture.Mode;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.schedule.sheet.Sheets;
import org.shiftlens.ui.sheet.SheetEditor;
import org.shiftlens.ui.sheet.SheetPane;
import org.shiftlens.ui.support.Changes;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.Services;
import org.shiftlens.ui.workspace.Workspace;

/** The sides' cards and the week view, above the grid of the table that is being edited. */
public final class WeekPane extends SplitPane {
  private static final Texts TEXTS = Texts.of(WeekPane.class);

  private final Sheets sheets;
  private final WeekModel model;
  private final HBox cards = new HBox();
  private final SideCard first;
  private final SideCard otherGroup;
  private final SideCard proposed;
  private final VBox invitation = new VBox();
  private final Label invitationText = Controls.paragraph("", Styles.TEXT_MUTED);
  private final HBox starters;
  private final SheetPane todaysGrid;
  private final SheetPane proposedGrid;
  private final StackPane bottom = new StackPane();
  private double divider = 0.66;

  public WeekPane(
      Workspace workspace,
      Sheets sheets,
      WeekModel model,
      WeekTotals todaysTotals,
      WeekTotals proposedTotals,
      Runnable proposeTemplate) {
    this.sheets = sheets;
    this.model = model;
    Services services = workspace.services();
    first = new SideCard(services, model, 0, todaysTotals, "first");
    otherGroup = new SideCard(services, model, 1, todaysTotals, "second");
    proposed = new SideCard(services, model, 1, proposedTotals, "proposed");
    todaysGrid = new SheetPane(workspace, sheets.today, model::add);
    proposedGrid = new SheetPane(workspace, sheets.proposed, model::add);
    offerFlexitime(todaysGrid, sheets.today);
    offerFlexitime(proposedGrid, sheets.proposed);
    starters =
        new HBox(
            8,
            Controls.button(
                "propose-copy",
                TEXTS.get("proposeCopy"),
                Feather.COPY,
                sheets::proposeCopy,
                Styles.ACCENT),
            Controls.button(
                "propose-template", TEXTS.get("proposeTemplate"), Feather.LAYOUT, proposeTemplate));
    invitationText.setId("proposed-invitation");
    invitation
        .getChildren()
        .addAll(
            invitationText,
            Controls.shownWhen(starters, sheets.proposed.obstacleProperty().isEmpty()));
    invitation.getStyleClass().add("side-card");

    HBox.setHgrow(invitation, Priority.ALWAYS);
    cards.getStyleClass().add("side-cards");
    cards.setMinHeight(USE_PREF_SIZE);

    WeekCanvas week = new WeekCanvas(services, sheets, model);
    VBox.setVgrow(week, Priority.ALWAYS);
    setOrientation(Orientation.VERTICAL);
    getItems().add(new VBox(cards, new WeekLegend(services, model), week));
    Changes.on(
        this::arrange,
        model.modeProperty(),
        sheets.proposed.sheetProperty(),
        sheets.proposed.obstacleProperty());
    arrange();
  }

  public void focusGrid() {
    (model.modeProperty().get() == Mode.PROPOSED ? proposedGrid : todaysGrid).focusGrid();
  }

  private void arrange() {
    Mode mode = model.modeProperty().get();
    boolean invites = mode == Mode.PROPOSED && sheets.proposed.sheet().isEmpty();
    String obstacle = sheets.proposed.obstacleProperty().get();
    invitationText.setText(obstacle.isEmpty() ? TEXTS.get("invitation") : obstacle);
    Controls.showOnly(
        cards,
        switch (mode) {
          case GROUPS -> List.of(first, otherGroup);
          case PROPOSED -> List.of(first, invites ? invitation : proposed);
          case SCHEDULE, HOLIDAYS -> List.of(first);
        });
    Controls.showOnly(bottom, List.of(mode == Mode.PROPOSED ? proposedGrid : todaysGrid));
    if (invites && getItems().contains(bottom)) {
      divider = getDividerPositions()[0];
      getItems().remove(bottom);
    } else if (!invites && !getItems().contains(bottom)) {
      getItems().add(bottom);
      setDividerPosition(0, divider);
    }
  }

  private static void offerFlexitime(SheetPane grid, SheetEditor<IntervalSheet> editor) {
    Button button =
        Controls.button(
            "flexitime-" + editor.slot(),
            TEXTS.get("flexitime"),
            Feather.SLIDERS,
            () -> {
              editor.edit(IntervalSheet::withFlexitime);
              grid.focusGrid();
            },
            Styles.SMALL,
            Styles.FLAT);
    grid.addCommand(
        Controls.shownWhen(
            Controls.named(button, TEXTS.get("flexitime.help")),
            editor
                .sheetProperty()
                .map(sheet -> sheet.filter(IntervalSheet::lacksFlexitime).isPresent())));
  }
}
