package org.shiftlens.attendance.options;

import java.util.List;
import org.shiftlens.settings.Setting;
import org.shiftlens.settings.SettingsCheck;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.text.Texts;

/** The check that every table's person columns share. */
final class PersonColumns {
  private PersonColumns() {}

  static void check(
      SettingsCheck check, Setting setting, Slot slot, List<ColumnRef> person, int ofInput) {
    Texts texts = Texts.of(PersonColumns.class);
    check.that(!person.isEmpty(), setting, texts.get("noPerson"));
    check.columns(setting, slot, person);
    check.that(
        ofInput == 0 || person.size() <= ofInput,
        setting,
        texts.get("personCount", ofInput, person.size()));
  }
}
