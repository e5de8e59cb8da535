package org.shiftlens.ui;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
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
  private @Nullable Understanding latest;
  private List<String> wording = List.of();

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
    if (workspace.results().state() instanceof ResultState.Pending
        && workspace.project().get().sources().equals(workspace.used().chosen().sources())) {
      return;
    }
    latest =
        workspace
            .results()
            .result()
            .filter(result -> result.project().active() == kind)
            .flatMap(result -> result.outcome().understanding())
            .orElse(null);
    List<String> next = latest == null ? List.of() : wordingOf(latest);
    if (!next.equals(wording)) {
      wording = next;
      rebuild();
    }
  }

  /** Most changes, such as a correction, leave all of it as it is. */
  private static List<String> wordingOf(Understanding understanding) {
    List<String> words = new ArrayList<>();
    for (Slot slot : understanding.slots()) {
      words.add(slot.name() + understanding.unused(slot));
      understanding
          .lines(slot)
          .forEach(
              line ->
                  words.add(
                      line.text()
                          + line.setting().label()
                          + line.others().stream().map(Answer::label).toList()));
    }
    return words;
  }

  private void rebuild() {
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
    Understanding understanding = latest;
    if (understanding != null) {
      understanding.slots().forEach(slot -> add(understanding, slot));
    }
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
      part.getChildren().add(row(slot, index));
    }
    if (shown < lines.size()) {
      Hyperlink more = new Hyperlink(TEXTS.get("understanding.more", lines.size() - shown));
      // The line that takes its place takes the keyboard too.
      more.setId(idOf(slot, shown));
      more.setOnAction(
          event -> {
            unabridged.add(slot);
            rebuild();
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

  /** As the latest result has it, for a row outlasts the result that it was made from. */
  private Understanding.Line line(Slot slot, int index) {
    return Objects.requireNonNull(latest).lines(slot).get(index);
  }

  private Node row(Slot slot, int index) {
    Understanding.Line line = line(slot, index);
    HBox row = new HBox(Controls.paragraph(line.text()), Controls.spacer());
    row.getStyleClass().add("reading");
    MenuButton change = new MenuButton("", new FontIcon(Feather.EDIT_2));
    IntStream.range(0, line.others().size())
        .forEach(
            other ->
                change
                    .getItems()
                    .add(
                        Controls.menuItem(
                            "",
                            line.others().get(other).label(),
                            () -> form.workspace().give(line(slot, index).others().get(other)))));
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
      change.setId(idOf(slot, index));
      change.setMinWidth(USE_PREF_SIZE);
      change.getStyleClass().addAll(Styles.FLAT, Styles.BUTTON_ICON, Tweaks.NO_ARROW);
      row.getChildren().add(Controls.named(change, TEXTS.get("understanding.change")));
      change.setAccessibleHelp(line.text());
    }
    return row;
  }
}
