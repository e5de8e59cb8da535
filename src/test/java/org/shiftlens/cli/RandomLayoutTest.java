package org.shiftlens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.io.read.Imported;
import org.shiftlens.io.read.Importer;
import org.shiftlens.table.Cell;
import org.shiftlens.table.Table;
import org.shiftlens.time.Millis;
import org.shiftlens.time.StampParts;
import org.shiftlens.work.Progress;

/** Random months in random layouts read back as the same records, without a question. */
class RandomLayoutTest {
  @TempDir Path folder;

  static LongStream seeds() {
    return LongStream.range(0, 150);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void readsBackAsItsRecords(long seed) throws IOException {
    RandomLayout layout = new RandomLayout(seed);
    Path file = layout.write(folder);
    Imported read = new Importer(ImportChoices.AUTOMATIC, Progress.NONE).read(List.of(file), null);
    String context = layout + " " + file.getFileName();
    assertThat(read.questions()).as(context).isEmpty();
    assertThat(read.table().problems()).as(context).isEmpty();
    Table table = read.table();
    assertThat(table.columnCount()).as(context).isEqualTo(4);
    assertThat(
            IntStream.range(0, table.rowCount())
                .filter(row -> !table.cell(row, 2).isEmpty())
                .mapToObj(
                    row ->
                        IntStream.range(0, 4)
                            .mapToObj(column -> spell(table.cell(row, column)))
                            .collect(Collectors.joining(" "))))
        .as(context)
        .containsExactlyInAnyOrderElementsOf(layout.records());
  }

  private static String spell(Cell cell) {
    if (!(cell instanceof Cell.Moment moment)) {
      return cell.text().toUpperCase(Locale.ROOT);
    }
    long stamp = moment.stamp();
    return StampParts.hasDate(stamp)
        ? LocalDate.ofEpochDay(StampParts.day(stamp)).toString()
        : LocalTime.ofSecondOfDay(StampParts.clock(stamp) / Millis.SECOND).toString();
  }
}
