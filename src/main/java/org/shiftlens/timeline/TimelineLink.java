package org.shiftlens.timeline;

import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Ties a timeline to the rows of its result, both ways. A call may scan the whole result. */
public interface TimelineLink {
  /** For a timeline that stands alone. */
  TimelineLink NONE =
      new TimelineLink() {
        @Override
        public Optional<Spot> spotOf(int resultRow) {
          return Optional.empty();
        }

        @Override
        public OptionalInt rowOf(Hit hit) {
          return OptionalInt.empty();
        }
      };

  /** A stretch of time in a lane, which is an index into {@link Timeline#lanes()}. */
  record Spot(int lane, long from, long to) {}

  /**
   * What the user pointed at.
   *
   * @param spot the bar or shaded stretch
   * @param shade null for a bar as such
   * @param upperRow the row behind the upper track's bar there, or -1
   * @param lowerRow the row behind the lower track's bar there, or -1
   */
  record Hit(Spot spot, @Nullable Shade shade, int upperRow, int lowerRow) {}

  /** The bars to highlight, by their rows in the two tracks' tables. */
  record Matches(IntSet upperRows, IntSet lowerRows) {
    public static final Matches NONE = new Matches(IntSet.of(), IntSet.of());
  }

  /** Where a row of the result lies. */
  Optional<Spot> spotOf(int resultRow);

  /** The row of the result that tells best of the hit. */
  OptionalInt rowOf(Hit hit);

  /** The bars that belong with a row of the result. */
  default Matches matchesOf(int resultRow) {
    return Matches.NONE;
  }

  /** The bars that belong with the hit. */
  default Matches matchesOf(Hit hit) {
    return Matches.NONE;
  }
}
