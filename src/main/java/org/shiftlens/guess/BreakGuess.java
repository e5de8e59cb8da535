package org.shiftlens.guess;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.shiftlens.records.RecordColumns;
import org.shiftlens.settings.Automatic;
import org.shiftlens.table.Cell;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.time.Millis;
import org.shiftlens.time.StampParts;

/** Finds the columns that give the length of unpaid breaks. */
public final class BreakGuess {
  /** A time from here on is when a break is taken, and not how long it lasts. */
  private static final long TIME_OF_DAY = 5 * Millis.HOUR;

  private BreakGuess() {}

  /**
   * The columns whose lengths add up to a row's break: a total alone, and no length twice in two
   * units.
   *
   * @param planned whether the table is a plan; among records, a planned break was not taken
   */
  public static List<ColumnRef> lengths(Table table, List<ColumnRef> taken, boolean planned) {
    List<Profile> columns =
        Profile.headed(
                table,
                taken,
                header ->
                    header.says(Term.BREAK)
                        && (!header.says(Term.PAID, Term.ASIDE)
                            || header.after(Term.LESS).isPresent())
                        && (planned || !header.says(Term.OTHER_TIME)))
            .stream()
            .filter(
                column ->
                    !column.saysAny(Term.START, Term.END, Term.REMARK, Term.NUMBER)
                        && holdsLengths(column)
                        && !(column.header().says(Term.LESS) && holdsDaysOfWork(column)))
            .toList();
    Optional<Profile> total =
        columns.stream().filter(column -> column.header().says(Term.TOTAL)).findFirst();
    Set<String> seen = new HashSet<>();
    return (total.isPresent() ? total.stream() : columns.stream())
        .filter(column -> seen.add(withoutUnit(column)))
        .map(Profile::ref)
        .toList();
  }

  /** Those of the input, as far as its own column of hours bears them out. */
  public static List<ColumnRef> ofRecords(Table table, RecordColumns columns) {
    List<ColumnRef> taken = Automatic.namedIn(columns);
    List<ColumnRef> headed = lengths(table, taken, false);
    return StatedHours.of(table, columns).map(hours -> hours.breaks(headed, taken)).orElse(headed);
  }

  private static String withoutUnit(Profile column) {
    return column.ref().name().replaceAll("\\D", "")
        + column.header().words().stream()
            .filter(
                word ->
                    !Phrase.of(word)
                        .says(
                            Term.HOURS,
                            Term.SMALL_UNIT,
                            Term.MINUTES,
                            Term.START,
                            Term.DURATION,
                            Term.FILLER))
            .collect(Collectors.joining(" "));
  }

  private static boolean holdsLengths(Profile column) {
    long others =
        column.sample().stream()
            .filter(
                cell ->
                    cell instanceof Cell.Moment moment
                        ? StampParts.hasDate(moment.stamp())
                            || StampParts.clock(moment.stamp()) >= TIME_OF_DAY
                        : !Profile.hasDigit(cell)
                            && cell.text().chars().anyMatch(Character::isLetter))
            .count();
    return column.sample().isEmpty() || others < column.sample().size();
  }

  /** "Less breaks" may also head what is left. */
  private static boolean holdsDaysOfWork(Profile column) {
    return column.sample().stream()
        .anyMatch(
            cell ->
                cell instanceof Cell.Numeric number
                    && number.value() > 2
                    && number.value() < 15
                    && number.value() != 10);
  }
}
