package org.shiftlens.scheduleedit;

import java.time.LocalDate;
import java.util.List;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.DisplayText;

/**
 * Days on which the same rows of a schedule hold.
 *
 * @param first {@link Integer#MIN_VALUE} if there is no first day
 * @param last included; {@link Integer#MAX_VALUE} if there is none
 */
public record Era(int first, int last) {
  public static final Era ALWAYS = new Era(Integer.MIN_VALUE, Integer.MAX_VALUE);

  boolean begins() {
    return first != ALWAYS.first;
  }

  boolean contains(int day) {
    return first <= day && day <= last;
  }

  boolean ends() {
    return last != ALWAYS.last;
  }

  /** The one that has the day, else the next, else the last of some that are in order. */
  public static Era around(int day, List<Era> eras) {
    return eras.stream()
        .filter(era -> day <= era.last)
        .findFirst()
        .orElse(eras.get(eras.size() - 1));
  }

  public String label() {
    Texts texts = Texts.of(Era.class);
    if (begins() && ends()) {
      return DisplayText.range(DateRange.ofDays(first, last));
    }
    return begins()
        ? texts.get("era.from", DisplayText.date(LocalDate.ofEpochDay(first)))
        : ends() ? texts.get("era.until", DisplayText.date(LocalDate.ofEpochDay(last))) : "";
  }
}
