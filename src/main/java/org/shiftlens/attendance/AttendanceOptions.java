package org.shiftlens.attendance;

import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Slot;

/** The settings that only attendance has. */
public record AttendanceOptions() {
  public static final AttendanceOptions DEFAULT = new AttendanceOptions();

  /** Keeps the columns that a newly loaded table has, and guesses the others. */
  public AttendanceOptions adaptedTo(Slot loaded, Inputs inputs) {
    return this;
  }
}
