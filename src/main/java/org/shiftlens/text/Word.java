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
import org.jspecify.annotations.Nullable;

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
  WEEKDAY_ENDING,
  WITHIN_DATE,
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
  CALENDAR_WEEK,
  SUM,
  DAY_HEADER,
  PRINTED,
  SHEET,
  OBSERVANCE,
  HALF_DAY,
  IS_HALF_DAY,
  HOLIDAY_IN,
  ACCENTED;

  /** Each word's spellings with their places. */
  private record Places(
      Map<String, Integer> sure, Map<String, Integer> all, List<Map<String, Integer>> further) {}

  private static final Pattern ACCENTS = Pattern.compile("\\p{M}");

  /** By ordinal, read when first asked for. Threads that race store the same. */
  private static final @Nullable Places[] PLACES = new Places[values().length];

  public boolean matches(String text) {
    return spellings().containsKey(text);
  }

  /** Its place in a row such as the months, from 0, or -1. */
  public int placeOf(String text) {
    return spellings().getOrDefault(text, -1);
  }

  /** Each with its place. */
  public Map<String, Integer> spellings() {
    return places().sure();
  }

  /**
   * As {@link #placeOf}, with the spellings that count only in their context, as "out" in a date.
   */
  public int placeInContext(String text) {
    return places().all().getOrDefault(text, -1);
  }

  /** All spellings of each language after English and German, with their places in it. */
  public List<Map<String, Integer>> inFurtherLanguages() {
    return places().further();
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
      forms.add(unaccented(form));
    }
    return "(?:" + String.join("|", forms) + ")";
  }

  /** With ü as u. */
  public static String unaccented(String text) {
    return ACCENTS.matcher(Normalizer.normalize(text, Normalizer.Form.NFD)).replaceAll("");
  }

  private Places places() {
    Places known = PLACES[ordinal()];
    if (known == null) {
      known = read(Vocabulary.lines("exact.".concat(name())));
      PLACES[ordinal()] = known;
    }
    return known;
  }

  private static Places read(List<String> lines) {
    Map<String, Integer> sure = new HashMap<>();
    Map<String, Integer> all = new HashMap<>();
    List<Map<String, Integer>> languages = new ArrayList<>();
    for (String line : lines) {
      Map<String, Integer> own = new HashMap<>();
      String[] places = line.split(";", -1);
      for (int place = 0; place < places.length; place++) {
        for (String entry : places[place].split(",", -1)) {
          boolean doubtful = entry.contains(Vocabulary.DOUBTFUL);
          String spelling = entry.strip().substring(doubtful ? 1 : 0);
          if (!spelling.isEmpty()) {
            own.put(spelling, place);
            all.putIfAbsent(spelling, place);
            if (!doubtful) {
              sure.putIfAbsent(spelling, place);
            }
          }
        }
      }
      languages.add(Collections.unmodifiableMap(own));
    }
    return new Places(
        Collections.unmodifiableMap(sure),
        all,
        List.copyOf(languages.subList(Vocabulary.MAIN_LANGUAGES, languages.size())));
  }
}
