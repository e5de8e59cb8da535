package org.shiftlens.ui;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.settings.Answer;
import org.shiftlens.settings.Slot;
import org.shiftlens.settings.Understanding;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.form.Form;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.workspace.ResultState;
import org.shiftlens.ui.workspace.Workspace;

/** Says how each table was understood, with a menu to change each line. It hides while none is. */
final class UnderstandingPanel extends TitledPane {
  private static final Texts TEXTS = Texts.of(UnderstandingPanel.class);

  /** Of a table with more lines, the rest shows when the user asks for it. */
  private static final int MOST_LINES = 8;

  private final Form form;
  private final AnalysisKind kind;
  private final Sidebar sidebar;
  private final VBox body = new VBox();
  private final Set<Slot> unabridged = EnumSet.noneOf(Slot.class);

  UnderstandingPanel(Sidebar sidebar, Form form, AnalysisKind kind) {
    this.sidebar = sidebar;
    this.form = form;
    this.kind = kind;
    setId("understanding");
    setText(TEXTS.get("understanding"));
    setAnimated(false);
    setMinWidth(0);
    setContent(body);
    getStyleClass().addAll("fold", "understanding");
    body.getStyleClass().add("readings");
    managedProperty().bind(visibleProperty());
    setVisible(false);
    form.workspace().results().stateProperty().addListener((property, old, state) -> follow());
    follow();
  }

  /** The lines stay while a changed setting is worked in, so that the form does not jump. */
  private void follow() {
    Workspace workspace = form.workspace();
    if (workspace.results().stateProperty().get() instanceof ResultState.Pending
        && workspace.project().get().sources().equals(workspace.used().chosen().sources())) {
      return;
    }
    String id = Controls.focusedIn(body).map(Node::getId).orElse(null);
    if (id != null) {
      fill();
      Optional.ofNullable(body.lookup("#" + id)).ifPresent(Node::requestFocus);
    } else {
      sidebar.keepingPlace(this::fill);
    }
  }

  private void fill() {
    body.getChildren().clear();
    form.workspace()
        .results()
        .result()
        .filter(result -> result.project().active() == kind)
        .flatMap(result -> result.outcome().understanding())
        .ifPresent(
            understanding -> understanding.slots().forEach(slot -> add(understanding, slot)));
    setVisible(!body.getChildren().isEmpty());
  }

  private void add(Understanding understanding, Slot slot) {
    List<Understanding.Line> lines = understanding.lines(slot);
    List<String> unused = understanding.unused(slot);
    if (lines.isEmpty() && unused.isEmpty()) {
      return;
    }
    VBox part = new VBox(Controls.label(slot.label(), "field-label"));
    part.setId("understanding-" + slot);
    int shown =
        unabridged.contains(slot) || lines.size() <= MOST_LINES ? lines.size() : MOST_LINES - 1;
    for (int index = 0; index < shown; index++) {
      part.getChildren().add(row(lines.get(index), idOf(slot, index)));
    }
    if (shown < lines.size()) {
      Hyperlink more = new Hyperlink(TEXTS.get("understanding.more", lines.size() - shown));
      // The line that takes its place takes the keyboard too.
      more.setId(idOf(slot, shown));
      more.setOnAction(
          event -> {
            unabridged.add(slot);
            follow();
          });
      part.getChildren().add(more);
    }
    if (!unused.isEmpty()) {
      part.getChildren()
          .add(
              Controls.paragraph(
                  TEXTS.get("understanding.unused", String.join(", ", unused)), "field-help"));
    }
    body.getChildren().add(part);
  }

  private static String idOf(Slot slot, int line) {
    return "change-" + slot + "-" + line;
  }

  private Node row(Understanding.Line line, String id) {
    HBox row = new HBox(Controls.paragraph(line.text()), Controls.spacer());
    row.getStyleClass().add("reading");
    MenuButton change = new MenuButton("", new FontIcon(Feather.EDIT_2));
    for (Answer answer : line.others()) {
      change
          .getItems()
          .add(Controls.menuItem("", answer.label(), () -> form.workspace().give(answer)));
    }
    if (form.shows(line.setting())) {
      if (!line.others().isEmpty()) {
        change.getItems().add(new SeparatorMenuItem());
      }
      change
          .getItems()
          .add(
              Controls.menuItem(
                  "",
                  TEXTS.get("understanding.setting", line.setting().label()),
                  () -> sidebar.reveal(line.setting())));
    }
    if (!change.getItems().isEmpty()) {
      change.setId(id);
      change.setMinWidth(USE_PREF_SIZE);
      change.getStyleClass().addAll(Styles.FLAT, Styles.BUTTON_ICON, Tweaks.NO_ARROW);
      row.getChildren().add(Controls.named(change, TEXTS.get("understanding.change")));
      change.setAccessibleHelp(line.text());
    }
    return row;
  }
}
