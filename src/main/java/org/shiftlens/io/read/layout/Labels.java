package org.shiftlens.io.read.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.shiftlens.table.CellRef;
import org.shiftlens.table.Names;
import org.shiftlens.table.Place;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.text.Word;

/**
 * What lines such as {@code ID: 11 Name: Ada} say of the rows below them.
 *
 * @param cells where they say it
 */
record Labels(String number, String name, List<CellRef> cells) {
  static final Labels NONE = new Labels("", "", List.of());

  private static final Pattern NUMBERED =
      Pattern.compile("(.*\\p{L}.*?) ?[(\\[]#?(\\w*\\d\\w*)[)\\]]");

  boolean isEmpty() {
    return number.isEmpty() && name.isEmpty();
  }

  /** A caption has a colon, or else stands before its value in a line of little more. */
  static Labels in(SheetCells sheet, int row) {
    int[] filled = sheet.filled(row);
    String number = "";
    String name = "";
    List<CellRef> cells = new ArrayList<>();
    for (int at = 0; at < filled.length; at++) {
      String text = sheet.at(row, filled[at]);
      int colon = text.indexOf(':');
      if (!Character.isLetter(text.charAt(0)) || (colon < 0 && (filled.length != 2 || at > 0))) {
        continue;
      }
      Phrase caption = Phrase.of(colon < 0 ? text : text.substring(0, colon));
      boolean inline = colon >= 0 && colon + 1 < text.length();
      String value =
          inline
              ? text.substring(colon + 1).strip()
              : at + 1 < filled.length ? sheet.at(row, filled[at + 1]) : "";
      boolean isCaption =
          value.endsWith(":")
              || (colon < 0
                  && Phrase.of(value)
                      .says(Term.DATE, Term.START, Term.END, Term.DURATION, Term.GROUP, Term.NAME));
      if (value.isEmpty()
          || isCaption
          || !caption.saysOnly(Term.PERSON, Term.NAME, Term.NAME_PART, Term.NUMBER, Term.FILLER)
          || !caption.says(Term.PERSON, Term.NAME, Term.NAME_PART, Term.NUMBER)) {
        continue;
      }
      Matcher both = NUMBERED.matcher(value);
      if (both.matches()) {
        name = both.group(1);
        number = both.group(2);
      } else if (caption.says(Term.NUMBER) || value.matches("\\d+")) {
        number = value;
      } else {
        name = (name + " " + value).strip();
      }
      cells.add(sheet.ref(row, filled[inline ? at : at + 1]));
    }
    return new Labels(number, name, cells);
  }

  /** With what a further line of the same heading adds. */
  Labels and(Labels more) {
    return new Labels(
        more.number.isEmpty() ? number : more.number,
        more.name.isEmpty() ? name : more.name,
        Stream.concat(cells.stream(), more.cells.stream()).toList());
  }

  /** The sheet's name, unless that says something else; otherwise the file's. */
  static Labels of(Place place) {
    String sheet = place.sheet();
    boolean other =
        sheet.isEmpty()
            || sheet.matches(
                "\\P{L}*|(?i)(sheet|tabelle|feuil|hoja|foglio|blad|planilha|folha)\\D? ?\\d*")
            || Dates.namesMonth(sheet);
    return new Labels("", other ? place.file().replaceFirst("\\.\\w+$", "") : sheet, List.of());
  }

  static boolean isSum(String text) {
    String folded = Names.fold(text);
    return Word.SUM.matches(folded) || Word.SUM.matches(folded.replaceFirst("[ :(].*", ""));
  }
}
