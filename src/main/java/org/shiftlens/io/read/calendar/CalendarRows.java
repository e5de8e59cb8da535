package org.shiftlens.io.read.calendar;

import java.io.IOException;
import java.nio.charset.Charset;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.io.read.Limits;
import org.shiftlens.io.read.RowList;
import org.shiftlens.io.read.Rows;
import org.shiftlens.io.read.calendar.CalendarEvents.Component;
import org.shiftlens.io.read.calendar.CalendarEvents.Property;
import org.shiftlens.io.read.calendar.EventSeries.Occurrence;
import org.shiftlens.table.Notices;
import org.shiftlens.table.Place;
import org.shiftlens.table.Problem;
import org.shiftlens.table.SuppliedHeader;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/**
 * An ICS file as rows of start, end and name, one for each time that an event occurs. Whole days
 * are dates; any other event has its first and its last second.
 */
public final class CalendarRows implements Rows {
  private static final Texts TEXTS = Texts.of(CalendarRows.class);
  private static final LocalTime LAST_MINUTE = LocalTime.of(23, 59);

  private final Place place;
  private final Charset charset;
  private final Notices notices = new Notices();
  private @Nullable RowList rows;

  private CalendarRows(Place place, Charset charset) {
    this.place = place;
    this.charset = charset;
  }

  public static Rows of(Place place, String text, Charset charset) throws IOException {
    CalendarRows rows = new CalendarRows(place, charset);
    rows.rows = tabulate(rows.daysOff(CalendarEvents.read(place, text)));
    return rows;
  }

  private List<Occurrence> daysOff(Component calendar) {
    CalendarZones zones = new CalendarZones(calendar);
    List<Component> events = calendar.parts("VEVENT");
    Map<String, List<Component>> series =
        events.stream()
            .filter(event -> event.has(Property.UID))
            .collect(Collectors.groupingBy(event -> event.text(Property.UID)));
    List<Occurrence> occurrences = new ArrayList<>();
    for (Component event : events) {
      if (!isDayOff(event)) {
        notices.add(() -> leftOut(event));
        continue;
      }
      try {
        new EventSeries(zones, event)
            .occurrences(series.getOrDefault(event.text(Property.UID), List.of())).stream()
                .filter(
                    occurrence -> occurrence.event().equals(event) || isDayOff(occurrence.event()))
                .forEach(occurrences::add);
      } catch (DateTimeException
          | IllegalArgumentException
          | NoSuchElementException
          | ArithmeticException e) {
        throw new Refusal(TEXTS.get("badEvent", place.describe(), event.text(Property.SUMMARY)), e);
      }
      if (occurrences.size() > Limits.CALENDAR_ROWS) {
        throw new Refusal(TEXTS.get("tooManyRows", place.describe(), Limits.CALENDAR_ROWS));
      }
    }
    occurrences.sort(Comparator.comparing(Occurrence::start));
    return occurrences;
  }

  private static boolean isDayOff(Component event) {
    return !EventLabels.isCancelled(event) && !EventLabels.isObservance(event);
  }

  private Problem leftOut(Component event) {
    String day =
        event.text(Property.DTSTART).replaceFirst("^(\\d{4})(\\d\\d)(\\d\\d).*", "$1-$2-$3");
    return Problem.notice(
        place,
        "",
        (day + " " + event.text(Property.SUMMARY)).strip(),
        TEXTS.get(EventLabels.isCancelled(event) ? "cancelled" : "observance"));
  }

  /** Regions get a column only where the events differ in them. */
  private static RowList tabulate(List<Occurrence> occurrences) {
    boolean regional =
        occurrences.stream().map(each -> EventLabels.regions(each.event())).distinct().count() > 1;
    RowList all = new RowList();
    all.add(
        0,
        SuppliedHeader.DATE.text(),
        SuppliedHeader.END.text(),
        SuppliedHeader.NAME.text(),
        regional ? SuppliedHeader.REGION.text() : "");
    for (Occurrence occurrence : occurrences) {
      List<String> cells = new ArrayList<>(firstAndLast(occurrence));
      cells.add(occurrence.event().text(Property.SUMMARY));
      cells.add(regional ? EventLabels.regions(occurrence.event()) : "");
      all.add(all.rowCount(), cells.toArray(String[]::new));
    }
    return all;
  }

  private static List<String> firstAndLast(Occurrence occurrence) {
    LocalDateTime start = occurrence.start();
    LocalDateTime end = occurrence.endExclusive();
    boolean open = !end.isAfter(start);
    LocalDateTime last = open ? start : end.minusSeconds(1);
    boolean fromMidnight = start.toLocalTime().equals(LocalTime.MIDNIGHT);
    boolean toMidnight =
        open
            || !end.toLocalTime().isBefore(LAST_MINUTE)
            || end.toLocalTime().equals(LocalTime.MIDNIGHT);
    String lastDay = last.toLocalDate().toString();
    if (fromMidnight && toMidnight) {
      boolean half =
          last.toLocalDate().equals(start.toLocalDate())
              && EventLabels.isHalfDay(occurrence.event());
      return List.of((half ? start.with(LocalTime.NOON) : start.toLocalDate()).toString(), lastDay);
    }
    // A time in UTC falls on a day only in the project's zone, so it keeps its offset.
    if (CalendarZones.isUtc(occurrence.event().first(Property.DTSTART))) {
      return List.of(start + "Z", last + "Z");
    }
    return List.of(start.toString(), toMidnight ? lastDay : last.toString());
  }

  @Override
  public List<Problem> notices() {
    return notices.list();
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
}
