package org.shiftlens.settings;

/**
 * The part that a table plays. Each is also the setting that chooses the table, and a place for its
 * own.
 */
public enum Slot implements Setting, Section {
  INPUT,
  INTERVALS,
  HOLIDAYS,
  PROPOSED,
  LEAVE,
  STAFF,
  ROSTER,
  BOOKINGS,
  SHIFTS,
  PROPOSED_ROSTER,
  DEMAND,
  PAY_RULES,
  TARGET,
  JOIN,
  CHECKED
}
