package org.shiftlens.io.read.calendar;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.shiftlens.io.read.calendar.CalendarEvents.Component;
import org.shiftlens.io.read.calendar.CalendarEvents.Property;
import org.shiftlens.io.read.calendar.CalendarEvents.Value;
import org.shiftlens.table.Names;
import org.shiftlens.text.Word;

/** What published holiday calendars say of an event in words, since ICS has no field for it. */
final class EventLabels {
  private static final Pattern OBSERVANCE = Pattern.compile(Word.OBSERVANCE.pattern() + "\\.?");

  /** In every language, Google adds to an observance the way to the setting that hides it. */
  private static final Pattern HOW_TO_HIDE = Pattern.compile("\\n.*Google.* > ");

  private static final Pattern HALF_DAY = Pattern.compile("\\b" + Word.HALF_DAY.pattern() + "\\b");
  private static final Pattern IS_HALF_DAY = Pattern.compile(Word.IS_HALF_DAY.pattern());
  private static final Pattern REGIONAL =
      Pattern.compile("(?iu)" + Word.HOLIDAY_IN.pattern() + " ([^.]+)\\.?");

  private EventLabels() {}

  static boolean isCancelled(Component event) {
    return event.text(Property.STATUS).equalsIgnoreCase("CANCELLED");
  }

  /** Only a whole label counts: "Not a public holiday, but we close" is a day off. */
  static boolean isObservance(Component event) {
    return Stream.concat(
                Stream.of(firstLine(event)), event.items(Property.CATEGORIES).map(Value::text))
            .anyMatch(label -> OBSERVANCE.matcher(Names.withoutAccents(label)).matches())
        || HOW_TO_HIDE.matcher(event.text(Property.DESCRIPTION)).find();
  }

  static boolean isHalfDay(Component event) {
    String description = Names.withoutAccents(event.text(Property.DESCRIPTION));
    return HALF_DAY.matcher(Names.withoutAccents(event.text(Property.SUMMARY))).find()
        || HALF_DAY.matcher(description).lookingAt()
        || IS_HALF_DAY.matcher(description).find();
  }

  /** The regions of "Public holiday in Bavaria, Saxony", or empty. */
  static String regions(Component event) {
    Matcher regional = REGIONAL.matcher(firstLine(event));
    return regional.matches() ? regional.group(1) : "";
  }

  private static String firstLine(Component event) {
    return Names.trim(event.text(Property.DESCRIPTION).lines().findFirst().orElse(""));
  }
}
