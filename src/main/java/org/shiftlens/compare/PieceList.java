package org.shiftlens.compare;

/** Pieces in the order in which they are added. Those beyond the most are only counted. */
final class PieceList implements PieceBlock {
  private final long most;
  private Pieces kept;
  private long count;

  PieceList(CompareResult result, int expected, long most) {
    this.kept = Pieces.ofSize((int) Math.min(most, expected), result);
    this.most = most;
  }

  void add(int record, int scheduleRow, long from, long to, int relation) {
    if (count == kept.size() && count < most) {
      kept = kept.grownTo((int) Math.min(most, 2 * count + 1));
    }
    if (count < kept.size()) {
      kept.set((int) count, record, scheduleRow, from, to, relation);
    }
    count++;
  }

  @Override
  public long count() {
    return count;
  }

  @Override
  public void copyTo(Pieces result, int position) {
    kept.copyTo(result, position, (int) count);
  }
}
