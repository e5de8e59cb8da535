package org.shiftlens.timeliness;

import org.shiftlens.settings.Setting;

/**
 * A setting of one of the checks.
 *
 * @param check counts from 0
 */
public record CheckField(CheckPart field, int check) implements Setting {
  @Override
  public String label() {
    return field.label();
  }

  @Override
  public String help() {
    return field.help();
  }

  @Override
  public String toString() {
    return field + "-" + check;
  }
}
