package org.shiftlens.ui.support;

import java.util.Map;
import java.util.Objects;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;

/** The text on the system's clipboard. */
public final class ClipboardText {
  private ClipboardText() {}

  /** Empty if it holds none. */
  public static String get() {
    return Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
  }

  public static void set(String text) {
    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
  }
}
