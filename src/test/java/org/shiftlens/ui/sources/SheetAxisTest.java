package org.shiftlens.ui.sources;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SheetAxisTest {
  private final SheetAxis axis = new SheetAxis(5000, index -> 10);

  @Test
  void showsOnlyWhatFitsAndScrollsAsLittleAsItTakes() {
    axis.resize(40);
    axis.reveal(4);
    assertThat(axis.inView()).containsExactly(1, 2, 3, 4);
    axis.reveal(6);
    assertThat(axis.inView()).containsExactly(3, 4, 5, 6);
    axis.scrollTo(9000);
    assertThat(axis.inView()).containsExactly(4997, 4998, 4999, 5000);
  }

  @Test
  void pinnedLinesStayBesideAFarOne() {
    axis.resize(40);
    axis.pin(IntStream.of(2, 2));
    axis.reveal(300);
    assertThat(axis.inView()).containsExactly(2, 298, 299, 300);
    axis.reveal(1);
    assertThat(axis.inView()).containsExactly(1, 2, 3, 4);
  }
}
