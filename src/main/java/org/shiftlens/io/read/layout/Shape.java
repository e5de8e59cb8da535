package org.shiftlens.io.read.layout;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.Batches;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.io.read.Imported;
import org.shiftlens.table.Problem;

/** The table that a reshaper makes of a sheet. Unless it says otherwise, all its rows are data. */
public interface Shape {
  /**
   * Where a table begins.
   *
   * @param headerRow its number, or {@link ImportChoices#NO_HEADER}
   * @param doubtfulRow a row that reads like a header but stands below data, or 0
   */
  record Top(int headerRow, int firstDataRow, int doubtfulRow) {
    public static Top below(int headerRow) {
      return new Top(headerRow, headerRow + 1, 0);
    }
  }

  /** A name for each column; empty where there is none. */
  List<String> names();

  /** The index of each row leads to the sheet's row that it came from. Several may share one. */
  Batches rows();

  /** Where the data begin among {@link #rows}. */
  default Shape.Top start() {
    return Shape.Top.below(ImportChoices.NO_HEADER);
  }

  /** What the layout leaves open. */
  default List<Imported.Question> questions() {
    return List.of();
  }

  /** What it left out, and where the sheet's own totals differ. */
  default List<Problem> notices() {
    return List.of();
  }

  /** Whether a column is worth trying for date-times, which are held without their spelling. */
  default boolean mayHoldDateTimes(int column) {
    return false;
  }

  /** Why a row below the header is not plain data, or null if it is. The row is not empty. */
  default @Nullable Remark remarkOn(String[] cells) {
    return null;
  }

  /**
   * Whether one of the last rows is a signature line or a sum without a label.
   *
   * @param apart whether an empty or a skipped row stands above it
   */
  default boolean isFooter(String[] cells, boolean apart) {
    return false;
  }
}
