package org.shiftlens.attendance.pay.rules;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.settings.BadRows;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Cell;
import org.shiftlens.table.Table;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Term;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.IsoText;
import org.shiftlens.time.Stamps;

/** A company's table of rules. */
public final class RuleTable {
  private static final Texts TEXTS = Texts.of(RuleTable.class);

  private RuleTable() {}

  /**
   * The presets' rules, and after them the table's. Refuses at the first bad row, since it would
   * change everybody's pay.
   */
  public static List<PayRule> read(List<PayRule> presets, @Nullable Table table) {
    if (table == null) {
      return presets;
    }
    BadRows.refuseAnyIn(table, Slot.PAY_RULES);
    List<PayRule> rules = new ArrayList<>(presets);
    List<RuleRow> rows = rowsOf(table);
    for (int row = 0; row < rows.size(); row++) {
      try {
        if (!rows.get(row).isBlank()) {
          rules.add(rows.get(row).read(rules));
        }
      } catch (RuleRow.Fault fault) {
        Integer column = columnsOf(table).get(fault.column());
        throw column == null
            ? refusal(
                TEXTS.get("rules.noColumn", fault.column().label()) + " " + fault.getMessage())
            : BadRows.refusal(Slot.PAY_RULES, table, row, column, fault.getMessage());
      }
    }
    return List.copyOf(rules);
  }

  /** Refuses a column that it does not know, which may be a condition. */
  public static List<RuleRow> rowsOf(Table table) {
    Map<RuleColumn, Integer> columns = columnsOf(table);
    return IntStream.range(0, table.rowCount())
        .mapToObj(
            row ->
                new RuleRow(
                    Stream.of(RuleColumn.values())
                        .map(columns::get)
                        .map(column -> column == null ? "" : textOf(table.cell(row, column)))
                        .toList()))
        .toList();
  }

  /** Whether a table has the two columns that every rule needs, by their own names. */
  public static boolean isOne(Table table) {
    return table.names().stream()
        .flatMap(name -> RuleLabels.find(RuleColumn.values(), name).stream())
        .toList()
        .containsAll(List.of(RuleColumn.TYPE, RuleColumn.EFFECT));
  }

  /** The places of the columns that only hold remarks. */
  public static int[] remarksIn(Table table) {
    return IntStream.range(0, table.columnCount())
        .filter(
            index ->
                table.header(index).is(Term.REMARK)
                    && RuleColumn.headed(table.name(index)).isEmpty())
        .toArray();
  }

  private static Map<RuleColumn, Integer> columnsOf(Table table) {
    Map<RuleColumn, Integer> columns = new EnumMap<>(RuleColumn.class);
    for (int index = 0; index < table.columnCount(); index++) {
      RuleColumn column = RuleColumn.headed(table.name(index)).orElse(null);
      boolean taken = column != null && columns.putIfAbsent(column, index) == null;
      if (!taken
          && !table.header(index).is(Term.REMARK)
          && !table.column(index).coded().values().stream().allMatch(Cell::isEmpty)) {
        throw refusal(
            TEXTS.get(
                "rules.unknownColumn", table.name(index), RuleLabels.all(RuleColumn.values())));
      }
    }
    return columns;
  }

  private static String textOf(Cell cell) {
    if (cell instanceof Cell.Moment moment && Stamps.kind(moment.stamp()) == Stamps.Kind.DATE) {
      return IsoText.of(moment.stamp());
    }
    return cell instanceof Cell.Moment moment
            && Stamps.kind(moment.stamp()) == Stamps.Kind.TIME
            && !moment.isDoubtful()
        ? DisplayText.time(Stamps.wall(moment.stamp()))
        : cell.text();
  }

  private static Refusal refusal(String message) {
    return new SettingIssue(Slot.PAY_RULES, message).asRefusal();
  }
}
