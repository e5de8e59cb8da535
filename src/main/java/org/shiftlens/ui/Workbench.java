package org.shiftlens.ui;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.settings.Slot;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.attendance.AttendanceForm;
import org.shiftlens.ui.compare.CompareForm;
import org.shiftlens.ui.form.AnalysisForm;
import org.shiftlens.ui.form.Form;
import org.shiftlens.ui.join.JoinForm;
import org.shiftlens.ui.results.ResultArea;
import org.shiftlens.ui.sources.SourceButton;
import org.shiftlens.ui.sources.SourceCard;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.timeliness.TimelinessForm;
import org.shiftlens.ui.workspace.Workspace;

/** The tables and the form of the active analysis, beside its result. */
final class Workbench extends SplitPane {
  private static final Texts TEXTS = Texts.of(Workbench.class);

  private final Workspace workspace;
  private final Map<AnalysisKind, AnalysisForm> forms = new EnumMap<>(AnalysisKind.class);
  private final Map<AnalysisKind, Node> sidebars = new EnumMap<>(AnalysisKind.class);
  private final StackPane side = new StackPane();
  private final ResultArea results;

  Workbench(Workspace workspace) {
    this.workspace = workspace;
    this.results = new ResultArea(workspace, this::formOf);
    side.setMinWidth(Screen.getPrimary().getVisualBounds().getWidth() > 1600 ? 340 : 290);
    side.setMaxWidth(560);
    setResizableWithParent(side, false);
    getItems().addAll(side, results);
    setDividerPositions(0);
    workspace.tables().observe(this::showSidebar);
  }

  ResultArea results() {
    return results;
  }

  private void showSidebar() {
    Node sidebar = sidebars.computeIfAbsent(workspace.project().get().active(), this::sidebarOf);
    if (!side.getChildren().contains(sidebar)) {
      side.getChildren().setAll(sidebar);
    }
  }

  private AnalysisForm formOf(AnalysisKind kind) {
    return forms.computeIfAbsent(
        kind,
        same ->
            switch (kind) {
              case COMPARE -> new CompareForm();
              case ATTENDANCE -> new AttendanceForm();
              case JOIN -> new JoinForm();
              case TIMELINESS -> new TimelinessForm();
            });
  }

  private Node sidebarOf(AnalysisKind kind) {
    List<Slot> slots = workspace.project().get().withActive(kind).analysis().slots();
    List<Slot> main = Objects.requireNonNullElse(formOf(kind).mainSlots(), slots);
    Form form = new Form(workspace, slot -> new SourceButton(workspace, slot));
    form.section(TEXTS.get("tables"));
    VBox cards = new VBox(6);
    for (Slot slot : slots) {
      SourceCard card = new SourceCard(workspace, slot);
      card.managedProperty().bind(card.visibleProperty());
      form.observe(
          project -> card.setVisible(main.contains(slot) || project.sources().containsKey(slot)));
      cards.getChildren().add(card);
    }
    form.getChildren().add(cards);
    formOf(kind).fill(form);
    ScrollPane scroller = new ScrollPane(form);
    scroller.setId("sidebar");
    scroller.setFitToWidth(true);
    scroller.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    Controls.followFocus(scroller);
    return scroller;
  }
}
