package org.shiftlens.io.read.calendar;

import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.fortuna.ical4j.data.CalendarParserImpl;
import net.fortuna.ical4j.data.ContentHandler;
import net.fortuna.ical4j.data.ParserException;
import net.fortuna.ical4j.data.UnfoldingReader;
import net.fortuna.ical4j.util.CompatibilityHints;
import net.fortuna.ical4j.util.Strings;
import org.shiftlens.table.Names;
import org.shiftlens.table.Place;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/**
 * Collects the events and time zones of an ICS file as ical4j's parser meets them. Its model is
 * left out, since that may go to the network for a time zone.
 */
public final class CalendarEvents implements ContentHandler {
  /** A property's value as the file spells it, with the parameters that change its meaning. */
  record Value(String text, String zone, boolean andFuture) {
    static final Value ABSENT = new Value("", "", false);

    Value with(String part) {
      return new Value(part, zone, andFuture);
    }
  }

  /** The properties that tell days, names and offsets. */
  enum Property {
    UID,
    SUMMARY,
    DESCRIPTION,
    CATEGORIES,
    STATUS,
    DTSTART,
    DTEND,
    DURATION,
    RRULE,
    RDATE,
    EXDATE,
    RECURRENCE_ID,
    TZID,
    TZOFFSETFROM,
    TZOFFSETTO
  }

  /** The calendar, an event, a time zone, or the summer or winter time of one. */
  record Component(String kind, Map<Property, List<Value>> values, List<Component> parts) {
    Component(String kind) {
      this(kind.toUpperCase(Locale.ROOT), new EnumMap<>(Property.class), new ArrayList<>());
    }

    List<Value> all(Property field) {
      return values.getOrDefault(field, List.of());
    }

    /** Each item of the field's comma-separated lists. */
    Stream<Value> items(Property field) {
      return all(field).stream()
          .flatMap(list -> Stream.of(list.text().split(",", -1)).map(list::with));
    }

    Value first(Property field) {
      return all(field).isEmpty() ? Value.ABSENT : all(field).get(0);
    }

    /** Empty if the component lacks it. */
    String text(Property field) {
      return Names.trim(Strings.unescape(first(field).text()));
    }

    boolean has(Property field) {
      return !first(field).text().isEmpty();
    }

    List<Component> parts(String wanted) {
      return parts.stream().filter(part -> part.kind.equals(wanted)).toList();
    }
  }

  static {
    // Many calendars end their lines with a bare line feed, or have empty ones.
    CompatibilityHints.setHintEnabled(CompatibilityHints.KEY_RELAXED_UNFOLDING, true);
    CompatibilityHints.setHintEnabled(CompatibilityHints.KEY_RELAXED_PARSING, true);
  }

  /** With the spaces before it, unless the line is folded there and they are part of its text. */
  private static final String LINE_END = "(?<!\\s)\\s*[\r\n](?=\\S)|[\r\n]+";

  private static final Pattern FOLD_IN_CHARACTER =
      Pattern.compile("(?<=[\\x80-\\xF4])\\r?\\n[ \\t](?=[\\x80-\\xBF])");

  private final Component calendar = new Component("VCALENDAR");
  private final Deque<Component> open = new ArrayDeque<>(List.of(calendar));
  private String property = "";
  private String zone = "";
  private boolean andFuture;

  private CalendarEvents() {}

  /** Lines are folded by bytes, so a fold inside a character must go before they become text. */
  public static byte[] withWholeCharacters(byte[] file) {
    return FOLD_IN_CHARACTER
        .matcher(new String(file, StandardCharsets.ISO_8859_1))
        .replaceAll("")
        .getBytes(StandardCharsets.ISO_8859_1);
  }

  public static Component read(Place place, String text) throws IOException {
    String lines = text.replace("\uFEFF", "").strip().replaceAll(LINE_END, "\r\n") + "\r\n";
    CalendarEvents handler = new CalendarEvents();
    try {
      new CalendarParserImpl().parse(new UnfoldingReader(new StringReader(lines)), handler);
    } catch (ParserException e) {
      throw new Refusal(
          Texts.of(CalendarEvents.class)
              .get("badCalendar", place.describe(), Integer.toString(e.getLineNo())),
          e);
    }
    return handler.calendar;
  }

  @Override
  public void startComponent(String name) {
    Component part = new Component(name);
    open.element().parts().add(part);
    open.push(part);
  }

  @Override
  public void endComponent(String name) {
    open.pop();
  }

  @Override
  public void startProperty(String name) {
    property = name.replace('-', '_');
    zone = "";
    andFuture = false;
  }

  @Override
  public void parameter(String name, String value) {
    zone = name.equalsIgnoreCase("TZID") ? Strings.unquote(value) : zone;
    andFuture |= name.equalsIgnoreCase("RANGE") && value.equalsIgnoreCase("THISANDFUTURE");
  }

  @Override
  public void propertyValue(String value) {
    for (Property field : Property.values()) {
      if (field.name().equalsIgnoreCase(property)) {
        open.element()
            .values()
            .computeIfAbsent(field, unused -> new ArrayList<>())
            .add(new Value(value.strip(), zone, andFuture));
      }
    }
  }

  @Override
  public void startCalendar() {}

  @Override
  public void endCalendar() {}

  @Override
  public void endProperty(String name) {}
}
