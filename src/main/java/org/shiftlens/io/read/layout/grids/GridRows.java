package org.shiftlens.io.read.layout.grids;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.io.read.layout.CellKind;
import org.shiftlens.io.read.layout.CodeLegend;
import org.shiftlens.io.read.layout.Head;
import org.shiftlens.io.read.layout.Labels;
import org.shiftlens.io.read.layout.SheetCells;
import org.shiftlens.io.read.layout.Unfolded;
import org.shiftlens.io.read.layout.days.DayCell;
import org.shiftlens.io.read.layout.days.DayPart;
import org.shiftlens.io.read.layout.days.DayText;
import org.shiftlens.table.Names;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.text.Word;

/** Tells what each row of a grid is, by its labels and by what the other rows hold. */
final class GridRows {
  /** A third row of shorter times, below in and out, is their break. */
  private static final int LONGEST_BREAK = 150;

  private static final int MOST_LEGEND_CELLS = 12;

  private final SheetCells sheet;
  private final GridFrame frame;
  private final Unfolded table;
  private final int firstRow;
  private final int endRow;
  private final Set<String> texts = new HashSet<>();
  private final Map<String, DayPart> partOfLabel = new HashMap<>();
  private final int partColumn;
  private final boolean timed;
  private final boolean punched;
  private final boolean figures;

  GridRows(SheetCells sheet, GridFrame frame, Unfolded table, int firstRow, int endRow) {
    this.sheet = sheet;
    this.frame = frame;
    this.table = table;
    this.firstRow = firstRow;
    this.endRow = endRow;
    for (int row = firstRow; row < endRow; row++) {
      for (int column = frame.line().first(); column < frame.line().end(); column++) {
        texts.add(sheet.at(row, column));
      }
    }
    punched = texts.stream().anyMatch(text -> table.dayOf(text).hasPair());
    figures =
        IntStream.range(firstRow, endRow)
            .filter(row -> !frame.valuesIn(row).isEmpty())
            .limit(1)
            .anyMatch(row -> frame.valuesIn(row).stream().anyMatch(this::isFigure));
    partColumn = IntStream.range(0, frame.line().first()).filter(this::namesParts).max().orElse(-1);
    timed =
        partColumn >= 0
            && labelsIn(partColumn).anyMatch(label -> DayPart.of(label) == DayPart.START);
  }

  /** The column whose labels say in, out, break and so on; or -1. */
  int partColumn() {
    return partColumn;
  }

  /** Where any cell has several times, a lone one is a punch; otherwise it is hours. */
  boolean isPunched() {
    return punched;
  }

  boolean holdsFigures() {
    return figures && !punched;
  }

  /** The row after the last of those that make one person's days. */
  int endOfPerson(int first) {
    int end = first + 1;
    if (partColumn >= 0) {
      while (end < endRow && continues(end, first)) {
        end++;
      }
      return end;
    }
    while (!punched
        && !frame.hasParts()
        && end < endRow
        && holdsClocks(first)
        && isNameless(end)
        && holdsClocks(end)) {
      end++;
    }
    return end - first > 4 ? first + 1 : end;
  }

  /** Rows of times without labels are in and out in turn. */
  DayPart partOf(int row, int first, int end) {
    if (partColumn >= 0) {
      return partOfLabel.computeIfAbsent(
          sheet.at(row, partColumn),
          label ->
              timed && Phrase.of(label).says(Term.SHIFT) && DayPart.of(label) == DayPart.NONE
                  ? DayPart.DERIVED
                  : timed
                      ? GridFrame.partOf(label, labelsIn(partColumn).toList())
                      : Phrase.of(label).is(Term.ACTUAL) ? DayPart.NONE : DayPart.of(label));
    }
    if (end - first == 3 && row == end - 1) {
      return frame.valuesIn(row).stream()
              .allMatch(text -> DayText.clock(text).minutes() <= LONGEST_BREAK)
          ? DayPart.BREAK
          : DayPart.DERIVED;
    }
    return end - first == 1 ? DayPart.NONE : (row - first) % 2 == 0 ? DayPart.START : DayPart.END;
  }

