package org.shiftlens.analysis;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Traces some rows of a result back to its tables. A bad record has no row in the result, so it
 * goes with its owner, such as a person: with one whose rows were all chosen. An owner of whose
 * rows only some were chosen may be a whole department, and the record somebody else's.
 */
public final class ChosenRows {
  private final int[] rows;
  private final BitSet wholeOwners = new BitSet();

  /** {@code ownerOfRow} gives each of the result's rows its owner, or -1 if none is known. */
  public ChosenRows(int[] rows, int rowCount, IntUnaryOperator ownerOfRow) {
    this.rows = Arrays.stream(rows).filter(row -> row < rowCount).toArray();
    BitSet chosen = setOf(Arrays.stream(this.rows));
    wholeOwners.or(setOf(chosen.stream().map(ownerOfRow)));
    wholeOwners.andNot(
        setOf(IntStream.range(0, rowCount).filter(row -> !chosen.get(row)).map(ownerOfRow)));
  }

  /**
   * The rows of a table that belong with the chosen ones.
   *
   * @param sourceOfRow the table's row behind each of the result's, or -1
   * @param owners the owner of each of the table's rows
   */
  public IntPredicate in(IntUnaryOperator sourceOfRow, int[] owners) {
    BitSet behind = setOf(Arrays.stream(rows).map(sourceOfRow));
    return row -> behind.get(row) || wholeOwners.get(owners[row]);
  }

  /** Leaves out the negative numbers, which stand for none. */
  public static BitSet setOf(IntStream numbers) {
    return numbers.filter(number -> number >= 0).collect(BitSet::new, BitSet::set, BitSet::or);
  }
}
