package org.shiftlens.join;

import org.shiftlens.settings.Slot;

/** The settings of one of the two tables. */
public record SideFields(
    Slot slot,
    JoinField identifiers,
    JoinField from,
    JoinField to,
    JoinField date,
    JoinField endDate,
    JoinField duration) {
  public static final SideFields TARGET =
      new SideFields(
          Slot.TARGET,
          JoinField.TARGET_ID,
          JoinField.TARGET_FROM,
          JoinField.TARGET_TO,
          JoinField.TARGET_DATE,
          JoinField.TARGET_END_DATE,
          JoinField.TARGET_DURATION);
  public static final SideFields JOIN =
      new SideFields(
          Slot.JOIN,
          JoinField.JOIN_ID,
          JoinField.JOIN_FROM,
          JoinField.JOIN_TO,
          JoinField.JOIN_DATE,
          JoinField.JOIN_END_DATE,
          JoinField.JOIN_DURATION);
}
