package org.shiftlens.io.read;

import java.io.IOException;
import java.io.Reader;
import java.nio.charset.Charset;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import net.fortuna.ical4j.model.Recur;
import net.fortuna.ical4j.model.TemporalAmountAdapter;
import net.fortuna.ical4j.util.Strings;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.CalendarEvents.Event;
import org.shiftlens.io.read.CalendarEvents.Field;
import org.shiftlens.table.Names;
import org.shiftlens.table.Place;
import org.shiftlens.table.SuppliedHeader;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateOrder;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Stamps;
import org.shiftlens.time.TimeText;

/** An ICS file as rows of first day, last day and name, one for each time that an event occurs. */
final class CalendarRows implements Rows {
  private static final Texts TEXTS = Texts.of(CalendarRows.class);

  /** Fixed, so that an endless recurrence gives the same table on any day. */
  private static final LocalDateTime HORIZON = LocalDateTime.of(2099, 12, 31, 23, 59, 59);

  private static final Pattern UNTIL = Pattern.compile(";?UNTIL=([0-9TZ]+)");

  private record Occurrence(
      LocalDateTime start, LocalDateTime endExclusive, boolean utc, String name) {
    /** A time in UTC falls on a day only in the project's zone, so it keeps its time and offset. */
    String[] cells() {
      LocalDateTime last = endExclusive.isAfter(start) ? endExclusive.minusSeconds(1) : start;
      return new String[] {text(start), text(last), name};
    }

    private String text(LocalDateTime time) {
      return utc ? time + "Z" : time.toLocalDate().toString();
    }
  }

  private final Place place;
  private final Charset charset;
  private @Nullable RowList rows;

  private CalendarRows(Place place, Charset charset, List<Occurrence> occurrences) {
    this.place = place;
    this.charset = charset;
    RowList all = new RowList();
    all.add(0, SuppliedHeader.DATE.text(), SuppliedHeader.END.text(), SuppliedHeader.NAME.text());
    occurrences.forEach(occurrence -> all.add(all.rowCount(), occurrence.cells()));
    rows = all;
  }

  static Rows of(Place place, Reader reader, Charset charset) throws IOException {
    List<Event> events = CalendarEvents.read(place, reader);
    Map<String, List<Event>> series =
        events.stream().collect(Collectors.groupingBy(event -> event.first(Field.UID)));
    List<Occurrence> occurrences = new ArrayList<>();
    for (Event event : events) {
      String name = Names.trim(Strings.unescape(event.first(Field.SUMMARY)));
      try {
        if (!event.first(Field.STATUS).equalsIgnoreCase("CANCELLED")) {
          occurrences.addAll(
              occurrencesOf(event, name, series.getOrDefault(event.first(Field.UID), List.of())));
        }
      } catch (DateTimeException
          | IllegalArgumentException
          | NoSuchElementException
          | ArithmeticException e) {
        throw new Refusal(TEXTS.get("badEvent", place.describe(), name), e);
      }
      if (occurrences.size() > Limits.CALENDAR_ROWS) {
        throw new Refusal(TEXTS.get("tooManyRows", place.describe(), Limits.CALENDAR_ROWS));
      }
    }
    occurrences.sort(Comparator.comparing(Occurrence::start));
    return new CalendarRows(place, charset, occurrences);
  }

  private static List<Occurrence> occurrencesOf(Event event, String name, List<Event> series) {
    LocalDateTime first = timeOf(event.first(Field.DTSTART));
    Duration length = Duration.between(first, endOf(event, first));
    SortedSet<LocalDateTime> starts = new TreeSet<>(List.of(first));
    event.all(Field.RRULE).forEach(rule -> starts.addAll(recurrences(rule, first)));
    starts.addAll(timesOf(event, Field.RDATE));
    Set<LocalDate> leftOut = new HashSet<>();
    timesOf(event, Field.EXDATE).forEach(time -> leftOut.add(time.toLocalDate()));
    if (starts.size() > 1) {
      // An occurrence that was moved or cancelled is an event of its own.
      series.forEach(
          other ->
              timesOf(other, Field.RECURRENCE_ID).forEach(time -> leftOut.add(time.toLocalDate())));
    }
    boolean utc = event.first(Field.DTSTART).endsWith("Z");
    return starts.stream()
        .filter(start -> !leftOut.contains(start.toLocalDate()))
        .map(start -> new Occurrence(start, start.plus(length), utc, name))
        .toList();
  }

  private static LocalDateTime endOf(Event event, LocalDateTime start) {
    if (!event.first(Field.DTEND).isEmpty()) {
      return timeOf(event.first(Field.DTEND));
    }
    String duration = event.first(Field.DURATION);
    return duration.isEmpty()
        ? start
        : start.plus(TemporalAmountAdapter.parse(duration).getDuration());
  }

  private static List<LocalDateTime> recurrences(String rule, LocalDateTime first) {
    // ical4j would compare an end in UTC through the machine's zone.
    Matcher until = UNTIL.matcher(rule);
    LocalDateTime last = HORIZON;
    if (until.find()) {
      LocalDateTime stated = timeOf(until.group(1));
      last = Collections.min(List.of(HORIZON, stated.toLocalDate().atTime(LocalTime.MAX)));
    }
    String endless = until.replaceAll("").replaceFirst("^;", "");
    return new Recur<LocalDateTime>(endless).getDates(first, first, last, Limits.CALENDAR_ROWS + 1);
  }

  private static List<LocalDateTime> timesOf(Event event, Field field) {
    return event.all(field).stream()
        .flatMap(list -> Arrays.stream(list.split(",", -1)))
        .map(CalendarRows::timeOf)
        .toList();
  }

  /** The time as it stands, whatever its zone. */
  private static LocalDateTime timeOf(String value) {
    long stamp = new TimeText(DateOrder.DMY).parse(value.length() == 8 ? value + "T000000" : value);
    if (stamp == TimeText.UNREADABLE) {
      throw new DateTimeException(value);
    }
    return Millis.dateTimeOf(Stamps.wall(stamp));
  }

  @Override
  public Place place() {
    return place;
  }

  @Override
  public ImportChoices used() {
    return new ImportChoices(null, null, null, charset.name(), null, Map.of());
  }

  @Override
  public @Nullable Batch next() {
    Batch all = rows;
    rows = null;
    return all;
  }

  @Override
  public double share() {
    return 1;
  }
}
