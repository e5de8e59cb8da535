package org.shiftlens.ui;

import javafx.animation.PauseTransition;
import javafx.geometry.Pos;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.Messages;
import org.shiftlens.ui.support.Tasks;

/** Messages in the window's corner. */
final class Toasts extends VBox implements Messages {
  private static final Texts TEXTS = Texts.of(Toasts.class);
  private static final int MOST = 3;

  Toasts() {
    setId("toasts");
    setMaxSize(460, USE_PREF_SIZE);
    setPickOnBounds(false);
    StackPane.setAlignment(this, Pos.BOTTOM_RIGHT);
  }

  @Override
  public void inform(String message) {
    Node toast = add(message, Feather.CHECK_CIRCLE, "toast-info");
    PauseTransition stay = new PauseTransition(javafx.util.Duration.seconds(7));
    stay.setOnFinished(event -> getChildren().remove(toast));
    stay.play();
  }

  @Override
  public void refuse(Refusal refusal) {
    if (refusal instanceof Tasks.Cancelled) {
      inform(refusal.getMessage());
    } else {
      add(refusal.getMessage(), Feather.ALERT_CIRCLE, "toast-error");
    }
  }

  private Node add(String message, Ikon icon, String styleClass) {
    Label text = Controls.paragraph(message, "toast-text");
    text.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(text, Priority.ALWAYS);
    HBox toast = new HBox(new FontIcon(icon), text);
    toast
        .getChildren()
        .add(
            Controls.iconButton(
                "toast-close",
                TEXTS.get("closeMessage"),
                Feather.X,
                () -> getChildren().remove(toast)));
    toast.getStyleClass().addAll("toast", styleClass);
    toast.setUserData(message);
    getChildren().removeIf(other -> message.equals(other.getUserData()));
    getChildren().add(toast);
    getChildren().remove(0, Math.max(0, getChildren().size() - MOST));
    text.notifyAccessibleAttributeChanged(AccessibleAttribute.TEXT);
    return toast;
  }
}
