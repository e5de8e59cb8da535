package org.shiftlens.ui.support;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Executor;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;

/**
 * Runs steps in turn on the JavaFX thread, a few after each frame, so that long work on nodes
 * leaves the window time to draw and to answer.
 */
final class FrameSteps implements Executor {
  private static final long NANOS_PER_FRAME = 12_000_000;

  private final Queue<Runnable> steps = new ArrayDeque<>();
  private final AnimationTimer nextFrame =
      new AnimationTimer() {
        @Override
        public void handle(long now) {
          stop();
          // Timers run before a frame's layout, and this after it.
          Platform.runLater(FrameSteps.this::runSome);
        }
      };

  @Override
  public void execute(Runnable step) {
    steps.add(step);
    nextFrame.start();
  }

  private void runSome() {
    long start = System.nanoTime();
    nextFrame.stop();
    try {
      // A step that these add waits for the next frame, so that it finds their nodes laid out.
      for (int left = steps.size();
          left > 0 && !steps.isEmpty() && System.nanoTime() - start < NANOS_PER_FRAME;
          left--) {
        steps.remove().run();
      }
    } finally {
      if (!steps.isEmpty()) {
        nextFrame.start();
      }
    }
  }
}
