package org.shiftlens.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.shiftlens.work.Chunks;
import org.shiftlens.work.Progress;

class PieceBlockTest {
  @ParameterizedTest
  @ValueSource(longs = {0, 15, 60, 200, 10_000})
  void blocksGiveTheSamePiecesHoweverLittleRoomTheyHave(long room) {
    Pieces pieces =
        PieceBlock.join(
            new Chunks(20, 3),
            CompareResult.CLASSIFICATION,
            (first, end, most) -> {
              PieceList block = new PieceList(CompareResult.CLASSIFICATION, end - first, most);

              for (int record = first; record < end; record++) {
                for (int piece = 0; piece < record; piece++) {
                  block.add(record, piece, 100L * record + piece, 7, piece % 3);
                }
              }
              return block;
            },
            room,
            Progress.NONE);

    assertThat(pieces.from())
        .containsExactly(
            LongStream.range(0, 20)
                .flatMap(record -> LongStream.range(100 * record, 101 * record))
                .toArray());
    for (int piece = 0; piece < pieces.size(); piece++) {
      assertThat(100L * pieces.records()[piece] + pieces.scheduleRows()[piece])
          .isEqualTo(pieces.from()[piece]);
      assertThat(pieces.to()[piece]).isEqualTo(7);
      assertThat(pieces.relations()[piece]).isEqualTo(pieces.scheduleRows()[piece] % 3);
    }
  }
}