  /** Two columns a day without headers are in and out, if most that are both filled read so. */
  boolean hasBarePairs() {
    DayLine line = frame.line();
    if (punched || frame.hasParts() || partColumn >= 0 || line.endOf(0) - line.first() != 2) {
      return false;
    }
    return IntStream.range(firstRow, endRow)
            .flatMap(
                row ->
                    IntStream.of(line.columns())
                        .map(
                            column -> {
                              int in = DayText.clock(sheet.at(row, column)).minutes();
                              int out = DayText.clock(sheet.at(row, column + 1)).minutes();
                              return in < 0 || out < 0
                                  ? 0
                                  : out > in
                                          || in > 13 * 60
                                          || sheet.at(row, column + 1).contains(":")
                                      ? 1
                                      : -1;
                            }))
            .sum()
        > 0;
  }

  boolean isNameless(int row) {
    return IntStream.range(0, frame.line().first())
        .allMatch(column -> sheet.at(row, column).isEmpty());
  }

  /** A row that is labelled as a sum; or, among ranges and codes, a row of hours or of heads. */
  boolean isSum(int row, int peopleAbove) {
    if (IntStream.range(0, frame.line().first())
        .filter(column -> column != partColumn)
        .anyMatch(column -> Labels.isSum(sheet.at(row, column)))) {
      return true;
    }
    if (peopleAbove == 0 || figures || partColumn >= 0 || frame.hasParts()) {
      return false;
    }
    List<String> values = frame.valuesIn(row);
    if (values.isEmpty()
        || !values.stream()
            .allMatch(
                text ->
                    isFigure(text)
                        && !(punched && text.contains(":") && frame.line().first() == 0))) {
      return false;
    }
    boolean heads =
        3 * values.size() > 2 * frame.line().columns().length
            && values.stream()
                .allMatch(
                    text -> text.matches("\\d{1,4}") && Integer.parseInt(text) <= peopleAbove);
    return heads || (isNameless(row) && frame.line().first() > 0);
  }

  /** A line for notes, weeks or holidays, which is nobody's. */
  boolean isAside(int row) {
    List<String> labels = sheet.texts(row, sheet.between(0, frame.line().first()).filled(row));
    return labels.size() == 1
        && partColumn < 0
        && CellKind.of(labels.get(0)) == CellKind.WORDS
        && Phrase.of(labels.get(0)).saysOnly(Term.ASIDE_LINE)
        && frame.valuesIn(row).stream().noneMatch(text -> table.dayOf(text).hasPair());
  }

  /**
   * Apart from the rows above, it has only words that are no day's: a line to sign on, the header
   * of a legend, or any remark below the sum of hours.
   */
  boolean isFooter(int row, boolean belowSum) {
    List<String> values = frame.valuesIn(row);
    return sheet.filled(row - 1).length == sheet.open(row - 1).length
        && !values.isEmpty()
        && values.stream()
            .allMatch(
                text -> {
                  Phrase words = Phrase.of(text);
                  return text.length() > 3
                      && CellKind.of(text) == CellKind.WORDS
                      && !table.dayOf(text).hasPair()
                      && ((belowSum && figures)
                          || words.saysOnly(Term.values())
                          || text.contains(":")
                          || words.says(Term.SIGNATURE, Term.OTHER_PERSON)
                          || sheet.firstIn(row).contains(":"))
                      && !DayText.isLeave(words)
                      && !words.says(Term.SHIFT_NAME, Term.ABSENT, Term.ASIDE)
                      && !Word.DAY_OFF.matches(Names.fold(text));
                });
  }

  /**
   * A row without a name that has a word below ranges, and nothing else, says where they are
   * worked.
   */
  boolean isNoteTo(int row) {
    return punched
        && frame.line().first() > 0
        && isNameless(row)
        && !frame.valuesIn(row).isEmpty()
        && IntStream.range(frame.line().first(), frame.line().end())
            .allMatch(
                column ->
                    sheet.at(row, column).isEmpty()
                        || (table.dayOf(sheet.at(row, column)) instanceof DayCell.Code
                            && table.dayOf(sheet.at(row - 1, column)).hasPair()
                            && sheet.at(row, column).chars().noneMatch(Character::isDigit)
                            && !DayText.isLeave(Phrase.of(sheet.at(row, column)))));
  }

