package org.shiftlens.time;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.shiftlens.text.Word;

/**
 * Reads weekdays as a set, since "Di" and "Do" are other days in French and Spanish than in German.
 */
public final class WeekdayWords {
  private static final int SHORT_FORM = 3;

  private WeekdayWords() {}

  /**
   * Those of some words in lower case that name a day: 0 for Monday to 6 for Sunday, or 7 for a
   * holiday. Short forms are English and German unless another language has two or more of the
   * words and explains more than these do, and no third explains as many differently.
   */
  public static Map<String, Integer> among(Set<String> words) {
    List<String> days =
        words.stream().filter(word -> Word.WEEKDAY.placeInContext(word) >= 0).toList();
    Map<String, Integer> usual = new HashMap<>();
    days.stream()
        .filter(Word.WEEKDAY::matches)
        .forEach(day -> usual.put(day, Word.WEEKDAY.placeOf(day)));
    long most =
        Math.max(1, usual.keySet().stream().filter(day -> day.length() <= SHORT_FORM).count());
    Set<Map<String, Integer>> best = new HashSet<>();
    for (Map<String, Integer> language : Word.WEEKDAY.inFurtherLanguages()) {
      List<String> own = days.stream().filter(language::containsKey).toList();
      if (own.size() > most) {
        best.clear();
      } else if (own.size() < most || best.isEmpty()) {
        continue;
      }
      most = own.size();
      Map<String, Integer> reading = new HashMap<>(usual);
      own.forEach(day -> reading.put(day, language.get(day)));
      best.add(reading);
    }
    return best.size() == 1 ? best.iterator().next() : usual;
  }
}
