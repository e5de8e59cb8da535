package org.shiftlens.ui;

import javafx.css.CssParser;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.skin.ButtonSkin;
import javafx.scene.control.skin.HyperlinkSkin;
import javafx.scene.text.Font;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.Tasks;
import org.shiftlens.ui.workspace.ProjectModel;
import org.shiftlens.ui.workspace.ResultModel;
import org.shiftlens.ui.workspace.TableStore;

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
          ProcessHandle.current().info();
          ProjectModel project = new ProjectModel();
          Tasks tasks = Tasks.immediate();
          new ResultModel(project, new TableStore(project, tasks), tasks, refusal -> {});
          project.changedProperty().not().get();
          new CssParser().parse(".a { -fx-padding: 1; }");
        });
  }

  /** While the theme is read. */
  static void afterToolkit() {
    inBackground(
        () -> {
          Font.getDefault();
          AppIcons.LARGEST.getWidth();
          new FontIcon(Feather.FOLDER).getLayoutBounds();
        });
  }

  /**
   * While the window is put together; any earlier, a control would bring in JavaFX's own theme.
   * Nodes outside a scene may be made on any thread.
   */
  static void afterTheme() {
    inBackground(
        () -> {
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
