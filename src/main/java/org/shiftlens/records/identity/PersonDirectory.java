package org.shiftlens.records.identity;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.shiftlens.settings.BadRows;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.Column;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Names;
import org.shiftlens.table.Table;
import org.shiftlens.table.rows.Identifiers;
import org.shiftlens.text.Texts;

/**
 * Gives each person one spelling in every table. A personnel number is the person, whatever names
 * it has had, and a table with only some of the person columns gets the others.
 */
public final class PersonDirectory {
  /** Cells that have named somebody, and the cells by which that person goes. */
  private record Alias(List<Cell> cells, List<Cell> person) {}

  private final Identifiers.Side input;
  private final PersonKey key;
  private final List<Alias> aliases = new ArrayList<>();
  private final Map<List<Integer>, Map<List<String>, Set<List<Cell>>>> indexes =
      new ConcurrentHashMap<>();

  /**
   * Takes the tables that have all person columns, the input first.
   *
   * @param starts of the input's rows; a number goes by the name on its latest
   */
  public PersonDirectory(List<Identifiers.Side> full, long[] starts) {
    input = full.get(0);
    key = PersonKey.of(input.table(), input.columns());
    List<List<Cell>> spellings = new ArrayList<>();
    for (Identifiers.Side side : full) {
      Identifiers own = Identifiers.match(List.of(side));
      long[] latest = new long[own.count()];
      for (int row = 0; side.equals(input) && row < starts.length; row++) {
        latest[own.groups(0)[row]] = Math.max(latest[own.groups(0)[row]], starts[row]);
      }
      IntStream.range(0, own.count())
          .filter(group -> own.firstRow(0, group) >= 0)
          .boxed()
          .sorted(Comparator.comparingLong(group -> -latest[group]))
          .forEach(group -> spellings.add(cellsOf(side, own.firstRow(0, group))));
    }
    Map<List<String>, List<Cell>> personOfKey = new HashMap<>();
    spellings.forEach(
        cells ->
            personOfKey.merge(
                keyOf(pick(cells, key.keys())),
                cells,
                (first, next) -> isNamed(first) || !isNamed(next) ? first : next));
    for (List<Cell> cells : spellings) {
      if (key.labels().isEmpty() || hasNumber(cells)) {
        aliases.add(
            new Alias(
                cells, Objects.requireNonNull(personOfKey.get(keyOf(pick(cells, key.keys()))))));
      }
    }
    // A name that never stands beside a number is a person by itself.
    Set<List<String>> names =
        aliases.stream()
            .map(alias -> keyOf(pick(alias.cells(), key.labels())))
            .collect(Collectors.toCollection(HashSet::new));
    spellings.stream()
        .filter(
            cells ->
                !key.labels().isEmpty()
                    && !hasNumber(cells)
                    && names.add(keyOf(pick(cells, key.labels()))))
        .forEach(cells -> aliases.add(new Alias(cells, cells)));
  }

  public static List<Cell> cellsOf(Identifiers.Side side, int row) {
    return side.columns().stream().map(ref -> side.table().column(ref).cell(row)).toList();
  }

  public static List<String> keyOf(List<Cell> cells) {
    return cells.stream().map(cell -> Names.fold(cell.text())).toList();
  }

  /** The cells by which the one person goes whom these name, or else the same cells. */
  public List<Cell> personOf(List<Cell> cells) {
    if (cells.size() != input.columns().size()) {
      return cells;
    }
    Set<List<Cell>> matches = matches(cells, IntStream.range(0, cells.size()).boxed().toList());
    return matches.size() == 1 ? matches.iterator().next() : cells;
  }

  /** The numbers that have had several names, each with those names. */
  public List<List<List<Cell>>> renamed() {
    Map<List<Cell>, Map<List<String>, List<Cell>>> namesOfPerson = new LinkedHashMap<>();
    aliases.stream()
        .filter(alias -> !key.labels().isEmpty() && isNamed(alias.cells()))
        .forEach(
            alias ->
                namesOfPerson
                    .computeIfAbsent(alias.person(), none -> new LinkedHashMap<>())
                    .putIfAbsent(keyOf(alias.cells()), alias.cells()));
    return namesOfPerson.values().stream()
        .filter(names -> names.size() > 1)
        .map(names -> List.copyOf(names.values()))
        .toList();
  }

