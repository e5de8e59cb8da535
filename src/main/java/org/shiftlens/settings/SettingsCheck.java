package org.shiftlens.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;

/** Gathers all that is missing or wrong in settings, so that the user sees it at once. */
public final class SettingsCheck {
  private static final Texts TEXTS = Texts.of(SettingsCheck.class);

  private final Inputs inputs;
  private final List<SettingIssue> issues = new ArrayList<>();

  public SettingsCheck(Inputs inputs) {
    this.inputs = inputs;
  }

  /** Whether the table is there; it is an issue if not. */
  public boolean table(Slot slot) {
    that(inputs.has(slot), slot, TEXTS, "noTable");
    return inputs.has(slot);
  }

  /** All that follows from the declarations of those settings that count. */
  public void declared(List<? extends Declared> settings, Record root) {
    for (Declared setting : settings) {
      Declaration<?> declaration = setting.declaration();
      if (declaration.counts(root, inputs)) {
        if (declaration.value() instanceof Value.OfColumns<?> of) {
          List<ColumnRef> named = declaration.columns(root);
          that(!named.isEmpty() || !declaration.isRequired(), setting, TEXTS, "noColumn");
          columns(
              setting,
              of.slot(),
              named.stream()
                  .filter(
                      column -> !of.automatic() || !Automatic.isNone(column, inputs.get(of.slot())))
                  .toList());
        }
        declaration.fault(root).ifPresent(fault -> fail(setting, fault));
      }
    }
  }

  /** A column that must be chosen, of a table that is there. */
  public void column(Setting setting, Slot slot, @Nullable ColumnRef column) {
    that(column != null, setting, TEXTS, "noColumn");
    columns(setting, slot, Stream.ofNullable(column).toList());
  }

  private void present(Setting setting, Table table, ColumnRef column) {
    if (column.indexIn(table) < 0) {
      fail(
          setting,
          TEXTS.get(
              "unknownColumn",
              table.origins().source().describe(),
              column.name(),
              String.join(", ", table.names())));
    }
  }

  public void columns(Setting setting, Slot slot, List<ColumnRef> columns) {
    columns.forEach(column -> present(setting, inputs.get(slot), column));
  }

  /** Fails with a text unless something holds. */
  public void that(boolean holds, Setting setting, Texts texts, String key, Object... arguments) {
    if (!holds) {
      fail(setting, texts.get(key, arguments));
    }
  }

  /** Keeps the first issue of each setting. */
  public void fail(Setting setting, String message) {
    if (issues.stream().noneMatch(issue -> issue.setting().equals(setting))) {
      issues.add(new SettingIssue(setting, message));
    }
  }

  public Inputs inputs() {
    return inputs;
  }

  /** Throws a {@link SettingsRefusal} if there is any issue. */
  public void conclude() {
    if (!issues.isEmpty()) {
      throw new SettingsRefusal(issues);
    }
  }
}
