package org.shiftlens.ui;

import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import org.shiftlens.ui.projects.Preferences;

/** Remembers where the window was, and puts it there again if that is still on a screen. */
final class WindowPlace {
  private static final double USUAL_WIDTH = 1500;
  private static final double USUAL_HEIGHT = 940;

  private WindowPlace() {}

  static void restore(Stage stage, Preferences preferences) {
    Rectangle2D screen = Screen.getPrimary().getVisualBounds();
    double width = Math.min(screen.getWidth(), USUAL_WIDTH);
    double height = Math.min(screen.getHeight(), USUAL_HEIGHT);
    Rectangle2D usual =
        new Rectangle2D(
            screen.getMinX() + (screen.getWidth() - width) / 2,
            screen.getMinY() + (screen.getHeight() - height) / 2,
            width,
            height);
    Rectangle2D last =
        new Rectangle2D(
            preferences.number("window.x", usual.getMinX()),
            preferences.number("window.y", usual.getMinY()),
            Math.max(1, preferences.number("window.width", width)),
            Math.max(1, preferences.number("window.height", height)));
    // Its title bar must be within reach.
    Rectangle2D place =
        Screen.getScreensForRectangle(
                    last.getMinX() + last.getWidth() / 2, last.getMinY() + 10, 1, 1)
                .isEmpty()
            ? usual
            : last;
    stage.setX(place.getMinX());
    stage.setY(place.getMinY());
    // Under some Linux window managers, JavaFX loses a size that is set before the window shows.
    stage.setOnShown(
        event -> {
          stage.setMinWidth(Math.min(1100, width));
          stage.setMinHeight(Math.min(600, height));
          stage.setWidth(place.getWidth());
          stage.setHeight(place.getHeight());
          stage.setMaximized(preferences.flag("window.maximized"));
        });
  }

  static void remember(Stage stage, Preferences preferences) {
    preferences.set("window.maximized", stage.isMaximized());
    if (!stage.isMaximized() && !stage.isIconified()) {
      preferences.set("window.x", stage.getX());
      preferences.set("window.y", stage.getY());
      preferences.set("window.width", stage.getWidth());
      preferences.set("window.height", stage.getHeight());
    }
  }
}
