package org.shiftlens.ui.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.shiftlens.work.Progress;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.WaitForAsyncUtils;

class TasksTest extends ApplicationTest {
  private final Tasks tasks = Tasks.inBackground();
  private final BlockingQueue<String> heard = new LinkedBlockingQueue<>();
  private final CountDownLatch stopped = new CountDownLatch(1);

  @Test
  void aNewJobStopsTheOldOneWithoutAWord() throws InterruptedException {
    Tasks.Worker worker = tasks.newWorker();
    interact(
        () -> {
          start(worker, this::endless);
          start(worker, progress -> "new");
        });
    stopped.await();
    assertThat(heard.take()).isEqualTo("new");
    WaitForAsyncUtils.waitForFxEvents();
    assertThat(heard).isEmpty();
    assertThat(tasks.busyProperty().get()).isFalse();
  }

  @Test
  void cancelStopsTheWorkAndSaysSo() throws InterruptedException {
    interact(
        () -> {
          start(tasks.newWorker(), this::endless);
          tasks.cancelAll();
        });
    stopped.await();
    assertThat(heard).containsExactly("Cancelled.");
  }

  @Test
  void aFaultIsExplainedWithoutItsMessage() throws InterruptedException {
    interact(
        () ->
            start(
                tasks.newWorker(),
                progress -> {
                  throw new IllegalStateException("Ada Lovelace");
                }));
    assertThat(heard.take()).startsWith("Something went wrong").doesNotContain("Ada");
  }

  private void start(Tasks.Worker worker, Function<Progress, String> work) {
    worker.start("", work, heard::add, refusal -> heard.add(refusal.getMessage()));
  }

  private String endless(Progress progress) {
    try {
      while (true) {
        progress.report(0);
        Thread.onSpinWait();
      }
    } finally {
      stopped.countDown();
    }
  }
}
