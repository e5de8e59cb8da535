package org.shiftlens.guess;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Names;
import org.shiftlens.table.SuppliedHeader;
import org.shiftlens.table.Table;
import org.shiftlens.table.rows.Identifiers;
import org.shiftlens.text.Term;

/** Finds the columns that say whose record a row is. */
final class PersonGuess {
  private PersonGuess() {}

  /** The number and the name where both exist, since two people may share a name. */
  static List<ColumnRef> of(Table table, List<Profile> all) {
    boolean reshaped = table.rowCount() > 0 && table.origins().of(0).column() > 0;
    List<Profile> columns =
        all.stream()
            .filter(column -> !(reshaped && column.ref().name().equals(SuppliedHeader.CODE.text())))
            .filter(
                column ->
                    column.is(Look.TEXT, Look.FIGURES, Look.SERIAL)
                        || (column.is(Look.DAY_NAMES) && column.saysAny(Term.PERSON, Term.NAME)))
            .filter(
                column ->
                    !column.saysAny(
                        Term.REMARK, Term.GROUP, Term.DURATION, Term.DATE, Term.OTHER_TIME))
            .filter(
                column ->
                    column.says(Term.PERSON)
                        || !(column.says(Term.COUNTER)
                            || column.header().says(Term.DIRECTION, Term.KIND))
                        || (column.says(Term.NUMBER) && !column.says(Term.COUNTER)))
            .filter(
                column ->
                    !column.saysStart()
                        && !column.saysEnd()
                        && !(column.header().says(Term.OTHER_PERSON) && all.size() > 3))
            .toList();
    List<Profile> names = names(columns.stream().filter(column -> !isNumber(column)).toList());
    Optional<Profile> number =
        Profile.best(
            columns,
            List.of(
                column -> column.says(Term.PERSON) && isNumber(column),
                column ->
                    column.says(Term.NUMBER)
                        && !names.isEmpty()
                        && goesWith(table, column, names)));
    if (number.isPresent()) {
      return Stream.concat(number.stream(), names.stream()).map(Profile::ref).toList();
    }
    if (!names.isEmpty()) {
      return names.stream().map(Profile::ref).toList();
    }
    return Profile.choose(
            columns,
            List.of(
                column ->
                    column.is(Look.TEXT)
                        && !column.holdsFlags()
                        && !isRunningNumber(column)
                        && 2 * column.sample().size() >= mostSampled(all),
                column -> (column.index() == 0 || column.says(Term.NUMBER)) && repeats(column)))
        .stream()
        .toList();
  }

  private static List<Profile> names(List<Profile> columns) {
    List<Profile> parts =
        columns.stream()
            .filter(column -> column.says(Term.NAME_PART) || isPlainName(column))
            .toList();
    if (parts.size() > 1 && parts.stream().anyMatch(column -> column.says(Term.NAME_PART))) {
      return parts;
    }
    return Profile.best(
            columns,
            List.of(
                column ->
                    column.says(Term.PERSON)
                        && (parts.isEmpty() || !holdsLogins(column, parts.get(0))),
                parts::contains))
        .stream()
        .toList();
  }

  /** Single words, with as many whole names beside them. */
  private static boolean holdsLogins(Profile column, Profile name) {
    return column.sample().stream().allMatch(cell -> !cell.text().contains(" "))
        && name.sample().stream().anyMatch(cell -> cell.text().contains(" "))
        && column.sample().size() == name.sample().size()
        && IntStream.range(0, name.sample().size())
                .mapToObj(row -> List.of(column.sample().get(row), name.sample().get(row)))
                .distinct()
                .count()
            == Math.min(Set.copyOf(name.sample()).size(), Set.copyOf(column.sample()).size());
  }

  private static boolean isPlainName(Profile column) {
    return column.says(Term.NAME)
        && (Profile.wordsOf(column.ref().name()).size() == 1
            || column.header().saysOnly(Term.NAME, Term.WHOLE));
  }

  private static boolean isNumber(Profile column) {
    return column.says(Term.NUMBER)
        || (column.says(Term.PERSON) && column.is(Look.FIGURES, Look.SERIAL))
        || (column.says(Term.PERSON)
            && !column.says(Term.NAME)
            && !column.sample().isEmpty()
            && column.sample().stream().allMatch(cell -> cell.text().matches("\\S*\\d\\d")));
  }

  /**
   * Whether a bare number is a person's: it recurs, and nearly always with one name. A row's number
   * never recurs, and a terminal's has many names.
   */
  private static boolean goesWith(Table table, Profile number, List<Profile> names) {
    List<ColumnRef> labels = names.stream().map(Profile::ref).toList();
    Identifiers both =
        Identifiers.of(table, Stream.concat(Stream.of(number.ref()), labels.stream()).toList());
    Set<String> numbers = new HashSet<>();
    Set<String> named = new HashSet<>();
    int pairs = 0;
    for (int group = 0; group < both.count(); group++) {
      int row = both.firstRow(0, group);
      String name =
          labels.stream()
              .map(ref -> Names.fold(table.column(ref).cell(row).text()))
              .collect(Collectors.joining());
      if (!name.isEmpty()) {
        numbers.add(table.cell(row, number.index()).text());
        named.add(name);
        pairs++;
      }
    }
    return both.count() < table.rowCount()
        && pairs <= 2 * named.size()
        && 2 * pairs <= 3 * numbers.size();
  }

  /** Such as E-1, E-2, E-3. */
  private static boolean isRunningNumber(Profile column) {
    return column.sample().size() > 1
        && !repeats(column)
        && column.sample().stream().allMatch(Profile::hasDigit);
  }

  /** A running number never repeats, and a person's does. */
  private static boolean repeats(Profile column) {
    return Set.copyOf(column.sample()).size() < column.sample().size();
  }

  private static int mostSampled(List<Profile> columns) {
    return columns.stream().mapToInt(column -> column.sample().size()).max().orElse(0);
  }
}
