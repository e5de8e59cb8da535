package org.shiftlens.drawing;

import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.shiftlens.time.Bisection;

/** Measures text as a surface would paint it. */
public interface Ruler {
  double widthOf(String text, Lettering lettering);

  /** All of a text, in lines that fit. It breaks at blanks, and within a word that is too long. */
  default List<String> wrap(String text, Lettering lettering, double room) {
    List<String> lines = new ArrayList<>();
    text.lines()
        .map(String::strip)
        .filter(line -> !line.isEmpty())
        .forEach(
            paragraph -> {
              for (String rest = paragraph; !rest.isEmpty(); ) {
                int end = endOfLine(rest, lettering, room);
                lines.add(rest.substring(0, end).stripTrailing());
                rest = rest.substring(end).stripLeading();
              }
            });
    return lines;
  }

  private int endOfLine(String text, Lettering lettering, double room) {
    // No letter is narrower than a pixel, and measuring a very long text is slow.
    int most = (int) Math.min(text.length(), Math.max(1, room));
    if (most == text.length() && widthOf(text, lettering) <= room) {
      return most;
    }
    int fitting =
        Bisection.first(1, most + 1, end -> widthOf(text.substring(0, end), lettering) > room) - 1;
    int blank = text.lastIndexOf(' ', fitting);
    if (blank > 0) {
      return blank;
    }
    BreakIterator letters = BreakIterator.getCharacterInstance(Locale.ROOT);
    letters.setText(text);
    return Math.max(letters.following(0), letters.preceding(Math.min(text.length(), fitting + 1)));
  }
}
