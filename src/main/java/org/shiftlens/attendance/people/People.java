package org.shiftlens.attendance.people;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.settings.PeopleTable;
import org.shiftlens.records.RowSpans;
import org.shiftlens.records.identity.PersonDirectory;
import org.shiftlens.records.identity.SameNames;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.Column;
import org.shiftlens.table.Names;
import org.shiftlens.table.Notices;
import org.shiftlens.table.Problem;
import org.shiftlens.table.Table;
import org.shiftlens.table.rows.Identifiers;
import org.shiftlens.table.rows.UnmatchedIdentifiers;
import org.shiftlens.text.Texts;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/** Everybody whom the records, the staff table or the roster name, numbered in order of name. */
public final class People {
  private static final Pattern DIGITS = Pattern.compile("\\d+");

  private final List<PeopleTable> tables;
  private final List<Slot> slots;
  private final Identifiers identifiers;
  private final @Nullable PersonDirectory directory;
  private final int[] personOfGroup;
  private final List<List<Cell>> cells = new ArrayList<>();
  private final Map<List<String>, Integer> personOfKey = new HashMap<>();
  private @Nullable Set<Integer> renamed;

  /**
   * The step that finds them, in tables of which the first is the input.
   *
   * @param records the input's times, by which a number goes by its latest name
   */
  record Find(
      List<PeopleTable> tables, List<Identifiers.Side> sides, RowSpans records, BitSet ofTemplate)
      implements Memo.Step<People> {
    @Override
    public People compute(Progress progress) {
      List<Identifiers.Side> sides = aligned();
      int columns = sides.get(0).columns().size();
      if (columns == 1) {
        return new People(tables, Identifiers.match(sides), null, ofTemplate);
      }
      PersonDirectory directory =
          new PersonDirectory(
              sides.stream().filter(side -> side.columns().size() == columns).toList(),
              records.from());
      return new People(
          tables,
          Identifiers.match(
              IntStream.range(0, sides.size())
                  .mapToObj(
                      side ->
                          directory.complete(
                              sides.get(side),
                              side == 0 ? Slot.INPUT : tables.get(side - 1).slot()))
                  .toList()),
          directory,
          ofTemplate);
    }

    private List<Identifiers.Side> aligned() {
      return sides.size() == 1
          ? sides
          : Stream.concat(
                  Stream.of(sides.get(0)),
                  sides.stream().skip(1).map(new SameNames(sides.get(0))::aligned))
              .toList();
    }
  }

  private record Found(int group, List<Cell> cells, String order) {}

  private People(
      List<PeopleTable> tables,
      Identifiers identifiers,
      @Nullable PersonDirectory directory,
      BitSet ofTemplate) {
    this.directory = directory;
    this.tables = tables;
    this.slots =
        Stream.concat(Stream.of(Slot.INPUT), tables.stream().map(PeopleTable::slot)).toList();
    this.identifiers = identifiers;
    this.personOfGroup = new int[identifiers.count()];
    Arrays.fill(personOfGroup, -1);
    // "(please choose)" is nobody.
    BitSet nobody = new BitSet();
    ofTemplate.stream().forEach(row -> nobody.set(identifiers.groups(0)[row]));
    for (int row = 0; !nobody.isEmpty() && row < identifiers.groups(0).length; row++) {
      if (!ofTemplate.get(row)) {
        nobody.clear(identifiers.groups(0)[row]);
      }
    }
    List<Found> found =
        IntStream.range(0, identifiers.count())
            .mapToObj(group -> firstNaming(group, nobody.get(group) ? 1 : 0))
            .flatMap(Optional::stream)
            .sorted(Comparator.comparing(Found::order))
            .toList();
    for (Found person : found) {
      personOfGroup[person.group()] = cells.size();
      personOfKey.put(PersonDirectory.keyOf(person.cells()), cells.size());
      cells.add(person.cells());
    }
  }

  public int count() {
    return cells.size();
  }

  /** The headers of the input's person columns. */
  public List<String> headers() {
    Identifiers.Side input = identifiers.side(0);
    return input.table().namesOf(input.columns());
  }

  /** One person column, for rows that each belong to a person. */
  public Column column(int index, int[] personOfRow) {
    return new CodedColumn(personOfRow, cells.stream().map(own -> own.get(index)).toList());
  }

  /** The cells that name the person, as a correction keeps them. */
  public List<String> key(int person) {
    return cells.get(person).stream().map(Cell::text).toList();
  }

  public String name(int person) {
    String name =
        key(person).stream().filter(part -> !part.isBlank()).collect(Collectors.joining(" · "));
    return name.isBlank() ? Texts.of(People.class).get("nameless") : name;
  }

