package org.shiftlens.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.shiftlens.time.SpanList;
import org.shiftlens.time.Spans;
import org.shiftlens.work.Progress;

class CoverageTest {
  private static final int END = 40;

  @Property(seed = "7", tries = 200)
  void countsAndPeaksAgreeWithCountingEachInstant(@ForAll long seed) {
    Random random = new Random(seed);
    int[] planned = new int[END];
    int[] present = new int[END];
    List<Lane> lanes = new ArrayList<>();
    for (int lane = random.nextInt(6); lane > 0; lane--) {
      BitSet due = new BitSet();
      BitSet worked = new BitSet();
      BitSet away = new BitSet();
      Bars upper = Bars.of(spans(random, due));
      Bars lower = Bars.of(spans(random, worked));
      lanes.add(
          new Lane(
              "", "", upper, lower, Map.of(Shade.LEAVE, spans(random, away).union()), Bars.NONE));
      due.andNot(away);
      due.stream().forEach(instant -> planned[instant]++);
      worked.stream().forEach(instant -> present[instant]++);
    }
    Coverage coverage = Coverage.of(lanes, Progress.NONE);
    for (int from = 0; from < END; from++) {
      int to = from + 1 + random.nextInt(END - from);
      assertThat(coverage.planned().at(from)).isEqualTo(planned[from]);
      assertThat(coverage.present().peak(from, to))
          .isEqualTo(Arrays.stream(present, from, to).max().orElseThrow());
      assertThat(coverage.present().peaks(new long[] {from - 1, from, to}))
          .containsExactly(coverage.present().at(from - 1), coverage.present().peak(from, to));
      Coverage part = Coverage.of(lanes, from, to, Progress.NONE);
      assertThat(IntStream.range(from, to).map(part.present()::at).toArray())
          .containsExactly(Arrays.copyOfRange(present, from, to));
      assertThat(part.planned().peak(from, to))
          .isEqualTo(Arrays.stream(planned, from, to).max().orElseThrow());
    }
  }

  @Property(seed = "7", tries = 200)
  void gapsCountTheirTimeInAnyWindow(@ForAll long seed) {
    Random random = new Random(seed);
    BitSet covered = new BitSet();
    Spans gaps = spans(random, covered).union();
    int from = random.nextInt(END);
    int to = from + random.nextInt(END);
    assertThat(gaps.lengthWithin(from, to)).isEqualTo(covered.get(from, to).cardinality());
    assertThat(gaps.lengthWithin(Long.MIN_VALUE, Long.MAX_VALUE)).isEqualTo(covered.cardinality());
  }

  private static SpanList spans(Random random, BitSet covered) {
    SpanList spans = new SpanList();
    for (int i = random.nextInt(5); i > 0; i--) {
      int from = random.nextInt(END - 10);
      int to = from + random.nextInt(10);
      spans.add(from, to, i);
      covered.set(from, to);
    }
    return spans;
  }
}
