package org.shiftlens.settings;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.text.Labelled;
import org.shiftlens.text.Texts;

/** The settings of a run in words, for the exported workbook. What is not set is left out. */
public final class SettingLines {
  private static final Texts TEXTS = Texts.of(SettingLines.class);

  private final List<Cell> labels = new ArrayList<>();
  private final List<Cell> values = new ArrayList<>();
  private final Map<Setting, String> ofSetting = new HashMap<>();

  public SettingLines add(String label, Cell value) {
    if (!value.isEmpty()) {
      labels.add(Cell.ofText(label));
      values.add(value);
    }
    return this;
  }

  public SettingLines add(Setting setting, String value) {
    ofSetting.put(setting, value);
    return add(setting.label(), Cell.ofText(value));
  }

  public SettingLines add(Setting setting, Labelled value) {
    return add(setting, value.label());
  }

  public SettingLines add(Setting setting, boolean value) {
    return add(setting, TEXTS.get(value ? "yes" : "no"));
  }

  public SettingLines add(Setting setting, @Nullable ColumnRef column) {
    return column == null ? this : add(setting, column.name());
  }

  public SettingLines add(Setting setting, List<ColumnRef> columns) {
    return add(setting, columns.stream().map(ColumnRef::name).collect(Collectors.joining(", ")));
  }

  /** Empty if the setting is not set. */
  public String valueOf(Setting setting) {
    return ofSetting.getOrDefault(setting, "");
  }

  public Table toTable() {
    return new Table.Builder("")
        .add(TEXTS.get("setting"), CodedColumn.of(labels))
        .add(TEXTS.get("value"), CodedColumn.of(values))
        .build();
  }
}
