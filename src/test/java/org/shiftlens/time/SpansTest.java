package org.shiftlens.time;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SpansTest {
  @Property(seed = "1", tries = 300)
  void theAlgebraAgreesWithSetsOfMinutes(@ForAll long seed) {
    Random random = new Random(seed);
    SpanList a = randomSpans(random);
    SpanList b = randomSpans(random);
    assertAgrees(a, b, Spans::union, BitSet::or);
    assertAgrees(a, b, Spans::intersection, BitSet::and);
    assertAgrees(a, b, Spans::minus, BitSet::andNot);
  }

  @Property(seed = "2", tries = 300)
  void theIndexFindsWhatAScanFinds(@ForAll long seed) {
    Random random = new Random(seed);
    SpanIndex index = randomSpans(random).index();
    int from = random.nextInt(300);
    int to = from + random.nextInt(20);
    List<Integer> found = new ArrayList<>();
    index.find(from, to).forEach(found::add);
    assertThat(found)
        .isEqualTo(
            IntStream.range(0, index.size())
                .filter(i -> index.to(i) > from && index.from(i) < to)
                .boxed()
                .toList());
  }

  private static void assertAgrees(
      SpanList a, SpanList b, BinaryOperator<Spans> operation, BiConsumer<BitSet, BitSet> onSets) {
    BitSet expected = minutesOf(a);
    onSets.accept(expected, minutesOf(b));
    assertSameMinutes(operation.apply(a.union(), b.union()), expected);
  }

  private static void assertSameMinutes(Spans actual, BitSet expected) {
    assertThat(actual.length()).isEqualTo(expected.cardinality());
    for (int i = 0, from = expected.nextSetBit(0);
        from >= 0;
        i++, from = expected.nextSetBit(expected.nextClearBit(from))) {
      assertThat(actual.from(i)).isEqualTo(from);
      assertThat(actual.to(i)).isEqualTo(expected.nextClearBit(from));
    }
  }

  private static SpanList randomSpans(Random random) {
    SpanList spans = new SpanList();
    for (int i = random.nextInt(40); i > 0; i--) {
      int from = random.nextInt(300);
      spans.add(from, from + random.nextInt(random.nextInt(20) == 0 ? 200 : 10), i);
    }
    return spans;
  }

  private static BitSet minutesOf(SpanList spans) {
    BitSet minutes = new BitSet();
    IntStream.range(0, spans.size())
        .forEach(i -> minutes.set((int) spans.from(i), (int) spans.to(i)));
    return minutes;
  }
}
