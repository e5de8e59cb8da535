package org.shiftlens.io.read.calendar;

import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import net.fortuna.ical4j.model.TemporalAmountAdapter;
import org.shiftlens.io.read.calendar.CalendarEvents.Component;
import org.shiftlens.io.read.calendar.CalendarEvents.Property;
import org.shiftlens.io.read.calendar.CalendarEvents.Value;

/** The times at which one event of a calendar occurs. */
record EventSeries(CalendarZones zones, Component event) {
  /** One of them, on the clock of the event that describes it. */
  record Occurrence(Component event, LocalDateTime start, LocalDateTime endExclusive) {}

  /**
   * Takes the events that share this one's UID. One that replaces an occurrence lists that itself,
   * and may also move, rename or cancel all later ones.
   */
  List<Occurrence> occurrences(List<Component> series) {
    LocalDateTime first = CalendarZones.stated(start());
    if (event.has(Property.RECURRENCE_ID)) {
      return List.of(new Occurrence(event, first, endFrom(first)));
    }
    Set<LocalDate> leftOut = new HashSet<>();
    event.items(Property.EXDATE).forEach(time -> leftOut.add(named(time).toLocalDate()));
    NavigableMap<LocalDate, Component> changes = new TreeMap<>();
    for (Component other : series) {
      if (other.has(Property.RECURRENCE_ID)) {
        LocalDate replaced = named(other.first(Property.RECURRENCE_ID)).toLocalDate();
        leftOut.add(replaced);
        if (other.first(Property.RECURRENCE_ID).andFuture()) {
          changes.put(replaced, other);
        }
      }
    }
    List<Occurrence> occurrences = new ArrayList<>();
    endOfStart(first)
        .forEach(
            (from, to) -> {
              if (!leftOut.contains(from.toLocalDate())) {
                Map.Entry<LocalDate, Component> change = changes.floorEntry(from.toLocalDate());
                occurrences.add(
                    change == null
                        ? new Occurrence(event, from, to)
                        : changed(from, change.getValue()));
              }
            });
    return occurrences;
  }

  private Map<LocalDateTime, LocalDateTime> endOfStart(LocalDateTime first) {
    Duration length = Duration.between(first, endFrom(first));
    Map<LocalDateTime, LocalDateTime> ends = new TreeMap<>(Map.of(first, first.plus(length)));
    for (Value rule : event.all(Property.RRULE)) {
      Recurrence.starts(rule, first, this::named)
          .forEach(from -> ends.put(from, from.plus(length)));
    }
    for (Value extra : event.items(Property.RDATE).toList()) {
      String[] period = extra.text().split("/", 2);
      if (period.length == 1) {
        ends.put(named(extra), named(extra).plus(length));
      } else {
        LocalDateTime from = zones.on(start(), extra.with(period[0]));
        ends.put(
            from,
            period[1].contains("P")
                ? after(from, period[1])
                : zones.on(start(), extra.with(period[1])));
      }
    }
    return ends;
  }

  private Occurrence changed(LocalDateTime original, Component change) {
    EventSeries changing = new EventSeries(zones, change);
    LocalDateTime first = CalendarZones.stated(changing.start());
    Duration later = Duration.between(named(change.first(Property.RECURRENCE_ID)), original);
    return new Occurrence(change, first.plus(later), changing.endFrom(first).plus(later));
  }

  private LocalDateTime endFrom(LocalDateTime first) {
    if (event.has(Property.DTEND)) {
      return zones.on(start(), event.first(Property.DTEND));
    }
    return event.has(Property.DURATION) ? after(first, event.text(Property.DURATION)) : first;
  }

  private Value start() {
    return event.first(Property.DTSTART);
  }

  private LocalDateTime named(Value occurrence) {
    return zones.occurrenceOn(start(), occurrence);
  }

  private static LocalDateTime after(LocalDateTime time, String duration) {
    return time.plus(TemporalAmountAdapter.parse(duration).getDuration());
  }
}
