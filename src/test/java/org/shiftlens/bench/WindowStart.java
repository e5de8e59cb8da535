package org.shiftlens.bench;

import java.util.List;
import java.util.concurrent.locks.LockSupport;
import javafx.animation.AnimationTimer;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.shiftlens.Main;

/** Starts Shiftlens, or a window with one label, and ends the process once it has drawn a frame. */
public final class WindowStart {
  private WindowStart() {}

  static Child of(String window) {
    return Child.main(new Company(0), WindowStart.class, window).packaged();
  }

  static void printTable() {
    Markdown.table("Start to a usable window", List.of("Shiftlens", "Bare JavaFX"));
    for (String window : List.of("shiftlens", "bare")) {
      Markdown.cell(Markdown.attempt(() -> Markdown.figure(of(window).median(3).seconds(), " s")));
    }
    Markdown.row(List.of());
  }

  public static void main(String[] arguments) {
    Thread watcher = new Thread(WindowStart::awaitToolkit);
    watcher.setDaemon(true);
    watcher.start();
    if (arguments[0].equals("bare")) {
      Application.launch(Bare.class);
    } else {
      Main.main(new String[0]);
    }
  }

  private static void awaitToolkit() {
    while (true) {
      try {
        Platform.runLater(() -> new Ending().start());
        return;
      } catch (IllegalStateException notStartedYet) {
        LockSupport.parkNanos(50_000_000);
      }
    }
  }

  /** The first pulse lays the window out, and the second waits until that is drawn. */
  private static final class Ending extends AnimationTimer {
    private int pulses;

    @Override
    public void handle(long now) {
      if (!Window.getWindows().isEmpty() && ++pulses > 2) {
        Runtime.getRuntime().halt(0);
      }
    }
  }

  /** The least that a JavaFX program with controls shows. */
  public static final class Bare extends Application {
    @Override
    public void start(Stage stage) {
      stage.setScene(new Scene(new Label("Bare"), 1280, 800));
      stage.show();
    }
  }
}
