package org.shiftlens.join;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.shiftlens.records.RowSpans;
import org.shiftlens.timeline.TimelineLink;

/** Ties the rows of a join to its lanes. A bar's matches show whichever rows the result keeps. */
record JoinLink(JoinTables tables, Condition condition, JoinRows rows, int[] laneOfGroup)
    implements TimelineLink {
  @Override
  public Optional<Spot> spotOf(int resultRow) {
    return Optional.of(spotOfTarget(rows.targets()[resultRow]));
  }

  /** The first row of the target, or the first that the join row belongs to. */
  @Override
  public OptionalInt rowOf(Hit hit) {
    IntStream all = IntStream.range(0, rows.targets().length);
    int[] joinRows = rows.joinRows();
    if (joinRows != null && !isOnTarget(hit) && hit.lowerRow() >= 0) {
      return all.filter(row -> joinRows[row] == hit.lowerRow()).findFirst();
    }
    IntSet targets = matchesOf(hit).upperRows();
    return all.filter(row -> targets.contains(rows.targets()[row])).findFirst();
  }

  @Override
  public Matches matchesOf(int resultRow) {
    return ofTarget(rows.targets()[resultRow]);
  }

  @Override
  public Matches matchesOf(Hit hit) {
    if (isOnTarget(hit)) {
      return ofTarget(hit.upperRow());
    }
    return hit.lowerRow() >= 0 && tables.joined().isGood(hit.lowerRow())
        ? ofJoinRow(hit.lowerRow())
        : Matches.NONE;
  }

  private boolean isOnTarget(Hit hit) {
    return hit.upperRow() >= 0
        && (hit.lowerRow() < 0 || hit.spot().equals(spotOfTarget(hit.upperRow())));
  }

  private Spot spotOfTarget(int target) {
    return new Spot(
        laneOfGroup[tables.groupOfTarget(target)],
        tables.targets().from()[target],
        tables.targets().to()[target]);
  }

  private Matches ofTarget(int target) {
    RowSpans joined = tables.joined();
    int group = tables.groupOfTarget(target);
    Bounds bounds =
        new Bounds(condition.relationship())
            .around(tables.targets().from()[target], tables.targets().to()[target]);
    IntStream matches =
        IntStream.range(0, joined.count())
            .filter(
                row ->
                    tables.groupOfJoinRow(row) == group
                        && joined.isGood(row)
                        && bounds.admit(
                            condition.start(joined.from()[row]), condition.end(joined.to()[row])));
    return new Matches(IntSet.of(target), IntOpenHashSet.toSet(matches));
  }

  private Matches ofJoinRow(int row) {
    RowSpans targets = tables.targets();
    int group = tables.groupOfJoinRow(row);
    long start = condition.start(tables.joined().from()[row]);
    long end = condition.end(tables.joined().to()[row]);
    Bounds bounds = new Bounds(condition.relationship());
    IntStream matches =
        IntStream.range(0, targets.count())
            .filter(
                target ->
                    tables.groupOfTarget(target) == group
                        && targets.isGood(target)
                        && bounds
                            .around(targets.from()[target], targets.to()[target])
                            .admit(start, end));
    return new Matches(IntOpenHashSet.toSet(matches), IntSet.of(row));
  }
}
