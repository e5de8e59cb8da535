package org.shiftlens.settings;

/** The part that a table plays. Each is also the setting that chooses the table. */
public enum Slot implements Setting {
  INPUT,
  INTERVALS,
  HOLIDAYS,
  PROPOSED,
  LEAVE,
  STAFF,
  ROSTER,
  TARGET,
  JOIN,
  CHECKED
}
