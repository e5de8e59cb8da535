package org.shiftlens.io.read.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.shiftlens.io.read.layout.days.Dates;
import org.shiftlens.table.Names;
import org.shiftlens.table.Place;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.text.Word;

/** The person whom the name of a sheet or a file names. */
public final class SourceName {

  private SourceName() {}

  /**
   * The sheet's name, unless that says something else; otherwise the file's. Empty if both name
   * only a period or a kind of table.
   *
   * @param sheets all sheets of the file, which show whether "Jan" is a month
   */
  static String personIn(Place place, List<String> sheets) {
    boolean months = 2 * sheets.stream().filter(Dates::namesMonth).count() > sheets.size();
    String ofSheet =
        Word.SHEET.matches(Names.fold(place.sheet()).replaceFirst("\\W*\\d*$", ""))
            ? ""
            : withoutPeriod(place.sheet(), months);
    return ofSheet.isEmpty() ? withoutPeriod(stemOf(place), false) : ofSheet;
  }

  /** For a table that is one person's own. */
  public static String ownerOf(Place place) {
    String name = personIn(place, List.of(place.sheet()));
    return name.isEmpty() ? stemOf(place) : name;
  }

  static String stemOf(Place place) {
    return place.file().replaceFirst("\\.\\w+$", "");
  }

  /**
   * "Timesheet Ada May 2026" is Ada's, and so is next month's. A name with no such words stays
   * whole.
   */
  private static String withoutPeriod(String name, boolean months) {
    List<String> words = List.of(name.split("[\\s_]+|(?<=\\d)[-.]|[-.](?=\\d)"));
    boolean dated =
        Dates.namesMonth(name)
            && (months || words.stream().anyMatch(word -> word.matches("20\\d\\d(\\d\\d)?")));
    List<String> kept = new ArrayList<>();
    for (int at = 0; at < words.size(); at++) {
      String word = words.get(at);
      Phrase phrase = Phrase.of(word);
      boolean beforeNumber = at + 1 < words.size() && words.get(at + 1).matches("\\d+");
      boolean month =
          Word.MONTH.placeOf(Names.fold(word)) >= 0
              && dated
              && (beforeNumber || at + 1 == words.size());
      boolean week = phrase.is(Term.COUNTER) && (beforeNumber || word.matches("\\D+\\d+"));
      boolean figure =
          word.matches("\\P{L}*")
              && (dated || (kept.isEmpty() ? words.size() > 1 : word.matches("20\\d\\d")));
      boolean kind =
          Stream.of(
                  Term.RECORD_LIST,
                  Term.ROSTER,
                  Term.LEAVE_LIST,
                  Term.WEEKLY,
                  Term.LONGER_THAN_WEEK)
              .anyMatch(phrase::is);
      if (!month && !week && !figure && !kind) {
        kept.add(word);
      }
    }
    return kept.size() == words.size() ? name : String.join(" ", kept);
  }
}
