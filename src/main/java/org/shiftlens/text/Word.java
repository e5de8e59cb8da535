package org.shiftlens.text;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/**
 * Something that is recognised letter for letter, in lower case, in any language that has a file in
 * {@code words}. Its key there is {@code exact.} and its name, beside what it means. Unlike a
 * {@link Term}, it takes one lookup, and so suits every cell of a large table.
 */
public enum Word {
  MONTH,
  WEEKDAY,
  DAY_NAME,
  WEEKDAY_INITIALS,
  ORDINAL_ENDING,
  BEFORE_TIME,
  AFTER_TIME,
  OCLOCK,
  AM_PM,
  ZONE,
  YEARS,
  MONTHS,
  WEEKS,
  DAYS,
  HOURS,
  MINUTES,
  SECONDS,
  MILLISECONDS,
  AND,
  TO,
  IN_UNITS,
  YES,
  NO,
  DAY_OFF,
  EVERYWHERE,
  WEEK,
  WEEK_SHORT,
  SUM,
  DAY_HEADER,
  OBSERVANCE,
  HALF_DAY,
  IS_HALF_DAY,
  HOLIDAY_IN;

  private static final List<Map<String, Integer>> SPELLINGS = readAll();

  public boolean matches(String text) {
    return spellings().containsKey(text);
  }

  /** Its place in a row such as the months, from 0, or -1. */
  public int placeOf(String text) {
    return spellings().getOrDefault(text, -1);
  }

  /** Each with its place. */
  public Map<String, Integer> spellings() {
    return SPELLINGS.get(ordinal());
  }

  /**
   * A regular expression for any spelling, with or without its accents, which captures nothing. A *
   * stands for the rest of a word.
   */
  public String pattern() {
    Set<String> forms = new TreeSet<>(Comparator.reverseOrder());
    for (String spelling : spellings().keySet()) {
      String form = Pattern.quote(spelling).replace("*", "\\E\\w*\\Q");
      forms.add(form);
      forms.add(Normalizer.normalize(form, Normalizer.Form.NFD).replaceAll("\\p{M}", ""));
    }
    return "(?:" + String.join("|", forms) + ")";
  }

  private static List<Map<String, Integer>> readAll() {
    List<Map<String, Integer>> all = new ArrayList<>();
    for (Word word : values()) {
      Map<String, Integer> spellings = new HashMap<>();
      for (String line : Vocabulary.lines("exact." + word.name())) {
        String[] places = line.split(";", -1);
        for (int place = 0; place < places.length; place++) {
          for (String spelling : places[place].split(",", -1)) {
            spellings.putIfAbsent(spelling.strip(), place);
          }
        }
      }
      spellings.remove("");
      all.add(Collections.unmodifiableMap(spellings));
    }
    return all;
  }
}
