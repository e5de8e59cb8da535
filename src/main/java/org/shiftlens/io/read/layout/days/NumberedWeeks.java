package org.shiftlens.io.read.layout.days;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.temporal.IsoFields;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.shiftlens.table.Names;
import org.shiftlens.text.Word;

/** Finds a week that a title gives only by its number. */
public final class NumberedWeeks {
  private static final Pattern NUMBERED =
      Pattern.compile(
          "(?<!\\p{L})(?:(?<sure>"
              + Word.CALENDAR_WEEK.pattern()
              + "|(?<=\\d-)w)|"
              + Word.WEEK.pattern()
              + ")[\\s.:#°n]*(?<week>[0-4]?\\d|5[0-3])(?![\\d.]\\d|\\d)");

  /** Up to here, "Week 2" may be that of a rotation. */
  private static final int LONGEST_ROTATION = 8;

  private NumberedWeeks() {}

  public static boolean isNamedIn(String title) {
    return NUMBERED.matcher(Names.fold(title)).find();
  }

  /**
   * The Monday of the first that is named, if some title has a year. A plain "week" counts only in
   * a year in which Europe and America number alike.
   */
  public static Optional<Start> in(List<String> titles) {
    for (String title : titles) {
      Matcher named = NUMBERED.matcher(Names.fold(title));
      OptionalInt year = Start.yearIn(Stream.concat(Stream.of(title), titles.stream()).toList());
      if (named.find() && year.isPresent()) {
        int week = Integer.parseInt(named.group("week"));
        LocalDate fourth = LocalDate.of(year.getAsInt(), 1, 4);
        LocalDate monday = fourth.with(DayOfWeek.MONDAY).plusWeeks(week - 1L);
        boolean alike =
            fourth.with(DayOfWeek.MONDAY).getDayOfYear() <= 2
                || fourth.with(DayOfWeek.MONDAY).getYear() < fourth.getYear();
        return Optional.of(Start.of(monday, Start.Sense.FIRST))
            .filter(
                start ->
                    monday.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR) == week
                        && (named.group("sure") != null || (alike && week > LONGEST_ROTATION)));
      }
    }
    return Optional.empty();
  }
}
