package org.shiftlens.ui;

import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import org.shiftlens.text.Texts;

/** A menu's keys, named as the keyboard of the window's language names them. */
final class Shortcut extends KeyCombination {
  private static final Texts TEXTS = Texts.of(Shortcut.class);

  private final KeyCombination keys;

  private Shortcut(KeyCombination keys) {
    super(keys.getShift(), keys.getControl(), keys.getAlt(), keys.getMeta(), keys.getShortcut());
    this.keys = keys;
  }

  /**
   * Null for an empty name. The menu bar of macOS takes only JavaFX's own kinds, and shows signs.
   */
  static @Nullable KeyCombination named(String name) {
    if (name.isEmpty()) {
      return null;
    }
    return MacFinder.IS_PRESENT ? valueOf(name) : new Shortcut(valueOf(name));
  }

  @Override
  public boolean match(KeyEvent event) {
    return keys.match(event);
  }

  @Override
  public String getName() {
    return keys.getName();
  }

  @Override
  public String getDisplayText() {
    return getName()
        .replace("Shift+Shortcut", "Shortcut+Shift")
        .replace("Shortcut", TEXTS.get("key.control"))
        .replace("Shift", TEXTS.get("key.shift"));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Shortcut shortcut && keys.equals(shortcut.keys);
  }

  @Override
  public int hashCode() {
    return keys.hashCode();
  }
}
