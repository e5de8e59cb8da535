package org.shiftlens.ui.support;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.shiftlens.text.Texts;

/** A dialog of the main window whose buttons each have an action, which runs once it has closed. */
public final class Prompt extends Dialog<ButtonType> {
  private final Map<ButtonType, Runnable> actions = new HashMap<>();

  public Prompt(String title, Node content) {
    setTitle(title);
    getDialogPane().setContent(content);
    Window.getWindows().stream()
        .filter(Stage.class::isInstance)
        .findFirst()
        .ifPresent(this::initOwner);
    setOnHidden(
        event -> Optional.ofNullable(getResult()).map(actions::get).ifPresent(Platform::runLater));
  }

  /** Of a text, with controls beneath. */
  public Prompt(String title, String text, Node... controls) {
    this(title, body(text, controls));
  }

  /** A text, with controls beneath, at a width that reads well. */
  public static VBox body(String text, Node... controls) {
    VBox body = new VBox(12, Controls.paragraph(text));
    body.getChildren().addAll(controls);
    body.setPrefWidth(440);
    return body;
  }

  /** Adds a button; its kind decides where it stands, and whether Enter or Escape presses it. */
  public Button offer(String text, ButtonData kind, Runnable action) {
    ButtonType type = new ButtonType(text, kind);
    actions.put(type, action);
    getDialogPane().getButtonTypes().add(type);
    return (Button) getDialogPane().lookupButton(type);
  }

  /** Adds the button that Enter presses. */
  public Button confirm(String text, Runnable action) {
    return offer(text, ButtonData.OK_DONE, action);
  }

  /** Shows it without waiting, with Cancel unless it has such a button. */
  public void ask() {
    if (actions.keySet().stream().noneMatch(type -> type.getButtonData().isCancelButton())) {
      offer(Texts.of(Prompt.class).get("cancel"), ButtonData.CANCEL_CLOSE, () -> {});
    }
    show();
  }

  /** Shows it with one more button, which Enter presses. */
  public void ask(String confirmation, Runnable action) {
    confirm(confirmation, action);
    ask();
  }
}
