package org.shiftlens.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.ScrollEvent;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.shiftlens.ui.MainWindow;
import org.shiftlens.ui.grid.GridModel;
import org.shiftlens.ui.grid.GridView;
import org.shiftlens.ui.projects.Preferences;
import org.shiftlens.ui.support.FilePicker;
import org.shiftlens.ui.workspace.ResultState;
import org.shiftlens.ui.workspace.Workspace;

/** The real window, which prints a {@link Step} for each thing that is done to it. */
final class TimedWindow {
  private static final int FRAMES = 80;
  private static final int FRAMES_ONE_WAY = 20;

  private final Stage stage = new Stage();
  final MainWindow main = new MainWindow(stage, new SaveHere(), Preferences.ofUser());
  private final Workspace workspace = main.workspace();
  private final Pulses pulses = new Pulses(stage.getScene());
  private final HoldWatch holds = new HoldWatch();
  private final Map<String, Node> found = new HashMap<>();

  private TimedWindow() {
    stage.show();
  }

  /** Starts JavaFX. The caller stays on its own thread, and actions run on JavaFX's. */
  static TimedWindow open() throws Exception {
    TimedWindow window = CompletableFuture.supplyAsync(TimedWindow::new, Platform::startup).join();
    window.pulses.skip(5);
    window.report(
        "Get ready for a first project",
        false,
        () -> window.pulses.time(window.main::rehearse, () -> !window.isBusy()).elapsed());
    return window;
  }

  void step(String name, Runnable action) {
    step(name, action, this::rowsVisible);
  }

  void step(String name, Runnable action, BooleanSupplier visible) {
    report(name, true, () -> pulses.time(action, visible).elapsed());
  }

  /** Timed until the file is there. */
  void save(String name, String extension, Runnable action) {
    report(
        name,
        false,
        () -> {
          Files.deleteIfExists(savedAs(extension));
          double millis = pulses.time(action, () -> !isBusy()).elapsed();
          if (!Files.exists(savedAs(extension))) {
            throw new IOException("no file was written");
          }
          return millis;
        });
  }

  /** The gesture comes once a frame, and is told which way to go: 1 or -1. */
  void frames(String name, IntConsumer gesture) {
    report(
        name,
        false,
        () -> {
          double[] work = new double[FRAMES];
          for (int frame = 0; frame < FRAMES; frame++) {
            int way = frame / FRAMES_ONE_WAY % 2 == 0 ? 1 : -1;
            work[frame] = pulses.time(() -> gesture.accept(way), () -> true).work();
          }
          Arrays.sort(work);
          return work[FRAMES * 95 / 100 - 1];
        });
  }

  GridModel grid() {
    return ((GridView) find("#result-grid").getParent()).model();
  }

  /** Once a step, since the search takes a millisecond that is no part of a frame's work. */
  Node find(String selector) {

    return Objects.requireNonNull(
        found.computeIfAbsent(selector, stage.getScene()::lookup), selector);
  }

  /** Presses the default button of the dialog that shows. */
  void confirmDialog() {
    Window.getWindows().stream()
        .filter(shown -> !shown.equals(stage))
        .flatMap(dialog -> dialog.getScene().getRoot().lookupAll(".button").stream())
        .map(Button.class::cast)
        .filter(Button::isDefaultButton)
        .findFirst()
        .orElseThrow()
        .fire();
  }

  void scrollGrid(double pixels) {
    ((VirtualFlow<?>) find("#result-grid").lookup(".virtual-flow")).scrollPixels(pixels);
  }

  void press(String selector, KeyCode key, boolean control) {
    find(selector)
        .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, control, false, false));
  }

  void wheelOnTimeline(double along, double down, boolean control) {
    Node canvas = find("#timeline-canvas");
    Point2D at = canvas.localToScene(500, 150);
    canvas.fireEvent(
        new ScrollEvent(
            ScrollEvent.SCROLL,
            at.getX(),
            at.getY(),
            0,
            0,
            false,
            control,
            false,
            false,
            false,
            false,
            along,
            down,
            along,
            down,
            ScrollEvent.HorizontalTextScrollUnits.NONE,
            0,
            ScrollEvent.VerticalTextScrollUnits.NONE,
            0,
            0,
            null));
  }

  private void report(String name, boolean withEnd, Callable<Double> measurement) {
    Step step;
    try {
      found.clear();
      holds.take();
      long start = System.nanoTime();
      double millis = measurement.call();
      pulses.time(() -> {}, () -> !isBusy());
      double settled = withEnd ? (System.nanoTime() - start) / 1e6 : Double.NaN;
      // Drawing the last frames belongs to this step's holds, not to the next one's.
      pulses.skip(5);
      HoldWatch.Hold hold = holds.take();
      step = new Step(name, millis, settled, hold.millis(), hold.note());
    } catch (Exception e) {
      step = Step.failed(name, e);
    }
    Markdown.line(step.toLine());
  }

  private static Path savedAs(String extension) {
    return Path.of("out." + extension).toAbsolutePath();
  }

  boolean isBusy() {
    return !workspace.services().tasks().isIdle();
  }

  private boolean rowsVisible() {
    ResultState state = workspace.results().stateProperty().get();
    if (state instanceof ResultState.Refused refused && !isBusy()) {
      throw refused.refusal();
    }
    return state instanceof ResultState.Done done
        && grid().view().table() == done.result().outcome().table()
        && grid().view().query().equals(grid().queryProperty().get());
  }

  /** Answers each file dialog at once. */
  private static final class SaveHere implements FilePicker {
    @Override
    public List<Path> open(String title, FileKind kind, boolean several) {
      return List.of();
    }

    @Override
    public Optional<Path> folder(String title) {
      return Optional.empty();
    }

    @Override
    public Optional<Path> save(String title, String suggestedName, FileKind kind) {
      return Optional.of(savedAs(kind.extensions().get(0)));
    }
  }
}
