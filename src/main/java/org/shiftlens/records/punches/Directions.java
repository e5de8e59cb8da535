package org.shiftlens.records.punches;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.shiftlens.records.RecordField;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Names;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;

/**
 * The direction of each punch of a log.
 *
 * @param column null if nothing tells the directions
 * @param inValues the values that mean in, as they are written
 */
public record Directions(
    @Nullable ColumnRef column,
    int[] codes,
    List<Direction> ofCode,
    List<String> inValues,
    List<SettingIssue> advice) {
  private static final Texts TEXTS = Texts.of(Directions.class);
  private static final int MOST_NAMED_VALUES = 5;

  static Directions none(List<SettingIssue> advice) {
    return new Directions(null, new int[0], List.of(), List.of(), advice);
  }

  /** Reads a column, given the values that mean in. One that never says both tells nothing. */
  static Directions read(Table table, ColumnRef ref, List<String> ins) {
    CodedColumn column = table.column(ref).coded();
    List<Direction> ofCode = column.values().stream().map(cell -> meaning(cell, ins)).toList();
    BitSet used = new BitSet();
    Arrays.stream(column.codes()).forEach(used::set);
    Function<Direction, List<String>> values =
        direction ->
            used.stream()
                .filter(code -> ofCode.get(code) == direction)
                .mapToObj(code -> column.values().get(code).text())
                .filter(text -> !text.isEmpty())
                .limit(MOST_NAMED_VALUES)
                .toList();
    if (values.apply(Direction.IN).isEmpty() || values.apply(Direction.OUT).isEmpty()) {
      return none(
          table.rowCount() == 0
              ? List.of()
              : List.of(new SettingIssue(RecordField.DIRECTION, TEXTS.get("directionIgnored"))));
    }
    String unknown = String.join(", ", values.apply(Direction.UNKNOWN));
    return new Directions(
        ref,
        column.codes(),
        ofCode,
        values.apply(Direction.IN),
        unknown.isEmpty()
            ? List.of()
            : List.of(
                new SettingIssue(RecordField.IN_VALUES, TEXTS.get("directionUnknown", unknown))));
  }

  public Direction of(int row) {
    return column == null ? Direction.UNKNOWN : ofCode.get(codes[row]);
  }

  private static Direction meaning(Cell cell, List<String> ins) {
    if (!ins.isEmpty() && !cell.isEmpty()) {
      return ins.contains(Names.fold(cell.text())) ? Direction.IN : Direction.OUT;
    }
    Direction word = Direction.ofWord(cell.text());
    return word == Direction.UNKNOWN ? Direction.ofState(cell.text()) : word;
  }
}
