package org.shiftlens.io.read;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.shiftlens.table.Cell;
import org.shiftlens.table.Table;
import org.shiftlens.time.IsoText;
import org.shiftlens.work.Progress;

/** Reads synthetic files, and prints what came of them. */
public final class Reading {
  private Reading() {}

  public static Imported text(String text) {
    return text(text, ImportChoices.AUTOMATIC);
  }

  static Imported text(String text, ImportChoices choices) {
    return new Importer(choices, Progress.NONE).readPasted("a.csv", text);
  }

  public static Imported files(Path... files) {
    return new Importer(ImportChoices.AUTOMATIC, Progress.NONE).read(List.of(files), null);
  }

  /** The header and the rows, with dates, times and numbers as they were understood. */
  static List<String> lines(Imported imported) {
    Table table = imported.table();
    List<String> lines = new ArrayList<>(List.of(String.join("|", table.names())));
    for (int index = 0; index < table.rowCount(); index++) {
      int row = index;
      lines.add(
          IntStream.range(0, table.columnCount())
              .mapToObj(column -> meaning(table.cell(row, column)))
              .collect(Collectors.joining("|")));
    }
    return lines;
  }

  /** Each problem as its row and its severity. */
  static List<String> problems(Imported imported) {
    return imported.table().problems().stream()
        .map(problem -> problem.place().row() + " " + problem.severity())
        .toList();
  }

  static List<Imported.Topic> topics(Imported imported) {
    return imported.questions().stream().map(Imported.Question::topic).toList();
  }

  private static String meaning(Cell cell) {
    if (cell instanceof Cell.Moment moment) {
      return IsoText.of(moment.stamp());
    }
    return cell instanceof Cell.Numeric number ? Cell.ofNumber(number.value()).text() : cell.text();
  }
}
