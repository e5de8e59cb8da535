package org.shiftlens.io.write.print;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.shiftlens.work.Chunks;
import org.shiftlens.work.Progress;

/**
 * Prints chunks of rows on all cores and writes them in order. A thread that finishes the chunk
 * next in line writes it, while the others print ahead by a bounded amount.
 */
public final class RowPipeline {
  private static final int CELLS_PER_CHUNK = 1 << 15;
  private static final int MOST_AHEAD = 4 * Runtime.getRuntime().availableProcessors();

  private record Buffer(Lines lines, Bytes text) {}

  private final Printer printer;
  private final Chunks chunks;
  private final OutputStream out;
  private final Progress progress;

  private final Map<Integer, Buffer> printed = new HashMap<>();
  private final Deque<Buffer> spare = new ArrayDeque<>();
  private int written;
  private boolean stopped;

  private RowPipeline(Printer printer, Chunks chunks, OutputStream out, Progress progress) {
    this.printer = printer;
    this.chunks = chunks;
    this.out = out;
    this.progress = progress;
  }

  public static void write(
      Printer printer, int rows, int columns, OutputStream out, Progress progress)
      throws IOException {
    Chunks chunks = new Chunks(rows, Math.max(1, CELLS_PER_CHUNK / Math.max(1, columns)));
    try {
      // A chunk that was cancelled before it began would keep the later ones waiting for ever.
      chunks.run(Progress.NONE, new RowPipeline(printer, chunks, out, progress)::work);
    } catch (UncheckedIOException e) {
      throw Objects.requireNonNull(e.getCause());
    }
  }

  private void work(int chunk, int from, int toExclusive) {
    boolean done = false;
    try {
      Buffer buffer = awaitBuffer(chunk);
      if (buffer != null) {
        for (int row = from; row < toExclusive; row += Lines.MOST) {
          buffer
              .lines()
              .print(printer, row, Math.min(toExclusive, row + Lines.MOST), buffer.text());
        }
        writeInLine(chunk, buffer);
      }
      done = true;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } finally {
      if (!done) {
        stop();
      }
    }
  }

  private void writeInLine(int chunk, Buffer buffer) throws IOException {
    for (Buffer next = handIn(chunk, buffer); next != null; next = advance(next)) {
      next.text().writeTo(out);
      progress.report((double) ++chunk / chunks.count());
    }
  }

  /** An empty buffer once the chunk is near enough to its turn, or null if the work has failed. */
  private synchronized @Nullable Buffer awaitBuffer(int chunk) throws InterruptedException {
    while (!stopped && chunk >= written + MOST_AHEAD) {
      wait();
    }
    if (stopped) {
      return null;
    }
    return spare.isEmpty() ? new Buffer(new Lines(), new Bytes()) : spare.pop();
  }

  /**
   * Gives the buffer back if it is next in line, and otherwise leaves it for the writing thread.
   */
  private synchronized @Nullable Buffer handIn(int chunk, Buffer buffer) {
    printed.put(chunk, buffer);
    return chunk == written ? printed.remove(chunk) : null;
  }

  private synchronized @Nullable Buffer advance(Buffer used) {
    used.text().clear();
    spare.push(used);
    written++;
    notifyAll();
    return printed.remove(written);
  }

  private synchronized void stop() {
    stopped = true;
    notifyAll();
  }
}
