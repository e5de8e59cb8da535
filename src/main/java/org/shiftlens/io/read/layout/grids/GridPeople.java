package org.shiftlens.io.read.layout.grids;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.io.read.SheetView;
import org.shiftlens.io.read.layout.CellKind;
import org.shiftlens.io.read.layout.Counters;
import org.shiftlens.io.read.layout.Labels;
import org.shiftlens.io.read.layout.Sheet;
import org.shiftlens.io.read.layout.SheetCells;
import org.shiftlens.io.read.layout.Unfolded;
import org.shiftlens.io.read.layout.days.DayPart;
import org.shiftlens.io.read.layout.days.DayText;
import org.shiftlens.table.SuppliedHeader;
import org.shiftlens.table.Trail;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;

/** The labels beside a grid's rows, which say whose each is. */
final class GridPeople {
  /**
   * Whose a row is.
   *
   * @param cells by the table's columns
   */
  record Person(String[] cells, Labels who, Trail trail) {
    /** Whether a label makes the row one of leave, so that an empty cell must not become a row. */
    boolean isAway() {
      return Stream.of(cells)
          .anyMatch(label -> !who.name().contains(label) && DayText.isLeave(Phrase.of(label)));
    }
  }

  private final Sheet source;
  private final SheetCells sheet;
  private final GridFrame frame;
  private final Unfolded table;
  private final int pointed;
  private final boolean namesWork;
  private final int[] columns;
  private final String[] above;
  private final BitSet counters = new BitSet();

  /**
   * @param taken columns of labels that mean something else
   * @param pointed the column that the user says has the people, or -1
   */
  GridPeople(
      Sheet source,
      SheetCells sheet,
      GridFrame frame,
      GridRows rows,
      IntPredicate taken,
      int pointed) {
    this.source = source;
    this.sheet = sheet;
    this.frame = frame;
    this.table = source.unfolded();
    this.pointed = pointed;
    this.namesWork = rows.holdsFigures();
    IntStream before =
        IntStream.range(0, frame.line().first())
            .filter(column -> column != rows.partColumn() && !taken.test(column));
    boolean namedBefore = IntStream.range(0, frame.line().first()).anyMatch(this::saysPerson);
    IntStream behind =
        IntStream.range(frame.line().end(), sheet.columns())
            .filter(
                column -> column == pointed || (!namedBefore && pointed < 0 && saysPerson(column)));
    this.columns = IntStream.concat(before, behind).toArray();
    this.above = new String[sheet.columns()];
    Arrays.fill(above, "");
    IntStream.of(columns)
        .filter(
            column ->
                columns.length > 1
                    && column != pointed
                    && Counters.counts(frame.headerOf(column), sheet, frame.endRow(), column))
        .forEach(counters::set);
  }

  /** An empty label goes on from the row above, until one to its left changes. */
  void take(int row) {
    boolean changed = false;
    for (int column : columns) {
      String text = sheet.at(row, column);
      if (changed || !text.isEmpty()) {
        changed |= !text.equals(above[column]) && !counters.get(column);
        above[column] = text;
      }
    }
  }

  void forget() {
    Arrays.fill(above, "");
  }

  /**
   * The person of the rows that were taken last. Without a column that names them, the labels above
   * do.
   */
  Person of(int first, int end, Labels labels) {
    String[] cells = {};
    Labels who = Labels.NONE;
    List<Trail.Step> steps = new ArrayList<>(List.of(sheet.step(frame.line().row(), true)));
    boolean headed =
        pointed >= 0
            || IntStream.of(columns)
                .anyMatch(
                    column -> saysPerson(column) && CellKind.of(above[column]) == CellKind.WORDS);
    for (int column : columns) {
      String header = frame.headerOf(column);
      String text = above[column];
      Phrase words = Phrase.of(header);
      boolean figure =
          DayPart.of(words) != DayPart.NONE
              || (!header.isEmpty() && words.says(Term.STOCK, Term.DAYS))
              || (!who.name().isEmpty()
                  && text.matches("-?[\\d.,:]+")
                  && !words.says(Term.PERSON, Term.NUMBER, Term.GROUP, Term.ACTIVITY)
                  && words.says(Term.values()));
      IntStream.range(first, end)
          .forEach(
              row -> sheet.mark(row, column, figure ? SheetView.Role.SUM : SheetView.Role.USED));
      boolean isWords = CellKind.of(text) == CellKind.WORDS;
      if (text.isEmpty()
          || (column != pointed
              && (figure || counters.get(column) || (pointed >= 0 && saysPerson(column))))) {
        continue;
      }
      boolean work =
          words.says(Term.ACTIVITY, Term.KIND, Term.REMARK)
              || (namesWork && !labels.isEmpty() && !saysPerson(column));
      boolean number =
          !isWords
              && (words.says(Term.PERSON, Term.NUMBER)
                  || (header.isEmpty() && who.isEmpty() && text.matches("\\d+")));
      boolean name =
          column == pointed
              || (isWords
                  && (saysPerson(column)
                      ? !words.says(Term.NUMBER)
                      : !headed
                          && !work
                          && who.name().isEmpty()
                          && !((words.says(Term.GROUP)
                                  || text.length() == 1
                                  || text.matches(".* \\d"))
                              && column != columns[columns.length - 1])));
      SuppliedHeader supplied =
          name && !saysPerson(column)
              ? SuppliedHeader.NAME
              : words.is(Term.CODE)
                  ? SuppliedHeader.NUMBER
                  : !header.isEmpty() ? null : number ? SuppliedHeader.NUMBER : SuppliedHeader.TYPE;
      if (supplied != SuppliedHeader.TYPE || isWords) {
        cells =
            Unfolded.with(
                cells, supplied == null ? table.column(header) : table.column(supplied), text);
        steps.add(sheet.step(column, false));
      }
      who =
          name
              ? new Labels(who.number(), (who.name() + " " + text).strip(), List.of())
              : number || words.says(Term.NUMBER) ? who.and(new Labels(text, "", List.of())) : who;
    }
    if (who.isEmpty()) {
      who = labels.isEmpty() ? source.owner() : labels;
      cells = table.with(cells, who);
      steps.addAll(who.steps());
    }
    return new Person(cells, who, new Trail(sheet.place(), steps));
  }

  private boolean saysPerson(int column) {
    Phrase header = Phrase.of(frame.headerOf(column));
    return (header.says(Term.PERSON, Term.NAME, Term.NAME_PART) || header.is(Term.ROLE))
        && !header.says(Term.OTHER_PERSON)
        && !header.says(Term.ACTIVITY, Term.GROUP, Term.SUBJECT, Term.DURATION);
  }
}
