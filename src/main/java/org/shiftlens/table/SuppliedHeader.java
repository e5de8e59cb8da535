package org.shiftlens.table;

import java.util.Optional;
import java.util.stream.Stream;
import org.shiftlens.text.Language;
import org.shiftlens.text.Texts;

/**
 * The headers that Shiftlens supplies for a source without any, such as a calendar or a clock's
 * log. They follow the language, but a project that names them must open in every language.
 */
public enum SuppliedHeader {
  DATE,
  END,
  NAME,
  REGION,
  /** A person's number, where a label gives one. */
  NUMBER,
  FROM,
  TO,
  /** A single punch. */
  TIME,
  BREAK,
  /** Hours without times, as h:mm. */
  HOURS,
  /** A leave word from a legend. */
  TYPE,
  /** The share of a day that a code stands for, where it is not a whole one. */
  DAYS,
  /** A code or word that no legend in the file explains. */
  CODE,
  /** What stood after the times in their cell. */
  NOTE;

  private static final Texts TEXTS = Texts.of(SuppliedHeader.class);
  private static final String NUMBERED = "numberedColumn";

  public String text() {
    return TEXTS.of(this);
  }

  /** The header of a column that is known only by its position, counted from 1. */
  public static String numbered(int position) {
    return TEXTS.get(NUMBERED, Integer.toString(position));
  }

  /** What a header that was supplied in any language is called in the current one. */
  static Optional<String> translate(String header) {
    String folded = Names.fold(header);
    String number = folded.replaceAll("\\D", "");
    return Stream.concat(
            Stream.of(NUMBERED), Stream.of(values()).map(each -> "SuppliedHeader." + each.name()))
        .filter(
            key ->
                Language.ALL.stream()
                    .anyMatch(locale -> Names.fold(TEXTS.in(locale, key, number)).equals(folded)))
        .findFirst()
        .map(key -> TEXTS.get(key, number));
  }
}