  /** Among ranges, a row of numbers that are nobody's hours: guests, sales, or a share. */
  boolean isStatistic(int row) {
    List<String> values = frame.valuesIn(row);
    if (!punched
        || partColumn >= 0
        || values.size() < 3
        || !values.stream().allMatch(text -> text.matches("[\\d.,]+ ?%?"))) {
      return false;
    }
    return values.stream().anyMatch(text -> table.dayOf(text) instanceof DayCell.Code)
        || values.stream().allMatch(text -> table.dayOf(text).minutes() <= 60)
        || (values.size() >= 7
            && values.size() == frame.line().columns().length
            && values.stream().noneMatch("0"::equals));
  }

  /** It is headed so, or it starts with a code that the grid uses and goes on with no codes. */
  boolean isLegend(int row) {
    String first = sheet.firstIn(row);
    int[] filled = sheet.filled(row);
    if (first.contains("=") || Phrase.of(first).is(Term.LEGEND)) {
      return true;
    }
    if (filled.length < 2
        || filled.length > MOST_LEGEND_CELLS
        || (CodeLegend.mayBeCode(sheet.at(row, filled[1]))
            && sheet.at(row, filled[1]).length() < 3)) {
      return false;
    }
    boolean apart = sheet.filled(row - 1).length == sheet.open(row - 1).length;
    if (filled[0] >= frame.line().first()) {
      return apart && CodeLegend.mayBeCode(first) && sheet.at(row, filled[1]).length() > 4;
    }
    boolean used =
        texts.contains(first)
            && (Character.isLetter(first.charAt(0))
                || filled.length < 4
                || filled[1] >= frame.line().first())
            && !DayText.isLeave(Phrase.of(first.length() > 3 && filled.length > 3 ? first : ""))
            && (apart || Character.isLetter(first.charAt(0)));
    return used
        || (first.length() < 3
            && CodeLegend.mayBeCode(first)
            && apart
            && row + 1 < endRow
            && isLegend(row + 1));
  }

  private boolean continues(int row, int first) {
    String label = sheet.at(row, partColumn);
    boolean again =
        label.equalsIgnoreCase(sheet.at(first, partColumn)) && !DayPart.of(label).isTime();
    boolean heading =
        (frame.valuesIn(row).isEmpty()
                && DayPart.of(label) == DayPart.NONE
                && partColumn == 0
                && !sheet.at(row + 1, 0).isEmpty()
                && sheet.at(row + 1, 0).equalsIgnoreCase(sheet.at(first, 0)))
            || !Labels.in(sheet, row).isEmpty();
    return !label.isEmpty()
        && !again
        && !heading
        && IntStream.range(0, partColumn)
            .allMatch(
                column ->
                    sheet.at(row, column).isEmpty()
                        || sheet.at(row, column).equals(sheet.at(first, column)));
  }

  /** Beside regular hours, overtime is further work and not worked out from them. */
  private boolean namesParts(int column) {
    List<Phrase> labels = labelsIn(column).map(Phrase::of).toList();
    List<DayPart> parts =
        labels.stream().filter(label -> label.saysOnly(Term.values())).map(DayPart::of).toList();
    boolean inAndOut = parts.contains(DayPart.START) && parts.contains(DayPart.END);
    boolean aside =
        labels.stream()
                .anyMatch(
                    label -> label.is(Term.ACTUAL) || label.is(Term.SHIFT) || label.is(Term.TIMES))
            && parts.stream().anyMatch(part -> part != DayPart.NONE);
    return inAndOut
        || (aside
            && !Phrase.of(frame.headerOf(column)).says(Term.PERSON, Term.NAME)
            && labels.stream().noneMatch(label -> label.says(Term.REGULAR)));
  }

  private Stream<String> labelsIn(int column) {
    return IntStream.range(firstRow, Math.min(endRow, firstRow + Head.ROWS))
        .mapToObj(row -> sheet.at(row, column))
        .filter(label -> !label.isEmpty())
        .distinct();
  }

  private boolean holdsClocks(int row) {
    List<String> values = frame.valuesIn(row);
    return values.stream().anyMatch(text -> table.dayOf(text) instanceof DayCell.Punches)
        && values.stream().noneMatch(text -> table.dayOf(text) instanceof DayCell.Hours);
  }

  private boolean isFigure(String text) {
    DayCell day = table.dayOf(text);
    return day instanceof DayCell.Hours
        || (day instanceof DayCell.Punches && !day.hasPair())
        || text.matches("[\\d.,]+");
  }
}
