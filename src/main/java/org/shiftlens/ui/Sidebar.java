package org.shiftlens.ui;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.settings.Setting;
import org.shiftlens.settings.Slot;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.form.AnalysisForm;
import org.shiftlens.ui.form.Form;
import org.shiftlens.ui.sources.SourceButton;
import org.shiftlens.ui.sources.SourceCard;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.workspace.Focus;
import org.shiftlens.ui.workspace.Workspace;

/** The tables and the form of one analysis. */
final class Sidebar extends ScrollPane implements Focus.Settings {
  private static final Texts TEXTS = Texts.of(Sidebar.class);

  private final Form form;

  /** Each field is added by a step of its own, since styling all at once would hold the window. */
  Sidebar(Workspace workspace, AnalysisKind kind, AnalysisForm fields, Executor steps) {
    form = new Form(workspace, slot -> new SourceButton(workspace, slot));
    form.section(TEXTS.get("tables"));
    List<Slot> slots = workspace.project().get().withActive(kind).analysis().slots();
    form.getChildren()
        .add(cards(form, slots, Objects.requireNonNullElse(fields.mainSlots(), slots)));
    int belowCards = form.getChildren().size();
    fields.fill(form);
    form.getChildren().add(belowCards, new UnderstandingPanel(this, form, kind));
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

  @Override
  public boolean has(Setting setting) {
    return form.shows(setting);
  }

  @Override
  public void reveal(Setting setting) {
    form.unfoldTo(setting)
        .ifPresent(
            field -> {
              // A field that was just unfolded has no place yet.
              applyCss();
              layout();
              field.focus();
              Controls.scrollTo(this, field);
            });
  }

  @Override
  public boolean isInUse() {
    return Controls.focusedIn(form).isPresent();
  }

  /** Makes a change of heights without moving the control in use from under the user's hand. */
  void keepingPlace(Runnable change) {
    Node inUse = Controls.focusedIn(form).orElse(null);
    if (inUse == null) {
      change.run();
      return;
    }
    double before = inUse.localToScene(0, 0).getY();
    change.run();
    applyCss();
    layout();
    double range = form.getHeight() - getViewportBounds().getHeight();
    if (range > 0) {
      setVvalue(
          Math.max(
              0, Math.min(1, getVvalue() + (inUse.localToScene(0, 0).getY() - before) / range)));
    }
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
