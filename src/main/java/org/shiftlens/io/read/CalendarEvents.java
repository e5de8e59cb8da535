package org.shiftlens.io.read;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import net.fortuna.ical4j.data.CalendarParserImpl;
import net.fortuna.ical4j.data.ContentHandler;
import net.fortuna.ical4j.data.ParserException;
import net.fortuna.ical4j.data.UnfoldingReader;
import net.fortuna.ical4j.util.CompatibilityHints;
import org.shiftlens.table.Place;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/**
 * Collects the events of an ICS file as ical4j's parser meets them. Its model is left out: that
 * would resolve time zones, which whole days do not need and which may go to the network.
 */
final class CalendarEvents implements ContentHandler {
  /** The properties of an event that tell its days and its name. */
  enum Field {
    UID,
    SUMMARY,
    STATUS,
    DTSTART,
    DTEND,
    DURATION,
    RRULE,
    RDATE,
    EXDATE,
    RECURRENCE_ID
  }

  /** An event with its values as the file spells them. */
  record Event(Map<Field, List<String>> values) {
    List<String> all(Field field) {
      return values.getOrDefault(field, List.of());
    }

    /** Empty if the event lacks it. */
    String first(Field field) {
      return all(field).isEmpty() ? "" : all(field).get(0);
    }
  }

  static {
    // Many calendars end their lines with a bare line feed, or have empty ones.
    CompatibilityHints.setHintEnabled(CompatibilityHints.KEY_RELAXED_UNFOLDING, true);
    CompatibilityHints.setHintEnabled(CompatibilityHints.KEY_RELAXED_PARSING, true);
  }

  /** With the spaces before it, unless the line is folded there and they are part of its text. */
  private static final String LINE_END = "(?<!\\s)\\s*[\r\n](?=\\S)|[\r\n]+";

  private final List<Event> events = new ArrayList<>();
  private final Deque<String> components = new ArrayDeque<>();
  private String property = "";

  private CalendarEvents() {}

  static List<Event> read(Place place, Reader reader) throws IOException {
    StringWriter text = new StringWriter();
    reader.transferTo(text);
    String lines =
        text.toString().replace("\uFEFF", "").strip().replaceAll(LINE_END, "\r\n") + "\r\n";
    CalendarEvents handler = new CalendarEvents();
    try {
      new CalendarParserImpl().parse(new UnfoldingReader(new StringReader(lines)), handler);
    } catch (ParserException e) {
      throw new Refusal(
          Texts.of(CalendarEvents.class)
              .get("badCalendar", place.describe(), Integer.toString(e.getLineNo())),
          e);
    }
    return handler.events;
  }

  @Override
  public void startComponent(String name) {
    components.push(name);
    if (name.equalsIgnoreCase("VEVENT")) {
      events.add(new Event(new EnumMap<>(Field.class)));
    }
  }

  @Override
  public void endComponent(String name) {
    components.poll();
  }

  @Override
  public void startProperty(String name) {
    property = name.replace('-', '_');
  }

  @Override
  public void propertyValue(String value) {
    for (Field field : Field.values()) {
      if (field.name().equalsIgnoreCase(property) && "VEVENT".equalsIgnoreCase(components.peek())) {
        events
            .get(events.size() - 1)
            .values()
            .computeIfAbsent(field, unused -> new ArrayList<>())
            .add(value.strip());
      }
    }
  }

  @Override
  public void startCalendar() {}

  @Override
  public void endCalendar() {}

  @Override
  public void endProperty(String name) {}

  @Override
  public void parameter(String name, String value) {}
}
