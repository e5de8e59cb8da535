package org.shiftlens.io.write.csv;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.shiftlens.io.write.print.Bytes;
import org.shiftlens.time.IsoText;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Stamps;

class CsvSyntaxTest {
  private final CsvSyntax syntax = new CsvSyntax(';');
  private final SplittableRandom random = new SplittableRandom(5);

  @Test
  void lengthsOfEverySizeAreSpelledAsIsoText() {
    LongStream edges =
        LongStream.of(0, 10 * Millis.HOUR, 100 * Millis.HOUR)
            .flatMap(edge -> LongStream.range(edge - 400, edge + 400));
    LongStream.concat(edges, random.longs(20_000, 0, 120 * Millis.HOUR))
        .flatMap(length -> LongStream.of(length, -length))
        .forEach(
            length ->
                assertThat(spelled(out -> syntax.duration(length, out)))
                    .isEqualTo(IsoText.hours(length) + ";"));
  }

  @Test
  void stampsOfEveryKindAreSpelledAsIsoText() {
    random
        .longs(10_000, -100 * 365 * Millis.DAY, 300 * 365 * Millis.DAY)
        .flatMap(wall -> LongStream.of(wall, wall - wall % Millis.SECOND))
        .flatMap(
            wall ->
                LongStream.of(
                    Stamps.dateTime(wall),
                    Stamps.date(Millis.dayOf(wall)),
                    Stamps.time(wall % (2 * Millis.DAY))))
        .forEach(
            stamp ->
                assertThat(spelled(out -> syntax.stamp(stamp, out)))
                    .isEqualTo(IsoText.of(stamp) + ";"));
  }

  private static String spelled(Consumer<Bytes> spelling) {
    Bytes out = new Bytes();
    spelling.accept(out);
    return new String(out.copy(), StandardCharsets.UTF_8);
  }
}
