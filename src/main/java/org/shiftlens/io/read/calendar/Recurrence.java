package org.shiftlens.io.read.calendar;

import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.fortuna.ical4j.model.Recur;
import org.shiftlens.io.read.Limits;
import org.shiftlens.io.read.calendar.CalendarEvents.Value;

/** Expands a calendar's rule of repetition, on one wall clock. */
final class Recurrence {
  /** Fixed, so that an endless recurrence gives the same table on any day. */
  private static final LocalDateTime HORIZON = LocalDateTime.of(2099, 12, 31, 23, 59, 59);

  private static final Pattern UNTIL = Pattern.compile(";?UNTIL=([0-9TZ]+)");

  private Recurrence() {}

  /** The function brings the rule's end onto the clock of the first start. */
  static List<LocalDateTime> starts(
      Value rule, LocalDateTime first, Function<Value, LocalDateTime> onClock) {
    // ical4j would compare an end in UTC through the machine's zone.
    Matcher until = UNTIL.matcher(rule.text());
    LocalDateTime last = HORIZON;
    if (until.find()) {
      Value end = rule.with(until.group(1));
      LocalDateTime time = onClock.apply(end);
      last =
          Collections.min(
              List.of(HORIZON, CalendarZones.isDate(end) ? time.with(LocalTime.MAX) : time));
    }
    String endless = until.replaceAll("").replaceFirst("^;", "");
    return new Recur<LocalDateTime>(endless).getDates(first, first, last, Limits.CALENDAR_ROWS + 1);
  }
}
