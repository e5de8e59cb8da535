package org.shiftlens.io.read.layout.lists;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.shiftlens.io.read.layout.days.DayPart;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;

/** Makes one header of two lines, such as "Break" above "From" and "To". */
final class HeaderLines {
  private static final Pattern UNIT =
      Pattern.compile("(?i)[(\\[]\\D+[)\\]]|hh?[:.]mm(:ss)?|(tt|dd|mm)[./-](mm|dd)[./-][jy]+");

  private HeaderLines() {}

  /** Whether a line only says how its columns are written, as "(hh:mm)" does. */
  static boolean givesUnits(List<String> filled) {
    return !filled.isEmpty() && filled.stream().allMatch(HeaderLines::isUnit);
  }

  /**
   * The lower name counts. A time takes the word above it, if that makes it a break's or a plan's.
   */
  static List<String> joined(List<String> upper, List<String> lower) {
    List<String> names = new ArrayList<>();
    String group = "";
    int first = 0;
    for (int column = 0; column < lower.size(); column++) {
      String above = column < upper.size() ? upper.get(column) : "";
      String own = lower.get(column);
      first = above.isEmpty() && !own.isEmpty() ? first : column;
      group = first == column ? above : group;
      boolean spanned =
          lower.stream().filter(own::equalsIgnoreCase).count() > 1
              || (column - first < 2
                  && DayPart.of(own).isTime()
                  && DayPart.of(group) != DayPart.BREAK_TIME);
      boolean qualifies = spanned && Phrase.of(group).says(Term.BREAK, Term.OTHER_TIME);
      names.add(
          own.isEmpty()
              ? above
              : UNIT.matcher(own).matches()
                      || (isUnit(own)
                          && givesUnits(lower.stream().filter(each -> !each.isEmpty()).toList()))
                  ? withUnit(above, own)
                  : qualifies ? group + " " + own : own);
    }
    return names;
  }

  private static boolean isUnit(String text) {
    return UNIT.matcher(text).matches()
        || (text.length() <= 4
            && (Phrase.of(text).is(Term.HOURS) || Phrase.of(text).is(Term.MINUTES)));
  }

  /** Only minutes and hours change how a column is read. */
  private static String withUnit(String name, String unit) {
    Phrase words = Phrase.of(unit);
    return name.isEmpty() || words.is(Term.MINUTES) || words.is(Term.HOURS)
        ? (name + " " + unit).strip()
        : name;
  }
}
