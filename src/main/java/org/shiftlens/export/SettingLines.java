package org.shiftlens.export;

import java.util.ArrayList;
import java.util.List;
import org.shiftlens.analysis.Analysis;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Setting;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;

/** The settings of a run in words, for the workbook. What is not set is left out. */
final class SettingLines {
  private final List<Cell> labels = new ArrayList<>();
  private final List<Cell> values = new ArrayList<>();

  SettingLines add(String label, Cell value) {
    if (!value.isEmpty()) {
      labels.add(Cell.ofText(label));
      values.add(value);
    }
    return this;
  }

  void add(Setting setting, String value) {
    add(setting.label(), Cell.ofText(value));
  }

  /** Those that counted. */
  void addAll(Analysis used, Inputs inputs) {
    used.settings().stream()
        .filter(setting -> setting.declaration().counts(used.root(), inputs))
        .forEach(setting -> add(setting, setting.declaration().spell(used.root())));
  }

  Table toTable() {
    Texts texts = Texts.of(SettingLines.class);
    return new Table.Builder("")
        .add(texts.get("setting"), CodedColumn.of(labels))
        .add(texts.get("value"), CodedColumn.of(values))
        .build();
  }
}
