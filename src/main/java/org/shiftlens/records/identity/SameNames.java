package org.shiftlens.records.identity;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Names;
import org.shiftlens.table.Table;
import org.shiftlens.table.rows.Identifiers;
import org.shiftlens.text.Term;

/**
 * Lets "Berger, Anna", or a first and a last name in columns of their own, meet the input's "Anna
 * Berger". A name that fits several people, or nobody, stays as it is.
 */
public final class SameNames {
  private final Identifiers.Side input;
  private final List<Integer> inputNames;
  private final Map<List<String>, Map<List<String>, List<Cell>>> spellingsOfWords = new HashMap<>();

  public SameNames(Identifiers.Side input) {
    this.input = input;
    this.inputNames = namesAmong(input);
    Identifiers people = Identifiers.match(List.of(input));
    people
        .groupsOn(0)
        .mapToObj(group -> cellsAt(input, inputNames, people.firstRow(0, group)))
        .filter(name -> wordsOf(name).size() > 1)
        .forEach(
            name ->
                spellingsOfWords
                    .computeIfAbsent(wordsOf(name), none -> new HashMap<>())
                    .putIfAbsent(PersonDirectory.keyOf(name), name));
  }

  /** How many columns they are, if the parts of a name count as one. */
  public static int width(Table table, List<ColumnRef> columns) {
    long names =
        columns.stream()
            .filter(
                ref ->
                    ref.indexIn(table) >= 0
                        && table.header(ref.indexIn(table)).says(Term.NAME, Term.NAME_PART))
            .count();
    return (int) (columns.size() - names + Math.min(1, names));
  }

  /** Whether some name of the table is one of the input's. */
  public boolean knowsAny(Identifiers.Side other) {
    return namesIn(other).anyMatch(name -> spellingsOfWords.containsKey(wordsOf(name)));
  }

  /** The table's people with their names as the input spells them. */
  public Identifiers.Side aligned(Identifiers.Side other) {
    List<Integer> names = namesAmong(other);
    /* Where some names are spelled alike, "Martin Thomas" is not "Thomas Martin". */
    boolean someAlike = namesIn(other).anyMatch(this::isSpelledAlike);
    Predicate<List<Cell>> turns =
        name ->
            !isSpelledAlike(name)
                && spellingsOf(name).size() == 1
                && (!someAlike
                    || name.get(0).text().contains(",")
                    || spellingsOf(name).iterator().next().get(0).text().contains(","));
    if (names.isEmpty()
        || inputNames.isEmpty()
        || (other.columns().size() <= input.columns().size() && namesIn(other).noneMatch(turns))) {
      return other;
    }
    Identifiers own = Identifiers.match(List.of(other));
    List<List<Cell>> ofGroup =
        IntStream.range(0, own.count())
            .mapToObj(
                group ->
                    own.firstRow(0, group) < 0
                        ? List.of(Cell.empty())
                        : cellsAt(other, names, own.firstRow(0, group)))
            .map(
                name ->
                    turns.test(name)
                        ? spellingsOf(name).iterator().next()
                        : name.size() == inputNames.size() ? name : joined(name))
            .toList();
    Iterator<ColumnRef> numbers =
        IntStream.range(0, other.columns().size())
            .filter(position -> !names.contains(position))
            .mapToObj(other.columns()::get)
            .iterator();
    Table.Builder people = new Table.Builder(other.table().origins(), List.of());
    for (int position = 0; position < input.columns().size(); position++) {
      int part = inputNames.indexOf(position);
      String header = input.columns().get(position).name();
      if (part >= 0) {
        people.add(
            header,
            new CodedColumn(own.groups(0), ofGroup.stream().map(name -> name.get(part)).toList()));
      } else if (numbers.hasNext()) {
        people.add(header, other.table().column(numbers.next()));
      }
    }
    Table table = people.build();
    return new Identifiers.Side(table, table.names().stream().map(ColumnRef::new).toList());
  }

  private boolean isSpelledAlike(List<Cell> name) {
    return spellingsOfWords
        .getOrDefault(wordsOf(name), Map.of())
        .containsKey(PersonDirectory.keyOf(name));
  }

  private Collection<List<Cell>> spellingsOf(List<Cell> name) {
    return spellingsOfWords.getOrDefault(wordsOf(name), Map.of()).values();
  }

  /** A stranger's whole name, in the first of the input's columns. */
  private List<Cell> joined(List<Cell> name) {
    List<Cell> cells = new ArrayList<>(Collections.nCopies(inputNames.size(), Cell.empty()));
    cells.set(
        0, Cell.ofText(name.stream().map(Cell::text).collect(Collectors.joining(" ")).strip()));
    return cells;
  }

  private static Stream<List<Cell>> namesIn(Identifiers.Side side) {
    Identifiers people = Identifiers.match(List.of(side));
    List<Integer> names = namesAmong(side);
    return people.groupsOn(0).mapToObj(group -> cellsAt(side, names, people.firstRow(0, group)));
  }

  /** The positions of the columns that hold no personnel number. */
  private static List<Integer> namesAmong(Identifiers.Side side) {
    List<Integer> labels = PersonKey.of(side.table(), side.columns()).labels();
    return !labels.isEmpty()
        ? labels
        : IntStream.range(0, side.columns().size())
            .filter(
                position ->
                    !side.table()
                        .header(side.columns().get(position).indexIn(side.table()))
                        .says(Term.NUMBER))
            .boxed()
            .toList();
  }

  private static List<Cell> cellsAt(Identifiers.Side side, List<Integer> positions, int row) {
    return positions.stream().map(PersonDirectory.cellsOf(side, row)::get).toList();
  }

  private static List<String> wordsOf(List<Cell> name) {
    return name.stream()
        .flatMap(cell -> Stream.of(Names.fold(cell.text()).split("[\\s,]+")))
        .filter(word -> !word.isEmpty())
        .sorted()
        .toList();
  }
}
