package org.shiftlens.table.rows;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Names;
import org.shiftlens.table.Table;
import org.shiftlens.time.IsoText;

/**
 * Numbers the distinct identifiers of one or more tables, so that rows that match share a group.
 * With no identifier columns, every row is in group 0.
 */
public final class Identifiers {
  /** A table and its identifier columns; every side has equally many. */
  public record Side(Table table, List<ColumnRef> columns) {}

  private static final Pattern FULL_YEAR = Pattern.compile("\\d{4}");

  private final List<Side> sides;
  private final int[][] groups;
  private final int count;
  private final int[][] firstRows;

  private Identifiers(List<Side> sides, int[][] groups, int count) {
    this.sides = sides;
    this.groups = groups;
    this.count = count;
    this.firstRows = new int[sides.size()][count];
    for (int side = 0; side < groups.length; side++) {
      Arrays.fill(firstRows[side], -1);
      findFirstRows(groups[side], firstRows[side]);
    }
  }

  private static void findFirstRows(int[] groupOfRow, int[] firstRows) {
    for (int row = 0, found = 0; row < groupOfRow.length && found < firstRows.length; row++) {
      if (firstRows[groupOfRow[row]] < 0) {
        firstRows[groupOfRow[row]] = row;
        found++;
      }
    }
  }

  public static Identifiers of(Table table, List<ColumnRef> columns) {
    return match(List.of(new Side(table, columns)));
  }

  public static Identifiers match(List<Side> sides) {
    int[][] groups = new int[sides.size()][];
    if (sides.get(0).columns().isEmpty()) {
      Arrays.setAll(groups, side -> new int[sides.get(side).table().rowCount()]);
      return new Identifiers(sides, groups, 1);
    }
    int count = number(sides, 0, groups);
    for (int position = 1; position < sides.get(0).columns().size(); position++) {
      int[][] further = new int[sides.size()][];
      number(sides, position, further);
      count = refine(groups, further);
    }
    return new Identifiers(sides, groups, count);
  }

  /** Gives each side the numbers of its names in one column, and tells how many there are. */
  private static int number(List<Side> sides, int position, int[][] numbers) {
    Map<String, Integer> numberOfName = new HashMap<>();
    for (int side = 0; side < numbers.length; side++) {
      CodedColumn column =
          sides.get(side).table().column(sides.get(side).columns().get(position)).coded();
      int[] numberOfCode = new int[column.values().size()];
      boolean asCoded = true;
      for (int code = 0; code < numberOfCode.length; code++) {
        String name = nameOf(column.values().get(code));
        numberOfCode[code] = numberOfName.computeIfAbsent(name, unused -> numberOfName.size());
        asCoded &= numberOfCode[code] == code;
      }
      numbers[side] = asCoded ? column.codes() : translated(column.codes(), numberOfCode);
    }
    return numberOfName.size();
  }

  /** Each code replaced by its number. */
  public static int[] translated(int[] codes, int[] numberOfCode) {
    int[] numbers = new int[codes.length];
    for (int row = 0; row < codes.length; row++) {
      numbers[row] = numberOfCode[codes[row]];
    }
    return numbers;
  }

  /** Splits each side's groups by its further numbers, and gives their new count. */
  private static int refine(int[][] groups, int[][] further) {
    Long2IntOpenHashMap numberOfPair = new Long2IntOpenHashMap();
    for (int side = 0; side < groups.length; side++) {
      int[] refined = new int[groups[side].length];
      for (int row = 0; row < refined.length; row++) {
        long pair = ((long) groups[side][row] << Integer.SIZE) | further[side][row];
        refined[row] = numberOfPair.getOrDefault(pair, numberOfPair.size());
        if (refined[row] == numberOfPair.size()) {
          numberOfPair.put(pair, refined[row]);
        }
      }
      groups[side] = refined;
    }
    return numberOfPair.size();
  }

  /** A date with its full year is the same in any spelling; 1.2.10 may well be a cost centre. */
  private static String nameOf(Cell cell) {
    return cell instanceof Cell.Moment moment && FULL_YEAR.matcher(cell.text()).find()
        ? IsoText.of(moment.stamp())
        : Names.fold(cell.text());
  }

  /** One more than the highest group; a group may have no rows. */
  public int count() {
    return count;
  }

  public Side side(int side) {
    return sides.get(side);
  }

  /** The group of each row of a side. The array must not be changed. */
  public int[] groups(int side) {
    return groups[side];
  }

  /** The first row of the group on a side, or -1. */
  public int firstRow(int side, int group) {
    return firstRows[side][group];
  }

  /** The groups that have rows on a side, in ascending order. */
  public IntStream groupsOn(int side) {
    return IntStream.range(0, count).filter(group -> firstRow(side, group) >= 0);
  }

  /** The group's identifiers as they were first spelled. */
  public String label(int group) {
    for (int side = 0; side < sides.size(); side++) {
      int row = firstRow(side, group);
      if (row >= 0) {
        Table table = sides.get(side).table();
        return sides.get(side).columns().stream()
            .map(ref -> table.column(ref).cell(row).text())
            .collect(Collectors.joining(" · "));
      }
    }
    return "";
  }

  /** The same, or a text that stands in if they are empty. */
  public String label(int group, String ifEmpty) {
    String label = label(group);
    return label.isEmpty() ? ifEmpty : label;
  }
}
