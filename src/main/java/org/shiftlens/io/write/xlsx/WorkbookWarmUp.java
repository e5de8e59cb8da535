package org.shiftlens.io.write.xlsx;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.write.Report;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.Table;
import org.shiftlens.work.Progress;

/** POI takes most of a second over its first workbook, so one is written to nowhere beforehand. */
public final class WorkbookWarmUp {
  private static volatile @Nullable CompletableFuture<Void> writing;

  private WorkbookWarmUp() {}

  public static synchronized void start() {
    if (writing == null) {
      writing = CompletableFuture.runAsync(WorkbookWarmUp::write, work -> new Thread(work).start());
    }
  }

  /** Keeps two threads from setting up POI's schemas at once. The real export tells any failure. */
  public static void await() {
    CompletableFuture<Void> started = writing;
    if (started != null) {
      started.exceptionally(failure -> null).join();
    }
  }

  private static void write() {
    Table table = new Table.Builder("").add("a", CodedColumn.of(List.of(Cell.empty()))).build();
    try {
      new XlsxWriter(new Report(List.of(new Report.Sheet("a", table))))
          .write(OutputStream.nullOutputStream(), Progress.NONE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
