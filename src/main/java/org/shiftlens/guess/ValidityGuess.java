package org.shiftlens.guess;

import java.util.List;
import java.util.Optional;
import org.shiftlens.schedule.Validity;
import org.shiftlens.settings.Automatic;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;

/** Finds from when and until when the rows of a schedule or a staff table hold. */
public final class ValidityGuess {
  private ValidityGuess() {}

  /** The columns as a run uses them; both are {@link Automatic}. */
  public static Validity of(Validity chosen, Table table, List<ColumnRef> taken) {
    List<Profile> columns = Profile.headed(table, taken, ValidityGuess::isAboutValidity);
    return new Validity(
        Automatic.column(
            chosen.from(),
            table,
            () -> best(columns.stream().filter(column -> !isEnd(column)).toList(), Term.JOINING)),
        Automatic.column(
            chosen.to(),
            table,
            () -> best(columns.stream().filter(ValidityGuess::isEnd).toList(), Term.LEAVING)));
  }

  /** Whether a schedule's column holds the first or the last date of its rows. */
  static boolean isLimit(Profile column) {
    return column.holdsDates() && isAboutValidity(column.header());
  }

  /** "Contract end" is, and "Probation end" is not. */
  private static boolean isAboutValidity(Phrase header) {
    return header.says(Term.START, Term.END, Term.VALIDITY, Term.JOINING, Term.LEAVING)
        && !header.says(Term.ASIDE)
        && header.saysOnly(
            Term.START,
            Term.END,
            Term.VALIDITY,
            Term.JOINING,
            Term.LEAVING,
            Term.EMPLOYMENT,
            Term.GROUP,
            Term.DATE,
            Term.FILLER);
  }

  private static boolean isEnd(Profile column) {
    return column.header().says(Term.END, Term.LEAVING);
  }

  /**
   * A column that surely means it is taken even if it holds text, so that the run names the cause.
   */
  private static Optional<ColumnRef> best(List<Profile> columns, Term sure) {
    return Profile.choose(
        columns,
        List.of(
            column -> column.header().says(Term.VALIDITY) && column.mayHoldDates(),
            column -> column.header().says(sure) && column.mayHoldDates() && !column.is(Look.EMPTY),
            column -> column.mayHoldDates() && !column.is(Look.EMPTY),
            column ->
                column.header().says(sure, Term.VALIDITY)
                    && column.is(Look.TEXT)
                    && !column.says(Term.COUNTER)
                    && column.holdsAnyDigit()));
  }
}
