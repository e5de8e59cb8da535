package org.shiftlens.schedule;

import java.util.Map;
import java.util.regex.Pattern;
import org.shiftlens.table.Names;
import org.shiftlens.text.Word;

/** Reads which days a text names: "Monday", "Di", "Mo–Fr", "Sat, Sun", "Feiertag". */
public final class DayNames {
  /** The kind of day that follows Monday (0) to Sunday (6). */
  public static final int HOLIDAY = 7;

  private static final Pattern LIST =
      Pattern.compile("\\s*[,;/+&]\\s*|\\s+" + Word.AND.pattern() + "\\s+");
  private static final Pattern RANGE =
      Pattern.compile("\\s*[-–]\\s*|\\s+" + Word.TO.pattern() + "\\s+");

  private DayNames() {}

  /** The kind of day of one name or its first two or more letters, or -1. */
  public static int kindOf(String name) {
    String start = Names.fold(name).replace(".", "");
    // "So" is Sunday, although "Sonnabend" starts that way too.
    if (Word.WEEKDAY.matches(start)) {
      return Word.WEEKDAY.placeOf(start);
    }
    return Word.DAY_NAME.spellings().entrySet().stream()
        .filter(full -> start.length() >= 2 && full.getKey().startsWith(start))
        .mapToInt(Map.Entry::getValue)
        .min()
        .orElse(-1);
  }

  /** One bit for each kind of day named, or 0 if the text is not such a list. */
  public static int flagsOf(String text) {
    int flags = 0;
    for (String part : LIST.split(Names.fold(text), -1)) {
      String[] ends = RANGE.split(part, -1);
      int first = kindOf(ends[0]);
      int last = kindOf(ends[ends.length - 1]);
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
