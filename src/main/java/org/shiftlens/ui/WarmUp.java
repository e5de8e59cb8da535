package org.shiftlens.ui;

import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.skin.ButtonSkin;
import javafx.scene.control.skin.HyperlinkSkin;
import javafx.scene.text.Font;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.shiftlens.project.Project;
import org.shiftlens.text.Texts;

/**
 * Does once, on another core, what is slow only the first time: starting is mostly the loading of
 * classes. Whatever it makes is thrown away.
 */
final class WarmUp {
  private WarmUp() {}

  /** While the toolkit starts. */
  static void beforeToolkit() {
    inBackground(
        () -> {
          Texts.of(WarmUp.class).get("status.rows", 0);
          Project.empty().analysis();
          ProcessHandle.current().info();
        });
  }

  /** While the window is put together. Nodes outside a scene may be made on any thread. */
  static void afterToolkit() {
    inBackground(
        () -> {
          Font.getDefault();
          new FontIcon(Feather.FOLDER).getLayoutBounds();
          new javafx.css.CssParser().parse(".a { -fx-padding: 1; }");
          new ButtonSkin(new Button());
          new HyperlinkSkin(new Hyperlink());
        });
  }

  private static void inBackground(Runnable work) {
    Thread thread = new Thread(work, "shiftlens-warm-up");
    thread.setDaemon(true);
    thread.start();
  }
}
