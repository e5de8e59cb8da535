package org.shiftlens.ui;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.settings.Slot;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.form.AnalysisForm;
import org.shiftlens.ui.form.Field;
import org.shiftlens.ui.form.Form;
import org.shiftlens.ui.sources.SourceButton;
import org.shiftlens.ui.sources.SourceCard;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.workspace.Workspace;

/** The tables and the form of one analysis. */
final class Sidebar extends ScrollPane {
  private static final Texts TEXTS = Texts.of(Sidebar.class);

  /** Each field is added by a step of its own, since styling all at once would hold the window. */
  Sidebar(Workspace workspace, AnalysisKind kind, AnalysisForm fields, Executor steps) {
    Form form = new Form(workspace, slot -> new SourceButton(workspace, slot));
    form.section(TEXTS.get("tables"));
    List<Slot> slots = workspace.project().get().withActive(kind).analysis().slots();
    form.getChildren()
        .add(cards(form, slots, Objects.requireNonNullElse(fields.mainSlots(), slots)));
    int belowCards = form.getChildren().size();
    fields.fill(form);
    form.getChildren()
        .add(
            belowCards,
            new UnderstandingPanel(
                form, kind, setting -> form.unfoldTo(setting).ifPresent(this::reveal)));
    setId("sidebar");
    setContent(form);
    setFitToWidth(true);
    setHbarPolicy(ScrollBarPolicy.NEVER);
    Controls.followFocus(this);

    List<Node> parts = List.copyOf(form.getChildren());
    form.getChildren().clear();
    for (Node part : parts) {
      steps.execute(
          () -> {
            form.getChildren().add(part);
            part.applyCss();
          });
    }
  }

  /** A field that was just unfolded has no place yet. */
  private void reveal(Field field) {
    applyCss();
    layout();
    field.focus();
    Controls.scrollTo(this, field);
  }

  private static Node cards(Form form, List<Slot> slots, List<Slot> alwaysShown) {
    VBox cards = new VBox(6);
    for (Slot slot : slots) {
      SourceCard card = new SourceCard(form.workspace(), slot);
      card.managedProperty().bind(card.visibleProperty());
      form.observe(
          project ->
              card.setVisible(alwaysShown.contains(slot) || project.sources().containsKey(slot)));
      cards.getChildren().add(card);
    }
    return cards;
  }
}
