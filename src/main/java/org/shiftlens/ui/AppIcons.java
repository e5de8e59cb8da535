package org.shiftlens.ui;

import java.util.List;
import java.util.Objects;
import javafx.scene.image.Image;

/** The program's icon, read once. */
final class AppIcons {
  static final Image LARGEST = read(256);
  static final List<Image> ALL = List.of(read(32), read(64), LARGEST);

  private AppIcons() {}

  private static Image read(int size) {
    String name = "/org/shiftlens/icons/shiftlens-" + size + ".png";
    return new Image(
        Objects.requireNonNull(AppIcons.class.getResource(name), name).toExternalForm());
  }
}
