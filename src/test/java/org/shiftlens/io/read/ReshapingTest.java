package org.shiftlens.io.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.shiftlens.io.read.columns.Import;
import org.shiftlens.io.read.excel.OpenBook;
import org.shiftlens.io.read.layout.Head;
import org.shiftlens.io.read.layout.Reshaper;
import org.shiftlens.io.read.layout.Shape;
import org.shiftlens.io.read.layout.Sheet;
import org.shiftlens.io.read.layout.lists.HeaderSearch;
import org.shiftlens.work.Progress;

class ReshapingTest {
  /** People down and days across, under a corner that says "Grid". */
  private static final class Grid implements Reshaper {
    private record Made(List<String> names, Batches rows) implements Shape {}

    @Override
    public double sureness(Sheet sheet) {
      return sheet.head().rows().get(0).cell(0).equals("Grid") ? 0.9 : 0;
    }

    @Override
    public Shape reshape(Sheet sheet) {
      Head.Line days = sheet.head().rows().get(0);
      RowList rows = new RowList();
      for (Head.Line person : sheet.head().below(days.number())) {
        for (int column = 1; column < days.cells().length; column++) {
          rows.add(person.number() - 1, person.cell(0), days.cell(column), person.cell(column));
        }
      }
      return new Made(List.of("Person", "Day", "Hours"), new ArrayDeque<>(List.of(rows))::poll);
    }
  }

  private static final String GRID = "Grid;04.03.2024;05.03.2024\nAda;8;7,5\n\nBo;4;6\n";

  @TempDir Path folder;

  @Test
  void takesNoFormForAClocksLog() {
    Imported form =
        Reading.text(
            "Date,Name,Times\n2026-05-04 16:20,Ada,08:00-16:00\n2026-05-05 12:05,Ada,08:00-12:00");
    assertThat(form.table().names()).containsExactly("Date", "Name", "From", "To");
  }

  @Test
  void theSurestReshaperMakesTheTableAndEachRowKnowsItsPlace() throws IOException {
    Imported read = read(ImportChoices.AUTOMATIC, GRID, "Grid;06.03.2024\nCy;2\n");
    assertThat(Reading.lines(read))
        .containsExactly(
            "Person|Day|Hours",
            "Ada|2024-03-04|8",
            "Ada|2024-03-05|7.5",
            "Bo|2024-03-04|4",
            "Bo|2024-03-05|6",
            "Cy|2024-03-06|2");
    assertThat(IntStream.range(0, 5).mapToObj(read.table().origins()::of))
        .extracting(place -> place.file() + ":" + place.row())
        .containsExactly("0.csv:2", "0.csv:2", "0.csv:4", "0.csv:4", "1.csv:2");
  }

  @Test
  void anOrdinaryTableIsLeftToTheHeaderSearch() throws IOException {
    assertThat(Reading.lines(read(ImportChoices.AUTOMATIC, "March\nName;Hours\nAda;8\nBo;4\n")))
        .containsExactly("Name|Hours", "Ada|8", "Bo|4");
  }

  @Test
  void aHeaderRowThatTheUserChoseBeatsAnyGuess() throws IOException {
    ImportChoices chosen = new ImportChoices(null, 1, null, null, null, Map.of());
    assertThat(read(chosen, GRID).table().names())
        .containsExactly("Grid", "04.03.2024", "05.03.2024");
  }

  private Imported read(ImportChoices choices, String... texts) throws IOException {
    List<Import.Source> sources = new ArrayList<>();
    for (String text : texts) {
      Path file = Files.writeString(folder.resolve(sources.size() + ".csv"), text);
      sources.add(new FileSource(file, choices, new OpenBook(null), false));
    }
    return Import.of(sources, List.of(new HeaderSearch(false), new Grid()), choices, Progress.NONE);
  }
}
