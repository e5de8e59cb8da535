package org.shiftlens.ui.support;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.shiftlens.text.Texts;

/** Makes dialogs that look like the window they belong to. */
public final class Dialogs {
  private static final Texts TEXTS = Texts.of(Dialogs.class);

  private Dialogs() {}

  /** A dialog with the given buttons and Cancel, owned by the main window. */
  public static Dialog<ButtonType> of(String title, Node content, ButtonType... buttons) {
    Dialog<ButtonType> dialog = new Dialog<>();
    dialog.setTitle(title);
    dialog.getDialogPane().setContent(content);
    dialog.getDialogPane().getButtonTypes().addAll(buttons);
    if (Stream.of(buttons).noneMatch(button -> button.getButtonData().isCancelButton())) {
      dialog
          .getDialogPane()
          .getButtonTypes()
          .add(new ButtonType(TEXTS.get("cancel"), ButtonBar.ButtonData.CANCEL_CLOSE));
    }
    Window.getWindows().stream()
        .filter(Stage.class::isInstance)
        .findFirst()
        .ifPresent(dialog::initOwner);
    return dialog;
  }

  public static ButtonType confirming(String text) {
    return new ButtonType(text, ButtonBar.ButtonData.OK_DONE);
  }

  /** Shows the dialog without waiting, and runs the action if it is closed with that button. */
  public static void show(Dialog<ButtonType> dialog, ButtonType confirm, Runnable action) {
    show(dialog, Map.of(confirm, action));
  }

  /** Shows the dialog without waiting, and runs the action of the button that closes it. */
  public static void show(Dialog<ButtonType> dialog, Map<ButtonType, Runnable> actions) {
    dialog.setOnHidden(
        event ->
            Optional.ofNullable(dialog.getResult())
                .map(actions::get)
                .ifPresent(Platform::runLater));
    dialog.show();
  }

  /** A text, with controls beneath, at a width that reads well. */
  public static VBox body(String text, Node... controls) {
    VBox body = new VBox(12, Controls.paragraph(text));
    body.getChildren().addAll(controls);
    body.setPrefWidth(440);
    return body;
  }
}
