package org.shiftlens.io.read;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.shiftlens.table.Place;
import org.shiftlens.table.Problem;

/** The rows of an open sheet or text, with what its format says of them. */
public interface Rows extends Batches, Closeable {
  /**
   * Takes rows in their order. The index counts from the start of the batch, empty rows included.
   */
  interface Sink {
    void row(int index, String[] cells);

    /** A line that cannot be split into cells, because of a stray quotation mark. */
    void malformed(int index, String line);

    default boolean wantsMore() {
      return true;
    }
  }

  /** Rows that follow each other. It can be fed any number of times, on any thread. */
  interface Batch {
    Fed feed(Sink sink);

    /** This batch with the unfinished row of the one before it put in front. */
    default Batch after(String unfinished) {
      return this;
    }
  }

  /**
   * What a batch held.
   *
   * @param unfinished the text of a last row that goes on in the next batch, or empty
   */
  record Fed(int rowCount, String unfinished) {}

  /** Cells that are merged into one. Rows count from 1, columns from 0. */
  record Merge(int column, int lastColumn, int firstRow, int lastRow) {}

  /** The file and sheet. */
  Place place();

  /** The sheet, separator and encoding that apply. The encoding is known after the last batch. */
  ImportChoices used();

  /** What the source holds but gave no row for. */
  default List<Problem> notices() {
    return List.of();
  }

  default List<String> sheets() {
    return List.of();
  }

  default List<Imported.Question> questions() {
    return List.of();
  }

  @Override
  default void close() throws IOException {}
}