  /**
   * A table's people as they go by. Refuses a row that could mean two; a stranger keeps their
   * cells.
   */
  public Identifiers.Side complete(Identifiers.Side side, Slot slot) {
    List<Integer> positions = new ArrayList<>();
    boolean isFull = side.columns().size() == input.columns().size();
    side.columns()
        .forEach(
            ref ->
                positions.add(
                    isFull ? positions.size() : position(side.table().column(ref), positions)));
    Identifiers own = Identifiers.match(List.of(side));
    List<List<Cell>> ofGroup = new ArrayList<>();
    for (int group = 0; group < own.count(); group++) {
      int row = own.firstRow(0, group);
      List<Cell> cells = new ArrayList<>(Collections.nCopies(input.columns().size(), Cell.empty()));
      for (int index = 0; row >= 0 && index < positions.size(); index++) {
        cells.set(positions.get(index), side.table().column(side.columns().get(index)).cell(row));
      }
      Set<List<Cell>> matches = row < 0 ? Set.of() : matches(cells, positions);
      if (matches.size() > 1) {
        throw BadRows.refusal(
            slot,
            side.table(),
            row,
            side.columns().get(positions.size() - 1).indexIn(side.table()),
            Texts.of(PersonDirectory.class).get("namesakes"));
      }
      ofGroup.add(matches.isEmpty() ? cells : matches.iterator().next());
    }
    Table.Builder completed = new Table.Builder(side.table().origins(), List.of());
    List<String> headers = input.table().namesOf(input.columns());
    for (int each = 0; each < headers.size(); each++) {
      int position = each;
      completed.add(
          headers.get(position),
          new CodedColumn(
              own.groups(0), ofGroup.stream().map(cells -> cells.get(position)).toList()));
    }
    Table table = completed.build();
    return new Identifiers.Side(table, table.names().stream().map(ColumnRef::new).toList());
  }

  /** By the number where the cells have one, and otherwise by what they do have. */
  private Set<List<Cell>> matches(List<Cell> cells, List<Integer> given) {
    boolean byNumber = key.labels().isEmpty() || hasNumber(cells);
    if (!byNumber && !isNamed(cells)) {
      return Set.of();
    }
    List<Integer> positions =
        given.stream().filter((byNumber ? key.keys() : key.labels())::contains).toList();
    return indexes
        .computeIfAbsent(
            positions,
            same ->
                aliases.stream()
                    .collect(
                        Collectors.groupingBy(
                            alias -> keyOf(pick(alias.cells(), positions)),
                            Collectors.mapping(Alias::person, Collectors.toSet()))))
        .getOrDefault(keyOf(pick(cells, positions)), Set.of());
  }

  /** The person column, not yet taken, that has most of this column's values. */
  private int position(Column column, List<Integer> taken) {
    Set<String> values = new HashSet<>(keyOf(column.coded().values()));
    values.remove("");
    return IntStream.range(0, input.columns().size())
        .boxed()
        .filter(position -> !taken.contains(position))
        .max(
            Comparator.comparingLong(
                position ->
                    aliases.stream()
                        .filter(
                            alias ->
                                values.contains(Names.fold(alias.cells().get(position).text())))
                        .count()))
        .orElseThrow();
  }

  private boolean hasNumber(List<Cell> cells) {
    return !pick(cells, key.keys()).stream().allMatch(Cell::isEmpty);
  }

  private boolean isNamed(List<Cell> cells) {
    return !pick(cells, key.labels()).stream().allMatch(Cell::isEmpty);
  }

  private static List<Cell> pick(List<Cell> cells, List<Integer> positions) {
    return positions.stream().map(cells::get).toList();
  }
}
