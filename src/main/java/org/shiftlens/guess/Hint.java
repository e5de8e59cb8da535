package org.shiftlens.guess;

import java.text.Normalizer;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.shiftlens.table.Names;

/** What the words of an English or German header say about its column. */
@SuppressWarnings("ImmutableEnumChecker") // Its collections are unmodifiable.
enum Hint {
  START(
      "from start starts started begin begins in since first checkin clockin timein arrival arrived von ab ein kommen kommt gekommen einchecken einstempeln erster",
      "beginn anfang start kommen"),
  END(
      "to end ends ended until till through finish stop out last checkout clockout timeout departure left bis aus gehen geht gegangen auschecken ausstempeln letzter",
      "ende enddat endzeit enduhr endtime schluss gehen"),
  DATE("date day tag", "datum date"),
  DURATION(
      "duration hours hrs length total worked overtime std dauer arbeitszeit ist summe saldo",
      "stunden dauer"),
  /** A unit that a duration's numbers cannot be read in. */
  SMALL_UNIT("min mins minutes minuten sec secs seconds sekunden s ms", ""),
  /** A time other than the one that was worked. */
  OTHER_TIME(
      "break breaks lunch planned scheduled soll geplant created updated modified approved exported hire birth period cycle erstellt geändert eintritt",
      "pause geburt soll"),
  PERSON(
      "employee emp person personnel staff worker user username member attendee badge pers persnr pnr ma benutzer kollege",
      "mitarbeit personal arbeitnehmer employee"),
  NAME("name title summary bezeichnung titel", ""),
  NAME_PART("firstname lastname surname forename vorname nachname familienname", ""),
  NUMBER("id no nr number code persnr pnr badge", "nummer personalnr mitarbeiternr"),
  GROUP(
      "group team department dept schedule plan shift site location role",
      "gruppe abteilung schicht modell plan standort"),
  REGION(
      "region regions state states county counties province canton subdivision land kanton",
      "bundesl"),
  HOLIDAY("holiday holidays occasion anlass", "feiertag"),
  /** What says neither who worked nor by which schedule. */
  REMARK(
      "note notes comment comments description remark remarks project task client customer activity tags status type billable rate amount currency notiz projekt aufgabe kunde tätigkeit typ art grund",
      "bemerkung kommentar beschreibung");

  private static final Pattern WORD_BREAK = Pattern.compile("[^\\p{L}]+|(?<=\\p{Ll})(?=\\p{Lu})");

  private final Set<String> words;

  /** Parts of German compounds, which count at the start or the end of a word. */
  private final List<String> stems;

  Hint(String words, String stems) {
    this.words = Set.of(words.split(" ", -1));
    this.stems = stems.isEmpty() ? List.of() : List.of(stems.split(" ", -1));
  }

  static Set<Hint> of(String header) {
    List<String> words = wordsOf(header);
    Set<Hint> hints = EnumSet.noneOf(Hint.class);
    for (Hint hint : values()) {
      if (words.stream().anyMatch(hint::matches) || hint.words.contains(String.join("", words))) {
        hints.add(hint);
      }
    }
    // "First name" and "Duration in hours" are no start, but "Hours from" is one.
    if (hints.contains(NAME_PART) || (hints.contains(DURATION) && words.contains("in"))) {
      hints.removeAll(Set.of(START, END));
    }
    if (hints.contains(START) || hints.contains(END)) {
      hints.remove(DURATION);
    }
    return hints;
  }

  static List<String> wordsOf(String header) {
    String composed = Normalizer.normalize(header, Normalizer.Form.NFC);
    return WORD_BREAK
        .splitAsStream(composed)
        .filter(word -> !word.isEmpty())
        .map(Names::fold)
        .toList();
  }

  private boolean matches(String word) {
    return words.contains(word)
        || stems.stream().anyMatch(stem -> word.startsWith(stem) || word.endsWith(stem));
  }
}
