package org.shiftlens.time;

import java.util.HashMap;
import java.util.Map;

/** The English and German names of months and weekdays, whatever the machine's language. */
public final class CalendarWords {
  private static final Map<String, Integer> MONTHS =
      numbered(
          "january jan januar jänner jän",
          "february feb februar feber febr",
          "march mar märz mär mrz maerz",
          "april apr",
          "may mai",
          "june jun juni",
          "july jul juli",
          "august aug",
          "september sep sept",
          "october oct oktober okt",
          "november nov",
          "december dec dezember dez");
  private static final Map<String, Integer> WEEKDAYS =
      numbered(
          "monday mon mo montag",
          "tuesday tue tues tu dienstag di die",
          "wednesday wed weds we mittwoch mi mit",
          "thursday thu thur thurs th donnerstag do don",
          "friday fri fr freitag fre",
          "saturday sat sa samstag sam sonnabend",
          "sunday sun su sonntag so son");

  private CalendarWords() {}

  /** 0 for January to 11 for December, or -1. The word is in lower case. */
  public static int month(String word) {
    return MONTHS.getOrDefault(word, -1);
  }

  /** 0 for Monday to 6 for Sunday, or -1. The word is in lower case. */
  public static int weekday(String word) {
    return WEEKDAYS.getOrDefault(word, -1);
  }

  private static Map<String, Integer> numbered(String... spellings) {
    Map<String, Integer> numbers = new HashMap<>();
    for (int number = 0; number < spellings.length; number++) {
      for (String word : spellings[number].split(" ", -1)) {
        numbers.put(word, number);
      }
    }
    return numbers;
  }
}
