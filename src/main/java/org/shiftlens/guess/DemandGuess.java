package org.shiftlens.guess;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.shiftlens.table.Cell;
import org.shiftlens.table.Column;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Names;
import org.shiftlens.table.StampColumn;
import org.shiftlens.table.Table;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;

/** Finds the columns that make a weekly schedule a demand. */
public final class DemandGuess {
  private DemandGuess() {}

  /** The column that is headed as a number of people. */
  public static Optional<ColumnRef> heads(Table table) {
    return Profile.first(
        Profile.headed(
            table, List.of(), header -> header.says(Term.HEADS) && !header.says(Term.DURATION)),
        column ->
            column.sample().isEmpty()
                || column.sample().stream().anyMatch(Cell.Numeric.class::isInstance));
  }

  /** Failing that, the only further column of numbers. */
  public static Optional<ColumnRef> onlyNumbers(Table table, List<ColumnRef> taken) {
    List<Profile> numbers =
        Profile.headed(
                table, taken, header -> !header.says(Term.DURATION, Term.BREAK, Term.ROTATION))
            .stream()
            .filter(
                column ->
                    !column.sample().isEmpty()
                        && column.sample().stream().allMatch(Cell.Numeric.class::isInstance))
            .toList();
    return numbers.size() == 1 ? Optional.of(numbers.get(0).ref()) : Optional.empty();
  }

  /**
   * The column that says where people are needed: one whose values another table has too, or that
   * is headed as a group. The name of a shift only labels its row.
   */
  public static Optional<ColumnRef> identifier(
      Table table, List<ColumnRef> taken, List<Table> others) {
    return Profile.choose(
        Profile.headed(
                table,
                taken,
                header ->
                    !header.says(
                        Term.REMARK,
                        Term.SHIFT,
                        Term.VALIDITY,
                        Term.ROTATION,
                        Term.BREAK,
                        Term.DURATION))
            .stream()
            .filter(column -> !column.is(Look.EMPTY, Look.DATE, Look.TIME))
            .toList(),
        List.of(
            column ->
                column.is(Look.TEXT)
                    && others.stream()
                        .anyMatch(
                            other -> sharing(table.column(column.index()), other).isPresent()),
            column ->
                column.says(Term.GROUP)
                    && !column.sample().stream()
                        .allMatch(cell -> Phrase.of(cell.text()).says(Term.SHIFT_NAME))));
  }

  /** The column of another table that has most of a column's values, if any has one. */
  public static Optional<ColumnRef> sharing(Column wanted, Table other) {
    Set<String> values = Profile.namesIn(wanted);
    ColumnRef best = null;
    long most = 0;
    for (int index = 0; index < other.columnCount(); index++) {
      Column column = other.column(index);
      long shared =
          column instanceof StampColumn || other.header(index).says(Term.BREAK, Term.DURATION)
              ? 0
              : column.coded().values().stream()
                  .filter(cell -> values.contains(Names.fold(cell.text())))
                  .count();
      if (shared > most) {
        most = shared;
        best = new ColumnRef(other.name(index));
      }
    }
    return Optional.ofNullable(best);
  }
}
