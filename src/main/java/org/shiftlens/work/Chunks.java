package org.shiftlens.work;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A range of indexes cut into pieces that all cores work through. */
public record Chunks(int total, int chunkSize) {
  private static final int ROWS_PER_CHUNK = 1 << 14;

  /** The work on one chunk. */
  @FunctionalInterface
  public interface Work {
    void run(int chunk, int from, int toExclusive);
  }

  /** For indexes that cost little each, such as rows. */
  public static Chunks ofRows(int rows) {
    return new Chunks(rows, ROWS_PER_CHUNK);
  }

  /** For indexes that may cost much each, such as groups of rows. */
  public static Chunks ofGroups(int groups) {
    return new Chunks(groups, Math.max(1, groups / 256));
  }

  /** Does work that costs much for each index, in no set order. */
  public static void each(int count, Progress progress, IntConsumer work) {
    ofGroups(count)
        .run(
            progress,
            (chunk, first, end) -> {
              for (int index = first; index < end; index++) {
                work.accept(index);
              }
            });
  }

  /** The results of {@link #each}, in order of their indexes. */
  public static <T> List<T> map(int count, Progress progress, IntFunction<T> work) {
    List<T> results = new ArrayList<>(Collections.nCopies(count, null));
    each(count, progress, index -> results.set(index, work.apply(index)));
    return results;
  }

  public int count() {
    return (int) (((long) total + chunkSize - 1) / chunkSize);
  }

  /** Runs every chunk, in no set order. A failure stops the rest and is thrown as it was. */
  public void run(Progress progress, Work work) {
    int count = count();
    AtomicInteger next = new AtomicInteger();
    AtomicReference<@Nullable RuntimeException> failure = new AtomicReference<>();
    Runnable worker =
        () -> {
          try {
            for (int chunk = next.getAndIncrement();
                chunk < count;
                chunk = next.getAndIncrement()) {
              progress.report((double) chunk / count);
              int from = chunk * chunkSize;
              work.run(chunk, from, (int) Math.min(total, (long) from + chunkSize));
            }
          } catch (RuntimeException e) {
            failure.compareAndSet(null, e);
          } finally {
            next.set(count);
          }
        };
    int workers = Math.min(count, Runtime.getRuntime().availableProcessors());
    if (workers <= 1) {
      worker.run();
    } else {
      IntStream.range(0, workers).parallel().forEach(unused -> worker.run());
    }
    RuntimeException thrown = failure.get();
    if (thrown != null) {
      throw thrown;
    }
  }
}
