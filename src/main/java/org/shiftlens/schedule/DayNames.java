package org.shiftlens.schedule;

import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.shiftlens.table.Names;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.text.Word;
import org.shiftlens.time.WeekdayWords;

/** Reads which days a text names: "Monday", "Di", "Mo–Fr", "Sat, Sun", "Feiertag". */
public final class DayNames {
  /** The kind of day that follows Monday (0) to Sunday (6). */
  public static final int HOLIDAY = 7;

  private static final Pattern LIST =
      Pattern.compile("\\s*[,;/+&]\\s*|\\s+" + Word.AND.pattern() + "\\s+");
  private static final Pattern RANGE =
      Pattern.compile("\\s*[-–]\\s*|\\s+" + Word.TO.pattern() + "\\s+");
  private static final Pattern ENDING = Pattern.compile("[- ]" + Word.WEEKDAY_ENDING.pattern());
  private static final Pattern NO_LETTERS = Pattern.compile("\\P{L}+");

  private final Map<String, Integer> kindOfWord;

  private DayNames(Map<String, Integer> kindOfWord) {
    this.kindOfWord = kindOfWord;
  }

  /** For texts that are in one language, as the headers of a table or the cells of a column are. */
  public static DayNames among(Collection<String> texts) {
    Set<String> words = new HashSet<>();
    for (String text : texts) {
      Collections.addAll(words, NO_LETTERS.split(Names.fold(text), -1));
    }
    return new DayNames(WeekdayWords.among(words));
  }

  /** As {@link #kind}, for a name that stands alone. */
  public static int kindOf(String name) {
    return among(List.of(name)).kind(name);
  }

  /** As {@link #flags}, for a text that stands alone. */
  public static int flagsOf(String text) {
    return among(List.of(text)).flags(text);
  }

  /** The kind of day of one name or its first two or more letters, or -1. */
  public int kind(String name) {
    String start = ENDING.matcher(Names.fold(name).replace(".", "")).replaceAll("");
    // "So" is Sunday, although "Sonnabend" starts that way too.
    int known = kindOfWord.getOrDefault(start, Word.WEEKDAY.placeOf(start));
    if (known >= 0) {
      return known;
    }
    // Such as "jours fériés".
    if (kindOfWord.getOrDefault(start.substring(start.lastIndexOf(' ') + 1), -1) == HOLIDAY
        && Phrase.of(start).saysOnly(Term.HOLIDAY, Term.FILLER)) {
      return HOLIDAY;
    }
    return Word.DAY_NAME.spellings().entrySet().stream()
        .filter(full -> start.length() >= 2 && full.getKey().startsWith(start))
        .mapToInt(Map.Entry::getValue)
        .min()
        .orElse(-1);
  }

  /** One bit for each kind of day named, or 0 if the text is not such a list. */
  public int flags(String text) {
    int flags = 0;
    String dashed = RANGE.matcher(ENDING.matcher(Names.fold(text)).replaceAll("")).replaceAll("-");
    for (String part : LIST.split(dashed, -1)) {
      String[] ends = part.split("-", -1);
      int first = kind(ends[0]);
      int last = kind(ends[ends.length - 1]);
      if (ends.length > 2
          || first < 0
          || last < 0
          || (first != last && Math.max(first, last) == HOLIDAY)) {
        return 0;
      }
      for (int kind = first; kind != last; kind = (kind + 1) % 7) {
        flags |= 1 << kind;
      }
      flags |= 1 << last;
    }
    return flags;
  }
}
