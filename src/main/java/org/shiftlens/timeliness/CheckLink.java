package org.shiftlens.timeliness;

import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.shiftlens.time.Millis;
import org.shiftlens.timeline.TimelineLink;

/**
 * Ties the checked rows to their bars.
 *
 * @param drawn the checks that each subject has a lane for, in the order of those lanes
 */
record CheckLink(List<PlacedCheck> drawn, int[] subjectOfRow) implements TimelineLink {
  /** The bar of the first check that the row fails, or else of the first that draws it. */
  @Override
  public Optional<Spot> spotOf(int row) {
    return IntStream.range(0, drawn.size())
        .filter(check -> drawn.get(check).from(row) != Millis.NONE)
        .boxed()
        .min(
            Comparator.comparing(
                check -> drawn.get(check).verdicts().codes()[row] != Verdicts.LATE))
        .map(check -> spot(row, check));
  }

  @Override
  public OptionalInt rowOf(Hit hit) {
    int row = hit.lowerRow() >= 0 ? hit.lowerRow() : hit.upperRow();
    return row < 0 ? OptionalInt.empty() : OptionalInt.of(row);
  }

  @Override
  public Matches matchesOf(int row) {
    return new Matches(IntSet.of(row), IntSet.of(row));
  }

  @Override
  public Matches matchesOf(Hit hit) {
    OptionalInt row = rowOf(hit);
    return row.isPresent() ? matchesOf(row.getAsInt()) : Matches.NONE;
  }

  private Spot spot(int row, int check) {
    long from = drawn.get(check).from(row);
    long to = drawn.get(check).to(row);
    return new Spot(
        subjectOfRow[row] * drawn.size() + check, Math.min(from, to), Math.max(from, to));
  }
}
