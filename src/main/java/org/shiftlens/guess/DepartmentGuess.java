package org.shiftlens.guess;

import java.util.List;
import java.util.Optional;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.text.Term;

/** Finds the column that names a department. */
public final class DepartmentGuess {
  private DepartmentGuess() {}

  /**
   * "Department" and "Department name" are taken before "Department no.", and "Department head"
   * never.
   */
  public static Optional<ColumnRef> in(Table table) {
    return Profile.choose(
        Profile.headed(
            table,
            List.of(),
            header ->
                header.says(Term.DEPARTMENT)
                    && header.saysOnly(
                        Term.DEPARTMENT, Term.NAME, Term.NUMBER, Term.CODE, Term.FILLER)),
        List.of(
            column -> !column.header().says(Term.NUMBER, Term.CODE) && !column.is(Look.EMPTY),
            column -> !column.is(Look.EMPTY)));
  }
}
