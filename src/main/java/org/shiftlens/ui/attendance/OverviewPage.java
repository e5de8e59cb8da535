package org.shiftlens.ui.attendance;

import atlantafx.base.theme.Styles;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.shiftlens.attendance.totals.Mark;
import org.shiftlens.attendance.totals.Overview;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.Changes;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.Services;
import org.shiftlens.ui.support.Swatches;
import org.shiftlens.ui.workspace.Follower;
import org.shiftlens.ui.workspace.Workspace;

/** The overview tab: a calendar of everybody under a chart, with its legend and filters. */
final class OverviewPage extends StackPane {
  private static final Texts TEXTS = Texts.of(OverviewPage.class);

  /** What the user has narrowed it to; read in the background. */
  private record Filter(String search, boolean onlyWithFindings) {
    boolean narrows() {
      return onlyWithFindings || !search.isBlank();
    }
  }

  private volatile Filter filter = new Filter("", false);

  OverviewPage(Workspace workspace) {
    CalendarView calendar = new CalendarView(workspace);
    TextField search =
        Controls.named(Controls.textField("overview-search"), TEXTS.get("overview.search"));
    search.setPromptText(TEXTS.get("overview.search"));
    search.getStyleClass().addAll(Styles.SMALL, "search");
    CheckBox onlyWithFindings = new CheckBox(TEXTS.get("overview.onlyFindings"));
    onlyWithFindings.setId("overview-only-findings");
    onlyWithFindings.setMinWidth(USE_PREF_SIZE);
    Label story = Controls.label("", Styles.TEXT_MUTED);
    story.setId("overview-story");
    story.textProperty().bind(calendar.storyProperty());
    HBox bar = new HBox(story, Controls.spacer(), onlyWithFindings, search);
    bar.getStyleClass().add("grid-bar");
    HBox.setMargin(onlyWithFindings, new Insets(0, 10, 0, 10));
    OverviewExport export = new OverviewExport(workspace);
    Follower<Overview> page =
        new Follower<>(
            workspace,
            new BorderPane(
                calendar, new VBox(bar, export), null, legend(workspace.services()), null),
            (outcome, progress) ->
                Overview.of(
                    outcome.listings(), filter.search(), filter.onlyWithFindings(), progress),
            shown -> {
              calendar.show(shown.orElse(null));
              export.show(filter.narrows() ? shown.orElse(null) : null);
            });
    Runnable narrow =
        () -> {
          filter = new Filter(search.getText(), onlyWithFindings.isSelected());
          page.follow();
        };
    Changes.on(narrow, search.textProperty(), onlyWithFindings.selectedProperty());
    getChildren().add(page);
  }

  private static Node legend(Services services) {
    FlowPane legend = new FlowPane(14, 4);
    legend.getStyleClass().add("totals");
    legend.setPadding(new Insets(2, 12, 8, 12));
    for (Mark mark : Mark.values()) {
      Label label =
          Controls.label(
              mark.sign().isEmpty()
                  ? mark.label()
                  : TEXTS.get("overview.mark", mark.label(), mark.sign()),
              Styles.TEXT_MUTED);
      label.setGraphic(Swatches.of(theme -> CalendarPainter.inkOf(mark, theme), services.theme()));
      legend.getChildren().add(label);
    }
    legend.getChildren().add(Controls.label(TEXTS.get("overview.corrected"), Styles.TEXT_MUTED));
    return legend;
  }
}
