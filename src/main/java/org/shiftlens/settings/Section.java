package org.shiftlens.settings;

/** A place in a form. A form adds all settings that are declared to be there, in their order. */
public interface Section {
  /** The folded part for a table's settings that are seldom needed. */
  record Rare(Slot slot) implements Section {}
}
