package org.shiftlens.io.read.columns;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.shiftlens.io.read.Batches;
import org.shiftlens.io.read.CellSet;
import org.shiftlens.io.read.ColumnType;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.io.read.Importer;
import org.shiftlens.io.read.RowList;
import org.shiftlens.io.read.Rows;
import org.shiftlens.io.read.layout.Shape;
import org.shiftlens.table.Names;
import org.shiftlens.table.Origins;
import org.shiftlens.table.Place;
import org.shiftlens.time.DateOrder;
import org.shiftlens.time.TimeText;
import org.shiftlens.work.Memory;
import org.shiftlens.work.Progress;

/**
 * Adds the rows of one source to a table: batches are taken apart on all cores and kept in order.
 */
final class SourceReader {

  private static final int CORES = Runtime.getRuntime().availableProcessors();
  private static final int MOST_FOOTER_ROWS = 10;

  /** Each cell is held twice while its column is put together, in four or eight bytes. */
  private static final int LEAST_BYTES_PER_CELL = 6;

  /** The share is that of the source up to the end of the batch. */
  private record Parsed(
      Rows.Batch batch, double share, BatchColumns block, Rows.Fed fed, OrderEvidence evidence) {}

  private final Place place;
  private final Batches rows;
  private final RawTable table;
  private final DateOrder order;

  private final Shape shape;
  private final List<RawColumn> namedColumns;
  private final boolean[] stamped;
  private final int firstRow;

  private int nextNumber = 1;
  private String unfinished = "";
  private volatile int expectedRows = 16;

  /** The date order applies to date-times, and is the caller's to check. */
  SourceReader(Place place, Shape shape, RawTable table, ImportChoices choices, DateOrder order) {
    this.place = place;
    this.shape = shape;
    rows = shape.rows();
    this.table = table;
    this.order = order;
    firstRow = table.rowCount();

    List<String> names = shape.names();
    table.begin(place, names);
    namedColumns =
        IntStream.range(0, names.size()).mapToObj(column -> table.column(names, column)).toList();
    // A column that the user wants as text keeps its spelling, and may be named by its position.
    boolean spelled = choices.columnTypes().containsValue(ColumnType.TEXT);
    stamped = new boolean[names.size()];
    for (int column = 0; column < stamped.length; column++) {
      stamped[column] =
          shape.mayHoldDateTimes(column) && !(spelled && mayBeText(names.get(column), choices));
    }
  }

  /** Reads to the end, or until the date-times prove that month comes first after all. */
  void read(BooleanSupplier wrongOrder, Progress progress) throws IOException {
    Rows.Batch first = Objects.requireNonNullElseGet(rows.next(), RowList::new);
    append(parse(first, rows.share(), true));
    ExecutorService workers = Executors.newFixedThreadPool(CORES);
    try {
      Deque<Future<Parsed>> pending = new ArrayDeque<>();
      for (Rows.Batch next = rows.next(); next != null; next = rows.next()) {
        Rows.Batch batch = next;
        double share = rows.share();
        pending.add(workers.submit(() -> parse(batch, share, false)));
        if (pending.size() > 2 * CORES) {
          append(await(pending.remove()));
          requireRoom();
        }
        progress.report(rows.share());
        if (wrongOrder.getAsBoolean()) {
          return;
        }
      }
      while (!pending.isEmpty()) {
        append(await(pending.remove()));
      }
    } finally {
      workers.shutdownNow();
    }
    dropFooter();
    markHiddenDates();
    fillMerges();
  }

  private void markHiddenDates() {
    CellSet hidden = rows.hiddenDates();
    Origins origins = table.origins();
    for (int row = firstRow; !hidden.isEmpty() && row < table.rowCount(); row++) {
      int number = origins.of(row).row();
      for (int column = 0; column < namedColumns.size(); column++) {
        if (hidden.contains(column, number)) {
          namedColumns.get(column).hiddenDates().set(row);
        }
      }
    }
  }

