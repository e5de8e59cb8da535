package org.shiftlens.ui.support;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import org.jspecify.annotations.Nullable;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.work.Failures;
import org.shiftlens.work.Progress;

/** Runs slow work off the JavaFX thread, and tells the status bar about it. Use on that thread. */
public final class Tasks {
  private final Executor background;
  private final Executor foreground;
  private final Executor betweenFrames;
  private final List<Job> running = new ArrayList<>();
  private final ReadOnlyStringWrapper title = new ReadOnlyStringWrapper("");
  private final ReadOnlyDoubleWrapper progress = new ReadOnlyDoubleWrapper();
  private final ReadOnlyBooleanWrapper busy = new ReadOnlyBooleanWrapper();

  private int waitingSteps;

  private Tasks(Executor background, Executor foreground, Executor betweenFrames) {
    this.betweenFrames = betweenFrames;
    this.background = background;
    this.foreground = foreground;
  }

  public static Tasks inBackground() {
    ThreadFactory daemons =
        work -> {
          Thread thread = new Thread(work, "shiftlens-work");
          thread.setDaemon(true);
          return thread;
        };
    return new Tasks(Executors.newCachedThreadPool(daemons), Platform::runLater, new FrameSteps());
  }

  /** Does all work at once on the calling thread, for models that are tested without a window. */
  public static Tasks immediate() {
    return new Tasks(Runnable::run, Runnable::run, Runnable::run);
  }

  /** A line of work in which only the latest job counts. */
  public Worker newWorker() {
    return new Worker();
  }

  /** For housekeeping that the user need not know of, nor wait for. */
  public <T> void quietly(Supplier<T> work, Consumer<T> done) {
    background.execute(
        () -> {
          T result = work.get();
          foreground.execute(() -> done.accept(result));
        });
  }

  /** For work that needs the JavaFX thread: runs a short step after the next frame, in its turn. */
  public void afterFrame(Runnable step) {
    waitingSteps++;
    betweenFrames.execute(
        () -> {
          waitingSteps--;
          step.run();
        });
  }

  /** Later still: a frame is drawn on another thread, which the next frame waits for. */
  public void afterDrawing(Runnable step) {
    afterFrame(() -> afterFrame(step));
  }

  /** Whether no job is running and no step is waiting. */
  public boolean isIdle() {
    return running.isEmpty() && waitingSteps == 0;
  }

  public ReadOnlyBooleanProperty busyProperty() {
    return busy.getReadOnlyProperty();
  }

  public ReadOnlyStringProperty titleProperty() {
    return title.getReadOnlyProperty();
  }

  public ReadOnlyDoubleProperty progressProperty() {
    return progress.getReadOnlyProperty();
  }

  /** Cancels all work; each job's failure handler gets a {@link Cancelled}. */
  public void cancelAll() {
    for (Job job : List.copyOf(running)) {
      job.finish(() -> job.failed.accept(new Cancelled()));
    }
  }

  private void showLatest() {
    if (!running.isEmpty()) {
      title.set(latest().title);
      progress.set(latest().fraction);
    }
    busy.set(!running.isEmpty());
  }

  private Job latest() {
    return running.get(running.size() - 1);
  }

  /** The user pressed Cancel. */
  public static final class Cancelled extends Refusal {
    private static final long serialVersionUID = 1L;

    Cancelled() {
      super(Texts.of(Tasks.class).get("cancelled"));
    }
  }

  /** Starting a job cancels the one before, whose result is dropped without a word. */
  public final class Worker {
    private @Nullable Job job;

    private Worker() {}

    /** Both handlers run on the JavaFX thread. */
    public <T> void start(
        String title, Function<Progress, T> work, Consumer<T> done, Consumer<Refusal> failed) {
      Job stale = job;
      Job started = new Job(title, failed);
      job = started;
      running.add(started);
      if (stale != null) {
        stale.finish(() -> {});
      }
      showLatest();
      background.execute(
          () -> {
            Runnable ending;
            try {
              T result = work.apply(started);
              ending = () -> done.accept(result);
            } catch (RuntimeException | Error e) {
              ending = () -> failed.accept(Failures.explain(e));
            }
            Runnable chosen = ending;
            foreground.execute(() -> started.finish(chosen));
          });
    }

    public void cancel() {
      if (job != null) {
        job.finish(() -> {});
      }
    }
  }

  private final class Job implements Progress {
    private static final double VISIBLE_STEP = 0.02;

    private final String title;
    private final Consumer<Refusal> failed;
    private volatile boolean over;
    private volatile double fraction;

    Job(String title, Consumer<Refusal> failed) {
      this.title = title;
      this.failed = failed;
    }

    @Override
    public void report(double done) {
      if (over) {
        throw new CancellationException();
      }
      if (done - fraction >= VISIBLE_STEP) {
        fraction = done;
        foreground.execute(Tasks.this::showLatest);
      }
    }

    /** The ending runs while still busy, so that a job it starts follows without a pause. */
    void finish(Runnable ending) {
      if (over) {
        return;
      }
      over = true;
      try {
        ending.run();
      } finally {
        running.remove(this);
        showLatest();
      }
    }
  }
}
