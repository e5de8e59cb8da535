package org.shiftlens.ui.pay;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.pay.rules.PayRule;
import org.shiftlens.attendance.pay.rules.Presets;
import org.shiftlens.attendance.pay.rules.RuleColumn;
import org.shiftlens.attendance.pay.rules.RuleRow;
import org.shiftlens.attendance.pay.rules.RuleTable;
import org.shiftlens.project.Project;
import org.shiftlens.settings.BadRows;
import org.shiftlens.settings.Slot;
import org.shiftlens.sheets.Cells;
import org.shiftlens.sheets.EditableSheet;
import org.shiftlens.sheets.Format;
import org.shiftlens.sheets.SheetField;
import org.shiftlens.sheets.SheetRow;
import org.shiftlens.sheets.Spelling;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.sheet.SheetEditor;

/** All rules as one table to edit. An edit makes the presets' rows the company's own. */
record RuleSheet(Contents contents) implements EditableSheet.OfTable {
  private static final Texts TEXTS = Texts.of(RuleSheet.class);
  private static final List<RuleColumn> COLUMNS = List.of(RuleColumn.values());

  /** What a sheet is made from. */
  record Reading(Presets.Overtime overtime, Presets.Premiums premiums, @Nullable Table own)
      implements SheetEditor.Reading<RuleSheet> {
    @Override
    public RuleSheet read() {
      int[] remarks = own == null ? new int[0] : RuleTable.remarksIn(own);
      List<String> names = new ArrayList<>(COLUMNS.stream().map(RuleColumn::label).toList());
      List<SheetRow> rows = new ArrayList<>();
      Presets.rules(overtime, premiums)
          .forEach(rule -> rows.add(padded(RuleRow.of(rule), COLUMNS.size() + remarks.length)));
      Table table = own;
      if (table != null) {
        BadRows.refuseAnyIn(table, Slot.PAY_RULES);
        IntStream.of(remarks).mapToObj(table::name).forEach(names::add);
        List<RuleRow> written = RuleTable.rowsOf(table);
        IntStream.range(0, written.size())
            .forEach(
                row ->
                    rows.add(
                        new SheetRow(
                            Stream.concat(
                                    written.get(row).cells().stream(),
                                    IntStream.of(remarks)
                                        .mapToObj(column -> table.cell(row, column).text()))
                                .toList())));
      }
      Cells cells = new Cells(names, rows);
      List<SheetField> fields =
          IntStream.range(0, names.size())
              .<SheetField>mapToObj(
                  index ->
                      index < COLUMNS.size()
                          ? new SheetField.Typed(
                              names.get(index),
                              index,
                              new Entry(COLUMNS.get(index)),
                              row -> index > 0)
                          : SheetField.Typed.text(cells, index))
              .toList();
      return new RuleSheet(new Contents(cells, fields, troubleIn(rows), OptionalInt.empty()));
    }
  }

  /** Any text is taken, since a rule may be wrong until its next cell is typed. */
  private record Entry(RuleColumn column) implements Format {
    @Override
    public String kept(String typed) {
      return column == RuleColumn.FROM || column == RuleColumn.TO
          ? Spelling.typedTime(typed)
          : typed;
    }

    @Override
    public int length() {
      return switch (column) {
        case TYPE -> 16;
        case DAYS -> 30;
        case EFFECT, PAST -> 10;
        case PER -> 7;
        default -> 5;
      };
    }
  }

  @Override
  public Project mappedIn(Project project, Slot slot) {
    return project.withPay(project.pay().withoutPresets());
  }

  /** With an example as its last row. */
  Cells withNewRule() {
    RuleRow example =
        RuleRow.of(
            TEXTS.get("rules.newType"),
            PayRule.Effect.ADDS.label(),
            TEXTS.get("rules.newDays"),
            "13:00");
    return cells().withInserted(cells().size(), padded(example, cells().names().size()));
  }

  Cells swapping(int row, int other) {
    return cells().with(row, cells().row(other)).with(other, cells().row(row));
  }

  /** A row in words; empty if it cannot be read. */
  String describe(int row) {
    try {
      PayRule rule = ruleRow(cells().row(row)).read(List.of());
      return rule.type().label() + ": " + rule.describe();
    } catch (RuleRow.Fault fault) {
      return "";
    }
  }

  private static String troubleIn(List<SheetRow> rows) {
    List<PayRule> rules = new ArrayList<>();
    try {
      rows.forEach(row -> rules.add(ruleRow(row).read(rules)));
      return "";
    } catch (RuleRow.Fault fault) {
      return TEXTS.get(
          "rules.fault",
          rules.size() + 1,
          rows.get(rules.size()).get(0),
          fault.column().label(),
          fault.getMessage());
    }
  }

  private static RuleRow ruleRow(SheetRow row) {
    return new RuleRow(row.texts().subList(0, COLUMNS.size()));
  }

  private static SheetRow padded(RuleRow row, int width) {
    return new SheetRow(
        Stream.concat(row.cells().stream(), Stream.generate(() -> "")).limit(width).toList());
  }
}
