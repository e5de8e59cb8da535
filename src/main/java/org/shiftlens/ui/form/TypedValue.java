package org.shiftlens.ui.form;

import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.TextField;
import org.shiftlens.settings.Lens;
import org.shiftlens.settings.Value;
import org.shiftlens.text.Refusal;
import org.shiftlens.ui.workspace.Workspace;

/** Ties a text field to a setting. Text that does not parse leaves the setting as it was. */
public final class TypedValue {
  private static final javafx.util.Duration PAUSE = javafx.util.Duration.millis(400);

  private TypedValue() {}

  /** Tells {@code error} why the text is not taken, or an empty text once it is. */
  public static <T> void tie(
      Workspace workspace,
      Lens<T> lens,
      TextField input,
      Value.Typed<T> type,
      Consumer<String> error) {
    ObjectProperty<T> value = new SimpleObjectProperty<>();
    BooleanProperty taking = new SimpleBooleanProperty();
    PauseTransition pause = new PauseTransition(PAUSE);
    BooleanProperty typed = new SimpleBooleanProperty();
    Runnable take =
        () -> {
          if (!typed.get()) {
            return;
          }
          pause.stop();
          typed.set(false);
          taking.set(true);
          try {
            value.set(type.parser().parse(input.getText()));
            error.accept("");
          } catch (Refusal refusal) {
            error.accept(refusal.getMessage());
          } finally {
            taking.set(false);
          }
        };
    value.addListener(
        (property, old, shown) -> {
          if (!taking.get()) {
            input.setText(shown == null ? "" : type.spell(shown));
            typed.set(false);
            error.accept("");
          }
        });
    Bond.tie(workspace, lens, value);
    pause.setOnFinished(event -> take.run());
    input
        .textProperty()
        .addListener(
            (property, old, text) -> {
              typed.set(true);
              pause.playFromStart();
            });
    input.setOnAction(event -> take.run());
    input.focusedProperty().addListener((property, was, focused) -> take.run());
  }
}