  private static boolean mayBeText(String name, ImportChoices choices) {
    return choices.columnTypes().entrySet().stream()
        .filter(choice -> choice.getValue() == ColumnType.TEXT)
        .map(choice -> Names.fold(choice.getKey().name()))
        .anyMatch(
            chosen -> name.isEmpty() || chosen.startsWith("#") || chosen.equals(Names.fold(name)));
  }

  private Parsed parse(Rows.Batch batch, double share, boolean first) {
    OrderEvidence evidence = new OrderEvidence();
    BatchColumns block =
        new BatchColumns(
            shape,
            first,
            column -> {
              boolean named = column < stamped.length;
              RawColumn raw =
                  named ? namedColumns.get(column) : table.column(shape.names(), column);
              return new ColumnPart(
                  raw,
                  named && stamped[column] ? new TimeText(order) : null,
                  evidence,
                  expectedRows);
            });
    Rows.Fed fed = batch.feed(block);
    block.flush();
    return new Parsed(batch, share, block, fed, evidence);
  }

  private void append(Parsed guessed) {
    // A batch is parsed as if it began with a new row, which is wrong inside a cell of many lines.
    Parsed parsed =
        unfinished.isEmpty()
            ? guessed
            : parse(guessed.batch().after(unfinished), guessed.share(), false);
    table.append(parsed.block(), place.withRow(nextNumber), expectedTotal(parsed));
    table.evidence().addAll(parsed.evidence());
    nextNumber += parsed.fed().rowCount();
    unfinished = parsed.fed().unfinished();
    expectedRows = parsed.block().rowCount() * 9 / 8;
  }

  /** The table's rows once this source is read, with a little to spare. */
  private int expectedTotal(Parsed latest) {
    int read = table.rowCount() - firstRow + latest.block().rowCount();
    return (int) (firstRow + 1.02 * read / Math.max(latest.share(), 0.0001));
  }

  /** Refuses as soon as the rows so far show that the rest will not fit. */
  private void requireRoom() {
    double expected = (table.rowCount() - firstRow) / Math.max(rows.share(), 0.001);
    if (expected * stamped.length * LEAST_BYTES_PER_CELL / 2 > Runtime.getRuntime().maxMemory()
        || !Memory.hasRoomFor(0)) {
      throw Importer.tooLargeForMemory(place.file());
    }
  }

  private void dropFooter() {
    Origins origins = table.origins();
    int kept = table.rowCount();
    int earliest = Math.max(firstRow + 1, kept - MOST_FOOTER_ROWS);
    for (int row = kept - 1; row >= earliest && shape.isFooter(cellsOf(row), true); row--) {
      boolean apart = origins.of(row).row() > origins.of(row - 1).row() + 1;
      kept = shape.isFooter(cellsOf(row), apart) ? row : kept;
    }
    for (int row = kept; row < table.rowCount(); row++) {
      table.problems().addFooter(origins.of(row), cellsOf(row));
    }
    table.truncate(kept);
  }

  private String[] cellsOf(int row) {
    return namedColumns.stream().map(column -> column.text(row)).toArray(String[]::new);
  }

  private void fillMerges() {
    if (rows.merges().isEmpty()) {
      return;
    }
    Origins origins = table.origins();
    int[] numbers =
        IntStream.range(firstRow, table.rowCount()).map(row -> origins.of(row).row()).toArray();
    for (Rows.Merge merge : rows.merges()) {
      int first = Arrays.binarySearch(numbers, merge.firstRow());
      int last = Arrays.binarySearch(numbers, merge.lastRow());
      if (first >= 0 && merge.column() < namedColumns.size()) {
        namedColumns
            .get(merge.column())
            .fillDown(firstRow + first, firstRow + (last >= 0 ? last : -last - 2));
      }
    }
  }

  private static Parsed await(Future<Parsed> future) {
    try {
      return future.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw new IllegalStateException(e.getCause());
    }
  }
}
