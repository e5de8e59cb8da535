package org.shiftlens.scheduleedit;

import org.shiftlens.project.Project;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.settings.Slot;
import org.shiftlens.sheets.EditableSheet;

/** A table of the schedule, or of the holidays. */
public sealed interface ScheduleSheet extends EditableSheet.OfTable
    permits IntervalSheet, HolidaySheet {
  /** The settings with the columns by which the cells are read. */
  ScheduleSettings mappedIn(ScheduleSettings settings);

  /** A proposed schedule is read by today's columns. */
  @Override
  default Project mappedIn(Project project, Slot slot) {
    return slot == Slot.PROPOSED ? project : project.withSchedule(mappedIn(project.schedule()));
  }
}
