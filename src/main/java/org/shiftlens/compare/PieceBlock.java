package org.shiftlens.compare;

import org.shiftlens.work.Chunks;
import org.shiftlens.work.Memory;
import org.shiftlens.work.Progress;

/**
 * Pieces that follow each other in a result, worked out before their place is known. Where memory
 * is short a block only counts at first, and is worked out again once the result has its room. So a
 * result that fits is made, and any other is refused with its size.
 */
interface PieceBlock {
  /** Blocks may take a quarter of the free memory. */
  int BYTES_PER_PIECE = 4 * Pieces.BYTES_PER_PIECE;

  /** Works out a chunk, alike each time. Several threads call it at once. */
  @FunctionalInterface
  interface Cutter {
    /** The block keeps its pieces if they are no more than {@code most}. */
    PieceBlock cut(int first, int end, long most);
  }

  long count();

  /** For a block that has kept its pieces. */
  void copyTo(Pieces result, int position);

  /** The pieces of all chunks, in their order. */
  static Pieces join(Chunks chunks, CompareResult result, Cutter cutter, Progress progress) {
    return join(chunks, result, cutter, Memory.roomForRows(BYTES_PER_PIECE), progress);
  }

  /** The same, with room for so many pieces in all blocks together. */
  static Pieces join(
      Chunks chunks, CompareResult result, Cutter cutter, long room, Progress progress) {
    PieceBlock[] blocks = new PieceBlock[chunks.count()];
    long most = room / Math.max(1, blocks.length);
    chunks.run(
        progress.part(0, 0.7), (chunk, first, end) -> blocks[chunk] = cutter.cut(first, end, most));
    long[] starts = new long[blocks.length + 1];
    for (int block = 0; block < blocks.length; block++) {
      starts[block + 1] = starts[block] + blocks[block].count();
    }
    Pieces pieces = Pieces.allocate(starts[blocks.length], result);
    chunks.run(
        progress.part(0.7, 1),
        (chunk, first, end) -> {
          long count = blocks[chunk].count();
          PieceBlock whole = count <= most ? blocks[chunk] : cutter.cut(first, end, count);
          whole.copyTo(pieces, (int) starts[chunk]);
        });
    return pieces;
  }
}
