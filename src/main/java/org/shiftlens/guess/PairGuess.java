package org.shiftlens.guess;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.text.Term;

/** Finds the columns of two tables that hold the same identifiers. */
final class PairGuess {
  private record Side(Profile column, Set<String> values) {}

  /** The share is that of the smaller side's values which the other side has too. */
  private record Match(Side left, Side right, double share, int shared) {
    boolean sameHeader() {
      return Profile.wordsOf(left.column().ref().name())
              .equals(Profile.wordsOf(right.column().ref().name()))
          && (!left.column().hints().isEmpty() || left.column().ref().equals(right.column().ref()));
    }

    boolean bothNamedAsIdentifiers() {
      return Stream.of(left, right)
          .allMatch(side -> side.column().saysAny(Term.GROUP, Term.PERSON, Term.NUMBER));
    }

    /** Small numbers meet by chance, so they need their headers' support. */
    boolean isPlausible() {
      if (sameHeader() && left.column().saysAny(Term.GROUP, Term.PERSON)) {
        // Even without a common value: the notices then show what keeps them apart.
        return true;
      }
      return share >= 0.5
          && (left.column().is(Look.TEXT) || sameHeader() || bothNamedAsIdentifiers());
    }
  }

  private PairGuess() {}

  static Guess.Pairs of(Table left, Table right) {
    List<Side> rightSides = sidesOf(right);
    List<Match> matches =
        sidesOf(left).stream()
            .flatMap(one -> rightSides.stream().map(other -> match(one, other)))
            .filter(Match::isPlausible)
            .sorted(
                Comparator.comparingDouble(Match::share)
                    .thenComparing(Match::sameHeader)
                    .thenComparingInt(Match::shared)
                    .reversed())
            .toList();
    List<Match> chosen = new ArrayList<>();
    for (Match match : matches) {
      boolean free =
          chosen.stream()
              .noneMatch(
                  taken ->
                      taken.left().column().index() == match.left().column().index()
                          || taken.right().column().index() == match.right().column().index());
      if (chosen.isEmpty()
          || (free
              && match.share() >= 0.5
              && (match.sameHeader() || match.bothNamedAsIdentifiers()))) {
        chosen.add(match);
      }
    }
    chosen.sort(Comparator.comparingInt(match -> match.left().column().index()));
    return new Guess.Pairs(
        chosen.stream().map(match -> match.left().column().ref()).toList(),
        chosen.stream().map(match -> match.right().column().ref()).toList());
  }

  private static Match match(Side left, Side right) {
    Set<String> fewer =
        left.values().size() <= right.values().size() ? left.values() : right.values();
    int shared =
        (int)
            fewer.stream()
                .filter(value -> left.values().contains(value) && right.values().contains(value))
                .count();
    return new Match(left, right, (double) shared / Math.max(1, fewer.size()), shared);
  }

  private static List<Side> sidesOf(Table table) {
    List<Profile> columns = Profile.allOf(table);
    List<ColumnRef> weekdays = DaysGuess.flags(columns);
    return columns.stream()
        .filter(
            column ->
                column.is(Look.TEXT, Look.FIGURES, Look.SERIAL) && !weekdays.contains(column.ref()))
        .filter(
            column ->
                column.saysAny(Term.GROUP, Term.PERSON, Term.NAME)
                    || !(column.holdsFlags()
                        || column.saysAny(
                            Term.REMARK,
                            Term.START,
                            Term.END,
                            Term.DATE,
                            Term.DURATION,
                            Term.OTHER_TIME)))
        .map(column -> new Side(column, Profile.namesIn(table.column(column.index()))))
        .toList();
  }
}
