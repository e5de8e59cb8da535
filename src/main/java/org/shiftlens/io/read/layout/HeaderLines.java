package org.shiftlens.io.read.layout;

import java.util.ArrayList;
import java.util.List;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;

/** Makes one header of two lines, such as "Break" above "From" and "To". */
final class HeaderLines {
  private HeaderLines() {}

  /**
   * The lower name counts. One that recurs takes the word above it, if that makes it a break's or a
   * plan's.
   */
  static List<String> joined(List<String> upper, List<String> lower) {
    List<String> names = new ArrayList<>();
    String group = "";
    for (int column = 0; column < lower.size(); column++) {
      String above = column < upper.size() ? upper.get(column) : "";
      String own = lower.get(column);
      group = above.isEmpty() && !own.isEmpty() ? group : above;
      boolean qualifies =
          lower.stream().filter(own::equalsIgnoreCase).count() > 1
              && Phrase.of(group).says(Term.BREAK, Term.OTHER_TIME);
      names.add(own.isEmpty() ? above : qualifies ? group + " " + own : own);
    }
    return names;
  }
}
