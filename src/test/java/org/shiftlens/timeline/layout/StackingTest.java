package org.shiftlens.timeline.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.shiftlens.timeline.Timelines.bars;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.shiftlens.time.SpanList;
import org.shiftlens.time.Spans;
import org.shiftlens.timeline.Bars;

class StackingTest {
  @Test
  void overlappingBarsTakeTheFirstFreeLevelAndOthersTheWholeTrack() {
    Stacking stacking = Stacking.of(bars(0, 10, 5, 20, 10, 15, 20, 30));
    assertThat(IntStream.range(0, 4).map(stacking::levelOf)).containsExactly(0, 1, 0, 0);
    assertThat(IntStream.range(0, 4).map(stacking::depthAt)).containsExactly(2, 2, 2, 1);
  }

  @Test
  void touchingBarsShareALevelButEqualInstantsDoNot() {
    assertThat(Stacking.of(bars(0, 10, 10, 20)).depth()).isEqualTo(1);
    assertThat(Stacking.of(bars(5, 5, 5, 5)).depth()).isEqualTo(2);
  }

  @Property(seed = "3", tries = 300)
  void mergingLosesNoBarAndInventsNone(@ForAll long seed) {
    Random random = new Random(seed);
    SpanList spans = new SpanList();
    int longest = 1 << random.nextInt(15);
    for (int i = random.nextInt(400); i > 0; i--) {
      int from = random.nextInt(20_000);
      spans.add(from, from + 1 + random.nextInt(longest), i);
    }
    TimeScale scale = new TimeScale(5_000, 15_000, 100);
    Stacking stacking = Stacking.of(Bars.of(spans));
    SpanList drawn = new SpanList();
    for (int level = 0; level < stacking.depth(); level++) {
      stacking.level(level).runs(scale, (index, from, to) -> drawn.add(from, to, index));
    }
    Spans view = new Spans();
    view.add(scale.from(), scale.to());
    assertThat(spans.union().intersection(view).minus(drawn.union()).isEmpty()).isTrue();
    Spans bridged = drawn.union().minus(spans.union());
    for (int i = 0; i < bridged.size(); i++) {
      assertThat(scale.pixels(bridged.to(i) - bridged.from(i))).isLessThanOrEqualTo(1);
    }
  }

  @Test
  void theWorkGrowsWithThePixelsNotWithTheBars() {
    int[] looks = {0};
    SpanLine millions =
        new SpanLine() {
          @Override
          public int size() {
            return 10_000_000;
          }

          @Override
          public long from(int index) {
            return 10L * index;
          }

          @Override
          public long to(int index) {
            looks[0]++;
            return 10L * index + 5;
          }
        };
    List<Long> ends = new ArrayList<>();
    millions.runs(new TimeScale(0, 100_000_000, 1000), (index, from, to) -> ends.add(to));
    assertThat(ends).containsExactly(99_999_995L);
    assertThat(looks[0]).isLessThan(40_000);
  }
}
