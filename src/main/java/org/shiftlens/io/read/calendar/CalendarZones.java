package org.shiftlens.io.read.calendar;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.shiftlens.io.read.calendar.CalendarEvents.Component;
import org.shiftlens.io.read.calendar.CalendarEvents.Property;
import org.shiftlens.io.read.calendar.CalendarEvents.Value;
import org.shiftlens.time.DateOrder;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Stamps;
import org.shiftlens.time.TimeText;

/** Brings the times of an ICS file onto the clock on which their event starts. */
final class CalendarZones {
  /** A zone's offset at each time in UTC. */
  private interface Offsets extends Function<LocalDateTime, ZoneOffset> {}

  private final Component calendar;
  private final Map<String, Optional<Offsets>> known = new HashMap<>();

  CalendarZones(Component calendar) {
    this.calendar = calendar;
  }

  /** The time as it stands, whatever its zone. A date is its midnight. */
  static LocalDateTime stated(Value value) {
    String text = isDate(value) ? value.text() + "T000000" : value.text();
    long stamp = new TimeText(DateOrder.DMY).parse(text);
    if (stamp == TimeText.UNREADABLE) {
      throw new DateTimeException(text);
    }
    return Millis.dateTimeOf(Stamps.wall(stamp));
  }

  static boolean isDate(Value value) {
    return value.text().length() == "20240501".length();
  }

  static boolean isUtc(Value value) {
    return value.text().endsWith("Z");
  }

  /** The time on the clock of the start, or as it stands if either's zone is unknown. */
  LocalDateTime on(Value start, Value value) {
    return converted(start, value).orElseGet(() -> stated(value));
  }

  /**
   * The same for a time that names an occurrence or ends a series. If it is in UTC and the start's
   * zone is unknown, it means the nearest start, or the nearest end of a day.
   */
  LocalDateTime occurrenceOn(Value start, Value value) {
    Optional<LocalDateTime> converted = converted(start, value);
    LocalDateTime time = converted.orElseGet(() -> stated(value));
    if (converted.isPresent() || !isUtc(value)) {
      return time;
    }
    LocalTime clock =
        time.getSecond() == 59 ? LocalTime.of(23, 59, 59) : stated(start).toLocalTime();
    LocalDateTime latest = time.plus(Duration.ofHours(12)).minusSeconds(1);
    LocalDateTime nearest = latest.with(clock);
    return nearest.isAfter(latest) ? nearest.minusDays(1) : nearest;
  }

  private Optional<LocalDateTime> converted(Value start, Value value) {
    LocalDateTime time = stated(value);
    if (isDate(value)
        || (!isUtc(value)
            && (value.zone().isEmpty() || isDate(start) || value.zone().equals(start.zone())))) {
      return Optional.of(time);
    }
    return offsetsOf(value)
        .map(
            own ->
                time.minusSeconds(
                    own.apply(time.minusSeconds(own.apply(time).getTotalSeconds()))
                        .getTotalSeconds()))
        .flatMap(
            utc ->
                offsetsOf(start).map(other -> utc.plusSeconds(other.apply(utc).getTotalSeconds())));
  }

  private Optional<Offsets> offsetsOf(Value value) {
    if (isUtc(value)) {
      return Optional.of(utc -> ZoneOffset.UTC);
    }

    return value.zone().isEmpty()
        ? Optional.empty()
        : known.computeIfAbsent(value.zone(), this::find);
  }

  /** Java knows the usual names. Outlook's and others are defined in the file. */
  private Optional<Offsets> find(String name) {
    if (ZoneId.getAvailableZoneIds().contains(name)) {
      ZoneId id = ZoneId.of(name);
      return Optional.of(utc -> id.getRules().getOffset(utc.toInstant(ZoneOffset.UTC)));
    }
    return calendar.parts("VTIMEZONE").stream()
        .filter(zone -> zone.text(Property.TZID).equals(name) && !zone.parts().isEmpty())
        .findFirst()
        .map(CalendarZones::defined);
  }

  private static Offsets defined(Component zone) {
    NavigableMap<LocalDateTime, ZoneOffset> changes = new TreeMap<>();
    for (Component season : zone.parts()) {
      LocalDateTime first = stated(season.first(Property.DTSTART));
      int before = ZoneOffset.of(season.text(Property.TZOFFSETFROM)).getTotalSeconds();
      List<LocalDateTime> starts = new ArrayList<>(List.of(first));
      season.items(Property.RDATE).map(CalendarZones::stated).forEach(starts::add);
      for (Value rule : season.all(Property.RRULE)) {
        starts.addAll(Recurrence.starts(rule, first, until -> stated(until).plusSeconds(before)));
      }
      ZoneOffset after = ZoneOffset.of(season.text(Property.TZOFFSETTO));
      starts.forEach(start -> changes.put(start.minusSeconds(before), after));
    }
    return utc ->
        Optional.ofNullable(changes.floorEntry(utc)).orElse(changes.firstEntry()).getValue();
  }
}
