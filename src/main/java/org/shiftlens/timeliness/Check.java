package org.shiftlens.timeliness;

import org.jspecify.annotations.Nullable;
import org.shiftlens.settings.Automatic;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;

/**
 * One timeliness check.
 *
 * @param name the header of its result; if blank, "On time"
 * @param allowed an {@link Amount} as it was typed
 */
public record Check(
    String name, @Nullable ColumnRef start, @Nullable ColumnRef end, String allowed) {
  public static final Check BLANK = new Check("", null, null, "");

  /** The header of its result. */
  public String title() {
    return name.isBlank() ? Texts.of(Check.class).get("unnamed") : name.strip();
  }

  boolean fits(Table table) {
    return Automatic.isMapped(this, table);
  }

  String describe() {
    return Texts.of(Check.class)
        .get("check", title(), String.valueOf(start), String.valueOf(end), allowed);
  }
}
