package org.shiftlens.roster;

import java.time.LocalDate;
import java.util.List;

/**
 * What was typed into the proposed roster for one person and day.
 *
 * @param text a code, times, or nothing for a day off
 */
public record RosterEdit(List<String> person, LocalDate date, String text) {
  public RosterEdit {
    person = List.copyOf(person);
  }
}
