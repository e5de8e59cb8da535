package org.shiftlens.timeliness;

import org.shiftlens.settings.Setting;
import org.shiftlens.text.Texts;

/**
 * A setting of one of the checks.
 *
 * @param check counts from 0
 */
public record CheckField(TimelinessField field, int check) implements Setting {
  @Override
  public String label() {
    return Texts.of(CheckField.class).get("ofCheck", field.label(), check + 1);
  }

  @Override
  public String help() {
    return field.help();
  }
}
