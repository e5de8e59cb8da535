package org.shiftlens.io.read.csv;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.shiftlens.io.read.layout.CellKind;
import org.shiftlens.io.read.layout.Head;

/** Finds a text's separator by trying each: the right one gives even rows and whole dates. */
final class Separators {
  private static final String USUAL = ",;\t|";

  private Separators() {}

  private record Trial(char separator, int width, int score) {}

  /** The separator that fits the top of a text best, or several that fit equally well. */
  static List<Character> fitting(String top) {
    List<Trial> trials =
        USUAL
            .chars()
            .filter(separator -> separator == ',' || top.indexOf(separator) >= 0)
            .mapToObj(separator -> trial(top, (char) separator))
            .collect(Collectors.toCollection(ArrayList::new));
    // A single column may hold commas, as in "May 1, 2024".
    if (top.indexOf(';') < 0 && top.indexOf(',') >= 0) {
      trials.add(trial(top, ';'));
    }
    int best = trials.stream().mapToInt(Trial::score).max().orElseThrow();
    List<Trial> tied = trials.stream().filter(trial -> trial.score() == best).toList();
    List<Character> splitting =
        tied.stream().filter(trial -> trial.width() > 1).map(Trial::separator).toList();
    return splitting.isEmpty() ? List.of(tied.get(0).separator()) : splitting;
  }

  private static Trial trial(String top, char separator) {
    List<Head.Line> rows = Head.of(new CsvBatch(top, separator, true)).rows();
    int width = Head.usualWidth(rows);
    int score = 0;
    for (Head.Line row : rows) {
      score += width > 1 && row.cells().length == width ? 2 : 0;
      score += 3 * row.count(CellKind::isMoment);
      for (String cell : row.cells()) {
        // A clock's cell may hold a punch on each line.
        score +=
            cell.indexOf('\n') < 0
                ? 0
                : 3 * (int) cell.lines().map(CellKind::of).filter(CellKind::isMoment).count();
      }
    }
    return new Trial(separator, width, score);
  }
}
