package org.shiftlens.records;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.shiftlens.schedule.NameList;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.Names;
import org.shiftlens.table.RowGroups;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;

/** The direction of each punch of a log. */
final class Directions {
  private static final Texts TEXTS = Texts.of(Directions.class);
  private static final int MOST_NAMED_VALUES = 5;

  private final int @Nullable [] codes;
  private final List<Direction> ofCode;
  private final List<SettingIssue> advice;

  private Directions(int @Nullable [] codes, List<Direction> ofCode, List<SettingIssue> advice) {
    this.codes = codes;
    this.ofCode = ofCode;
    this.advice = advice;
  }

  /**
   * Reads the direction column. One that never says both in and out tells nothing, and is ignored.
   *
   * @throws SettingsRefusal if numbers seem to mean the opposite of what they usually do
   */
  static Directions read(Table table, PunchLog log, RowGroups byPerson) {
    if (log.direction() == null || table.rowCount() == 0) {
      return new Directions(null, List.of(), List.of());
    }
    CodedColumn column = table.column(log.direction()).coded();
    List<String> ins = NameList.of(log.inValues());
    List<Direction> ofCode = column.values().stream().map(cell -> meaning(cell, ins)).toList();
    BitSet used = new BitSet();
    Arrays.stream(column.codes()).forEach(used::set);
    if (!used.stream()
        .mapToObj(ofCode::get)
        .toList()
        .containsAll(List.of(Direction.IN, Direction.OUT))) {
      return new Directions(
          null,
          List.of(),
          List.of(new SettingIssue(RecordField.DIRECTION, TEXTS.get("directionIgnored"))));
    }
    if (ins.isEmpty()) {
      refuseReversedStates(column, byPerson);
    }
    String unknown =
        used.stream()
            .filter(code -> ofCode.get(code) == Direction.UNKNOWN)
            .mapToObj(code -> column.values().get(code).text())
            .filter(text -> !text.isEmpty())
            .limit(MOST_NAMED_VALUES)
            .collect(Collectors.joining(", "));
    return new Directions(
        column.codes(),
        ofCode,
        unknown.isEmpty()
            ? List.of()
            : List.of(
                new SettingIssue(RecordField.IN_VALUES, TEXTS.get("directionUnknown", unknown))));
  }

  Direction of(int row) {
    return codes == null ? Direction.UNKNOWN : ofCode.get(codes[row]);
  }

  List<SettingIssue> advice() {
    return advice;
  }

  private static Direction meaning(Cell cell, List<String> ins) {
    if (!ins.isEmpty() && !cell.isEmpty()) {
      return ins.contains(Names.fold(cell.text())) ? Direction.IN : Direction.OUT;
    }
    Direction word = Direction.ofWord(cell.text());
    return word == Direction.UNKNOWN ? Direction.ofState(cell.text()) : word;
  }

  /** Some clocks write 1 for in. Then most people seem to start by going out. */
  private static void refuseReversedStates(CodedColumn column, RowGroups byPerson) {
    List<Direction> states =
        column.values().stream().map(cell -> Direction.ofState(cell.text())).toList();
    int[] firsts = new int[Direction.values().length];
    for (int person = 0; person < byPerson.groupCount(); person++) {
      if (byPerson.size(person) > 0) {
        firsts[states.get(column.codes()[byPerson.row(byPerson.start(person))]).ordinal()]++;
      }
    }
    if (firsts[Direction.OUT.ordinal()] > firsts[Direction.IN.ordinal()]) {
      throw new SettingIssue(RecordField.IN_VALUES, TEXTS.get("directionReversed")).asRefusal();
    }
  }
}
