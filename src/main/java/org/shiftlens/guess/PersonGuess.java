package org.shiftlens.guess;

import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.shiftlens.table.Column;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;

/** Finds the columns that say whose record a row is. */
final class PersonGuess {
  private PersonGuess() {}

  /** The number and the name where both exist, since two people may share a name. */
  static List<ColumnRef> of(Table table, List<Profile> all) {
    List<Profile> columns =
        all.stream()
            .filter(
                column ->
                    column.is(Look.TEXT, Look.FIGURES, Look.SERIAL)
                        || (column.is(Look.DAY_NAMES) && column.saysAny(Hint.PERSON, Hint.NAME)))
            .filter(
                column ->
                    !column.saysAny(
                        Hint.REMARK, Hint.GROUP, Hint.DURATION, Hint.DATE, Hint.OTHER_TIME))
            .filter(column -> !column.saysStart() && !column.saysEnd())
            .toList();
    Optional<Profile> number =
        columns.stream()
            .filter(column -> column.says(Hint.PERSON) && column.says(Hint.NUMBER))
            .findFirst();
    List<Profile> names =
        names(columns.stream().filter(column -> !column.says(Hint.NUMBER)).toList());
    if (number.isPresent()) {
      return Stream.concat(
              number.stream(), names.stream().filter(name -> follows(table, name, number.get())))
          .map(Profile::ref)
          .toList();
    }
    if (!names.isEmpty()) {
      return names.stream().map(Profile::ref).toList();
    }
    return Profile.best(
            columns,
            List.of(
                column ->
                    column.is(Look.TEXT)
                        && !column.holdsFlags()
                        && 2 * column.sample().size() >= mostSampled(all),
                column -> column.index() == 0 && repeats(column)))
        .map(Profile::ref)
        .stream()
        .toList();
  }

  private static List<Profile> names(List<Profile> columns) {
    List<Profile> parts =
        columns.stream()
            .filter(column -> column.says(Hint.NAME_PART) || isPlainName(column))
            .toList();
    if (parts.size() > 1 && parts.stream().anyMatch(column -> column.says(Hint.NAME_PART))) {
      return parts;
    }
    return Profile.best(columns, List.of(column -> column.says(Hint.PERSON), parts::contains))
        .stream()
        .toList();
  }

  private static boolean isPlainName(Profile column) {
    return column.says(Hint.NAME) && Hint.wordsOf(column.ref().name()).size() == 1;
  }

  /** Whether each number always has the same name; if not, the name would split one person. */
  private static boolean follows(Table table, Profile name, Profile number) {
    Column names = table.column(name.index());
    Column numbers = table.column(number.index());
    Long2LongOpenHashMap nameOfNumber = new Long2LongOpenHashMap();
    nameOfNumber.defaultReturnValue(Long.MIN_VALUE);
    for (int row = 0; row < table.rowCount(); row++) {
      long before = nameOfNumber.put(numbers.key(row), names.key(row));
      if (before != Long.MIN_VALUE && before != names.key(row)) {
        return false;
      }
    }
    return true;
  }

  /** A running number never repeats, and a person's does. */
  private static boolean repeats(Profile column) {
    return Set.copyOf(column.sample()).size() < column.sample().size();
  }

  private static int mostSampled(List<Profile> columns) {
    return columns.stream().mapToInt(column -> column.sample().size()).max().orElse(0);
  }
}
