package org.shiftlens.bench;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Scene;

/** Does something on the JavaFX thread, and times it to the end of a pulse's layout. */
final class Pulses extends AnimationTimer {
  private static final int MOST_SECONDS = 180;

  /**
   * Both in milliseconds.
   *
   * @param elapsed from the action to the awaited layout
   * @param work in the action, and in that pulse's timers, styles and layout
   */
  record Timing(double elapsed, double work) {}

  private long pulseStart;
  private Runnable afterLayout = () -> {};

  /**
   * On the JavaFX thread. Started before the scene's own timers, this one runs first in a pulse.
   */
  Pulses(Scene scene) {
    scene.addPostLayoutPulseListener(() -> afterLayout.run());
    start();
  }

  @Override
  public void handle(long now) {
    pulseStart = System.nanoTime();
  }

  /**
   * From another thread: runs the action, and waits for a layout after which the condition holds.
   */
  Timing time(Runnable action, BooleanSupplier done) throws Exception {
    CompletableFuture<Timing> timing = new CompletableFuture<>();
    Platform.runLater(
        () -> {
          Thread.currentThread()
              .setUncaughtExceptionHandler((thread, e) -> timing.completeExceptionally(e));
          long start = System.nanoTime();
          action.run();
          long acting = System.nanoTime() - start;
          afterLayout =
              () -> {
                long now = System.nanoTime();
                try {
                  if (!timing.isDone() && done.getAsBoolean()) {
                    timing.complete(
                        new Timing((now - start) / 1e6, (acting + now - pulseStart) / 1e6));
                  }
                } catch (RuntimeException e) {
                  timing.completeExceptionally(e);
                }
              };
        });
    return timing.get(MOST_SECONDS, TimeUnit.SECONDS);
  }

  void skip(int pulses) throws Exception {
    for (int pulse = 0; pulse < pulses; pulse++) {
      time(() -> {}, () -> true);
    }
  }
}
