package org.shiftlens.ui.form;

import atlantafx.base.theme.Styles;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.shiftlens.project.Project;
import org.shiftlens.settings.Answer;
import org.shiftlens.settings.Setting;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.Slot;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.workspace.ResultModel;
import org.shiftlens.ui.workspace.ResultState;
import org.shiftlens.ui.workspace.Workspace;

/** A setting's label, control and help, with what is wrong with it beneath. */
public final class Field extends VBox {
  private final Setting setting;
  private final Node control;
  private final Workspace workspace;
  private final Label help;
  private final Label issue = Controls.paragraph("", "field-issue");
  private final VBox answers = new VBox();
  private String typingError = "";
  private Predicate<Project> shown = project -> true;

  Field(Setting setting, Node control, Workspace workspace) {
    this.setting = setting;
    this.control = control;
    this.workspace = workspace;
    this.help = Controls.paragraph(setting.help(), "field-help");
    getStyleClass().add("field");
    control.setId(idOf(setting));
    control.setAccessibleText(setting.label());
    control.setAccessibleHelp(setting.help());
    issue.setId(idOf(setting) + "-issue");
    if (control instanceof Region region) {
      region.setMaxWidth(Double.MAX_VALUE);
    }
    if (control instanceof ComboBox<?> box) {
      // It fills the form's width, so it need not lay out every entry to find its own.
      box.getProperties().put("comboBoxRowsToMeasureWidth", 1);
    }
    if (!(control instanceof CheckBox)) {
      Label label = Controls.paragraph(setting.label(), "field-label");
      label.setLabelFor(control);
      getChildren().add(label);
    }
    getChildren()
        .addAll(
            control,
            Controls.unlessEmpty(issue),
            Controls.shownWhen(answers, Bindings.isNotEmpty(answers.getChildren())),
            help);
    workspace.results().stateProperty().addListener((property, old, state) -> showIssue());
    showIssue();
  }

  /** The node id of a setting's control, such as {@code RecordField-FROM}. */
  public static String idOf(Setting setting) {
    return setting.getClass().getSimpleName() + "-" + setting;
  }

  /** It shows while all its conditions hold. */
  public Field shownWhen(Predicate<Project> condition) {
    if (!managedProperty().isBound()) {
      managedProperty().bind(visibleProperty());
      workspace.observe(this::showIfDue);
    }
    shown = shown.and(condition);
    showIfDue();
    return this;
  }

  public void showIfDue() {
    setVisible(shown.test(workspace.project().get()));
  }

  public Field enabledWhen(Predicate<Project> condition) {
    workspace
        .tables()
        .observe(() -> control.setDisable(!condition.test(workspace.project().get())));
    return this;
  }

  Setting setting() {
    return setting;
  }

  /** Gives the keyboard to the control, or to the first of those that it is made of. */
  public void focus() {
    (control instanceof Control
            ? Optional.of(control)
            : control.lookupAll("*").stream()
                .filter(part -> part.isFocusTraversable() && part.isVisible())
                .min(
                    Comparator.comparingDouble((Node part) -> part.localToScene(0, 0).getY())
                        .thenComparingDouble(part -> part.localToScene(0, 0).getX())))
        .ifPresent(Node::requestFocus);
  }

  public void setHelp(String text) {
    help.setText(text);
  }

  /** Says why what was typed is not taken; empty takes that back. */
  public void setTypingError(String message) {
    typingError = message;
    showIssue();
  }

  /** Empty while there is nothing to say. */
  ObservableValue<String> issueProperty() {
    return issue.textProperty();
  }

  private void showIssue() {
    ResultModel results = workspace.results();
    if (results.state() instanceof ResultState.Pending && typingError.isEmpty()) {
      return;
    }
    // A table that was never opened is a next step, not a mistake.
    boolean untouched = setting instanceof Slot slot && !workspace.has(slot);
    String error = !typingError.isEmpty() ? typingError : messageIn(results.errors());
    boolean asked = typingError.isEmpty() && results.state().question().isPresent();
    boolean wrong = !error.isEmpty() && !untouched && !asked;
    answers
        .getChildren()
        .setAll(
            results.advice().stream()
                .filter(advice -> advice.setting().equals(setting))
                .flatMap(advice -> advice.answers().stream())
                .map(this::link)
                .toList());
    issue.setText(error.isEmpty() ? messageIn(results.advice()) : error);
    issue.pseudoClassStateChanged(Styles.STATE_DANGER, wrong);
    control.pseudoClassStateChanged(Styles.STATE_DANGER, wrong);
  }

  private Node link(Answer answer) {
    return Controls.wrapping(Controls.link("", answer.label(), () -> workspace.give(answer)));
  }

  private String messageIn(List<SettingIssue> issues) {
    return issues.stream()
        .filter(found -> found.setting().equals(setting))
        .map(SettingIssue::message)
        .collect(Collectors.joining(" "));
  }
}