  /** The person whom these cells name, by any name that their number has had; or -1. */
  public int find(List<String> key) {
    List<Cell> named = key.stream().map(Cell::ofText).toList();
    return personOfKey.getOrDefault(
        PersonDirectory.keyOf(directory == null ? named : directory.personOf(named)), -1);
  }

  /** Those whose number has had several names. */
  public synchronized Set<Integer> renamed() {
    if (renamed == null) {
      renamed =
          directory == null
              ? Set.of()
              : directory.renamed().stream()
                  .map(names -> find(names.get(0).stream().map(Cell::text).toList()))
                  .collect(Collectors.toSet());
    }
    return renamed;
  }

  /** The person of each row of a table; -1 for someone whom only the leave table names. */
  IntUnaryOperator ofRows(Slot slot) {
    int[] groups = identifiers.groups(slots.indexOf(slot));
    return row -> personOfGroup[groups[row]];
  }

  /** The first row of the input for each person, or -1. */
  int[] firstRecords() {
    int[] rows = new int[count()];
    for (int group = 0; group < personOfGroup.length; group++) {
      if (personOfGroup[group] >= 0) {
        rows[personOfGroup[group]] = identifiers.firstRow(0, group);
      }
    }
    return rows;
  }

  /**
   * Records without a name, numbers with several, the people of each further table who have no
   * record, and those whom the staff table lacks.
   */
  public List<Problem> notices() {
    List<Problem> notices = new ArrayList<>();
    namelessNotice().ifPresent(notices::add);
    notices.addAll(renamedNotices());
    for (int side = 1; side < slots.size(); side++) {
      notices.addAll(UnmatchedIdentifiers.onlyOn(identifiers, side, 0));
    }
    if (slots.contains(Slot.STAFF)) {
      notices.addAll(UnmatchedIdentifiers.onlyOn(identifiers, 0, slots.indexOf(Slot.STAFF)));
    }
    return notices;
  }

  /** The tables that have rows, of which none names anybody who has a record. */
  List<PeopleTable> tablesOfStrangers() {
    return tables.stream()
        .filter(
            table -> {
              int[] groups = identifiers.groups(slots.indexOf(table.slot()));
              return groups.length > 0
                  && identifiers.groups(0).length > 0
                  && Arrays.stream(groups).allMatch(group -> identifiers.firstRow(0, group) < 0);
            })
        .toList();
  }

  private List<Problem> renamedNotices() {
    Notices notices = new Notices();
    int[] firstRecords = firstRecords();
    for (List<List<Cell>> names :
        directory == null ? List.<List<List<Cell>>>of() : directory.renamed()) {
      String all =
          names.stream()
              .map(own -> own.stream().map(Cell::text).collect(Collectors.joining(" ")))
              .collect(Collectors.joining("; "));
      int person = find(names.get(0).stream().map(Cell::text).toList());
      int row = person < 0 ? -1 : firstRecords[person];
      Table input = identifiers.side(0).table();
      if (row >= 0) {
        notices.add(
            () -> Problem.notice(input, row, 0, Texts.of(People.class).get("renamed", all)));
      }
    }
    return notices.list();
  }

  private Optional<Problem> namelessNotice() {
    int nameless = find(Collections.nCopies(headers().size(), ""));
    int row = nameless < 0 ? -1 : firstRecords()[nameless];
    if (row < 0) {
      return Optional.empty();
    }
    Identifiers.Side input = identifiers.side(0);
    int column = input.columns().get(0).indexIn(input.table());
    String reason = Texts.of(People.class).get("nameless.notice");
    return Optional.of(Problem.notice(input.table(), row, column, reason));
  }

  private Optional<Found> firstNaming(int group, int firstSide) {
    for (int side = firstSide; side < slots.size(); side++) {
      int row = identifiers.firstRow(side, group);
      if (row >= 0 && (side == 0 || tables.get(side - 1).bringsPeople())) {
        List<Cell> own = PersonDirectory.cellsOf(identifiers.side(side), row);
        return Optional.of(
            new Found(
                group,
                own,
                own.stream().map(cell -> order(cell.text())).collect(Collectors.joining("\t"))));
      }
    }
    return Optional.empty();
  }

  /** A key that puts Özil beside Otto and 9 before 10, in every locale. */
  public static String order(String name) {
    return DIGITS
        .matcher(Names.withoutAccents(name))
        .replaceAll(
            number -> "0".repeat(Math.max(0, 20 - number.group().length())) + number.group());
  }
}
