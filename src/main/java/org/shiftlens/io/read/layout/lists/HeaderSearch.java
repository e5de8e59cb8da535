package org.shiftlens.io.read.layout.lists;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.io.read.Recipe;
import org.shiftlens.io.read.layout.CellKind;
import org.shiftlens.io.read.layout.Head;
import org.shiftlens.io.read.layout.Reshaper;
import org.shiftlens.io.read.layout.Shape;
import org.shiftlens.io.read.layout.Sheet;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/**
 * Finds the header among titles and data: it has words where the rows below it have values.
 *
 * @param ofContracts whether the table is known to list contracts, whatever its headers say
 */
public record HeaderSearch(boolean ofContracts) implements Reshaper {
  /** Any sheet can be read so, and a layout with signs of its own should be surer than this. */
  private static final double FAIRLY_SURE = 0.5;

  private static final int MOST_TITLE_ROWS = 50;
  private static final int MOST_TITLES_WITH_VALUES = 3;
  private static final int ROWS_COMPARED = 30;

  @Override
  public double sureness(Sheet sheet) {
    Recipe recipe = sheet.choices().recipe();
    if (recipe != null) {
      return recipe.isPlain() ? CERTAIN : 0;
    }
    return sheet.choices().headerRow() != null || sheet.place().isCalendar() || ClockList.is(sheet)
        ? CERTAIN
        : FAIRLY_SURE;
  }

  @Override
  public Shape reshape(Sheet sheet) {
    Integer chosen = sheet.choices().headerRow();
    if (chosen != null && chosen != ImportChoices.NO_HEADER && sheet.head().row(chosen).isEmpty()) {
      throw new Refusal(
          Texts.of(HeaderSearch.class)
              .get("noSuchHeader", sheet.place().describe(), chosen.toString(), Head.ROWS));
    }
    return new PlainTable(
        sheet, chosen == null ? startIn(sheet.head()) : Shape.Top.below(chosen), ofContracts);
  }

  private static Shape.Top startIn(Head head) {
    Head.Line best = null;
    int doubtful = 0;
    for (Head.Line row : head.rows().subList(0, Math.min(head.rows().size(), MOST_TITLE_ROWS))) {
      List<Head.Line> below = head.below(row.number()).stream().limit(ROWS_COMPARED).toList();
      if (!labelsValues(row, below)) {
        continue;
      }
      if (hasDataAbove(head, row, below)) {
        boolean complete = labels(row) >= Head.usualWidth(below) && labels(row) > 1;
        doubtful = doubtful == 0 && complete ? row.number() : doubtful;
      } else if (best == null || beats(row, best, head)) {
        best = row;
      }
    }
    if (best != null
        && 2 * labels(best) >= usualFilled(head.below(best.number()))
        && (labels(best) > 1 || usualFilled(head.below(best.number())) <= 1)) {
      int header = lastLineOf(best, head);
      long tableLike =
          head.above(header).stream()
              .filter(row -> labels(row) > 2 && row.count(CellKind::isValue) > 0)
              .count();
      return new Shape.Top(header, header + 1, tableLike > MOST_TITLES_WITH_VALUES ? header : 0);
    }
    int usual = usualFilled(head.rows());
    Head.Line first =
        head.rows().stream()
            .filter(row -> 2 * row.filled() > usual || resemblesAny(row, head.below(row.number())))
            .findFirst()
            .orElseThrow();
    return first.count(CellKind::isValue) == 0 && !continuesAsData(first, head)
        ? Shape.Top.below(first.number())
        : new Shape.Top(ImportChoices.NO_HEADER, first.number(), doubtful);
  }

  private static boolean continuesAsData(Head.Line first, Head head) {
    List<Head.Line> below = head.below(first.number());
    // Only empty cells above all values: a record without its times, not a header.
    return below.stream().anyMatch(row -> row.count(CellKind::isMoment) > 0)
        && IntStream.range(0, first.kinds().size())
            .noneMatch(
                column ->
                    below.stream().anyMatch(row -> row.kind(column).isValue())
                        && first.kind(column) == CellKind.WORDS);
  }

  private static boolean labelsValues(Head.Line row, List<Head.Line> below) {
    boolean figures = row.count(CellKind::isValue) > 0;
    if (row.count(CellKind::isMoment) > 0 || (figures && row.kind(0) != CellKind.WORDS)) {
      return false;
    }
    // Figures may be labels, as in "Plan, From, To, 1, 2, 3", but only beside labelled times.
    Predicate<CellKind> labelled = figures ? CellKind::isMoment : CellKind::isValue;
    boolean labelsAny = false;
    for (int column = 0; column < row.kinds().size(); column++) {
      if (Head.mostly(below, column, labelled)) {
        if (figures && row.cell(column).chars().anyMatch(Character::isDigit)) {
          return false;
        }
        labelsAny |= row.kind(column) == CellKind.WORDS;
      }
    }
    return labelsAny;
  }

  private static boolean hasDataAbove(Head head, Head.Line row, List<Head.Line> below) {
    return head.above(row.number()).stream()
        .anyMatch(
            above ->
                labels(above) == above.filled()
                    && resemblesAny(above, below)
                    && (above.count(CellKind::isValue) > 1
                        || head.row(above.number() + 1).isPresent()));
  }

  private static boolean resemblesAny(Head.Line row, List<Head.Line> others) {
    return row.count(CellKind::isValue) > 0
        && others.stream().anyMatch(other -> other.kinds().equals(row.kinds()));
  }

  /**
   * Of two with as many labels the upper one wins, unless an empty row sets it apart as a title.
   */
  private static boolean beats(Head.Line lower, Head.Line upper, Head head) {
    if (labels(lower) != labels(upper)) {
      return labels(lower) > labels(upper);
    }
    List<Head.Line> between =
        head.above(lower.number()).stream().filter(row -> row.number() > upper.number()).toList();
    boolean apart = between.size() < lower.number() - upper.number() - 1;
    return (apart || labels(upper) == 1)
        && !Arrays.equals(lower.cells(), upper.cells())
        && between.stream().noneMatch(row -> row.count(CellKind::isValue) > 0);
  }

  /** A header of two lines, such as "Time" above "From" and "To", ends in the second. */
  private static int lastLineOf(Head.Line header, Head head) {
    return head.row(header.number() + 1)
        .filter(
            next ->
                HeaderLines.givesUnits(
                        Stream.of(next.cells()).filter(cell -> !cell.isEmpty()).toList())
                    || (next.count(CellKind::isValue) == 0
                        && next.filled() > 1
                        && next.kind(0) == CellKind.EMPTY
                        && IntStream.range(0, next.kinds().size())
                            .anyMatch(
                                column ->
                                    next.kind(column) == CellKind.WORDS
                                        && header.kind(column) == CellKind.EMPTY)))
        .orElse(header)
        .number();
  }

  /** The filled cells, less the captions of a title such as "Month:". */
  private static int labels(Head.Line row) {
    int captions = (int) Arrays.stream(row.cells()).filter(cell -> cell.endsWith(":")).count();
    return captions == row.filled() ? captions : row.filled() - captions;
  }

  private static int usualFilled(List<Head.Line> rows) {
    int[] filled = rows.stream().mapToInt(Head.Line::filled).sorted().toArray();
    return filled.length == 0 ? 0 : filled[filled.length / 2];
  }
}
