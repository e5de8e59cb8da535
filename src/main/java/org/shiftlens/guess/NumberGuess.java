package org.shiftlens.guess;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.shiftlens.table.Cell;
import org.shiftlens.table.Column;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.text.Term;

/** Finds the column that holds personnel numbers. */
public final class NumberGuess {
  private NumberGuess() {}

  /** Its place among the person columns. */
  public static OptionalInt among(Table table, List<ColumnRef> person) {
    return IntStream.concat(
            IntStream.range(0, person.size())
                .filter(at -> table.header(person.get(at).indexIn(table)).says(Term.NUMBER)),
            IntStream.range(0, person.size())
                .filter(at -> holdsNumbers(table.column(person.get(at)))))
        .findFirst();
  }

  /** A column that is called so, and nothing more; not "Phone no". */
  public static Optional<ColumnRef> in(Table table) {
    List<Profile> numbers =
        Profile.headed(
            table,
            List.of(),
            header ->
                header.says(Term.NUMBER) && header.saysOnly(Term.PERSON, Term.NUMBER, Term.FILLER));
    return Profile.choose(
        numbers,
        List.of(
            column -> column.says(Term.PERSON),
            column -> !column.header().says(Term.RUNNING_NUMBER, Term.CODE)));
  }

  private static boolean holdsNumbers(Column column) {
    List<Cell> filled = column.coded().values().stream().filter(cell -> !cell.isEmpty()).toList();
    return !filled.isEmpty()
        && filled.stream().allMatch(cell -> cell.text().matches("\\S*\\d\\S*"));
  }
}
