package org.shiftlens.compare;

import org.shiftlens.work.Chunks;
import org.shiftlens.work.Memory;
import org.shiftlens.work.Progress;

/**
 * Pieces that follow each other in a result, worked out before their place is known. Where memory
 * is short a block only counts at first, and is worked out again once the result has its room. So a
 * result that fits is made, and any other is refused with its size.
 */
final class PieceBlock {
  /** Blocks may take a quarter of the free memory. */
  private static final int BYTES_PER_PIECE = 4 * Pieces.BYTES_PER_PIECE;

  /** Adds the pieces of some records, alike each time. Several threads call it at once. */
  @FunctionalInterface
  interface Cutter {
    void cut(int firstRecord, int endRecord, PieceBlock block);
  }

  private final long most;
  private Pieces kept;
  private long count;

  private PieceBlock(Pieces room, long most) {
    this.kept = room;
    this.most = most;
  }

  /** The pieces of all records, with a block for each chunk. */
  static Pieces join(Chunks records, CompareResult result, Cutter cutter, Progress progress) {
    return join(records, result, cutter, Memory.roomForRows(BYTES_PER_PIECE), progress);
  }

  /** The same, with room for so many pieces in all blocks together. */
  static Pieces join(
      Chunks records, CompareResult result, Cutter cutter, long room, Progress progress) {
    Pieces none = Pieces.allocate(0, result);
    PieceBlock[] blocks = new PieceBlock[records.count()];
    long most = room / Math.max(1, blocks.length);
    records.run(
        progress.part(0, 0.8),
        (chunk, first, end) -> {
          blocks[chunk] = new PieceBlock(none.grownTo((int) Math.min(most, end - first)), most);
          cutter.cut(first, end, blocks[chunk]);
        });
    long[] starts = new long[blocks.length + 1];
    for (int block = 0; block < blocks.length; block++) {
      starts[block + 1] = starts[block] + blocks[block].count;
    }
    Pieces pieces = Pieces.allocate(starts[blocks.length], result);
    records.run(
        progress.part(0.8, 1),
        (chunk, first, end) -> {
          PieceBlock block = blocks[chunk];
          if (block.count > block.kept.size()) {
            block = new PieceBlock(none.grownTo((int) block.count), block.count);
            cutter.cut(first, end, block);
          }
          block.kept.copyTo(pieces, (int) starts[chunk], (int) block.count);
        });
    return pieces;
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
}
