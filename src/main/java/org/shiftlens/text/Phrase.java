package org.shiftlens.text;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A header or a cell as its words, to ask which {@link Term}s it says.
 *
 * @param neighbours texts that are in the same language
 */
public record Phrase(List<String> words, List<String> neighbours) {
  /** No entry of a vocabulary has more words. */
  static final int LONGEST_ENTRY = 4;

  /**
   * A header among those of its table, which tell whether "Tot" is Dutch for an end, or a total.
   */
  public static Phrase among(String header, List<String> headers) {
    return new Phrase(of(header).words(), headers);
  }

  /** Words are letters, in lower case and without accents; "CheckIn 2" has "check" and "in". */
  public static Phrase of(String text) {
    List<String> words = new ArrayList<>();
    StringBuilder word = new StringBuilder();
    StringBuilder accented = new StringBuilder();
    boolean afterSmallLetter = false;
    for (char letter : (Normalizer.normalize(text, Normalizer.Form.NFKD) + " ").toCharArray()) {
      if (Character.getType(letter) == Character.NON_SPACING_MARK) {
        accented.append(letter);
        continue;
      }
      boolean parts =
          !Character.isLetter(letter) || (afterSmallLetter && Character.isUpperCase(letter));
      if (parts && !word.isEmpty()) {
        String composed =
            accented.length() == word.length()
                ? ""
                : Normalizer.normalize(accented, Normalizer.Form.NFC);
        words.add(Word.ACCENTED.matches(composed) ? composed : word.toString().replace("ß", "ss"));
        word.setLength(0);
        accented.setLength(0);
      }
      if (Character.isLetter(letter)) {
        word.append(Character.toLowerCase(letter));
        accented.append(Character.toLowerCase(letter));
      }
      afterSmallLetter = Character.isLowerCase(letter);
    }
    return new Phrase(List.copyOf(words), List.of());
  }

  /** Loads the words of all languages now, which the first question would else wait for. */
  public static void prepare() {
    of("name").says(Term.NAME);
  }

  /** Whether any of the terms occurs among the words. */
  public boolean says(Term... terms) {
    for (Term term : terms) {
      for (int at = 0; at < words.size(); at++) {
        if (Vocabulary.of(term).lengthAt(this, at) > 0) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether it is one spelling of the term, and nothing more. */
  public boolean is(Term term) {
    return !words.isEmpty() && Vocabulary.of(term).lengthAt(this, 0) == words.size();
  }

  /** Whether it has no word that the terms do not explain. */
  public boolean saysOnly(Term... terms) {
    for (int at = 0, length; at < words.size(); at += length) {
      length = 0;
      for (Term term : terms) {
        length = Math.max(length, Vocabulary.of(term).lengthAt(this, at));
      }
      if (length == 0) {
        return false;
      }
    }
    return true;
  }

  /** The words after the term, if it opens with that term. */
  public Optional<Phrase> after(Term term) {
    int length = words.isEmpty() ? 0 : Vocabulary.of(term).lengthAt(this, 0);
    return length == 0
        ? Optional.empty()
        : Optional.of(new Phrase(words.subList(length, words.size()), neighbours));
  }
}
