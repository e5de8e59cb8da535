package org.shiftlens.text;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A header or a cell as its words, to ask which {@link Term}s it says. */
public record Phrase(List<String> words) {
  /** No entry of a vocabulary has more words. */
  static final int LONGEST_ENTRY = 4;

  /** Words are letters, in lower case and without accents; "CheckIn 2" has "check" and "in". */
  public static Phrase of(String text) {
    List<String> words = new ArrayList<>();
    StringBuilder word = new StringBuilder();
    boolean afterSmallLetter = false;
    for (char letter : (Normalizer.normalize(text, Normalizer.Form.NFKD) + " ").toCharArray()) {
      if (Character.getType(letter) == Character.NON_SPACING_MARK) {
        continue;
      }
      boolean parts =
          !Character.isLetter(letter) || (afterSmallLetter && Character.isUpperCase(letter));
      if (parts && !word.isEmpty()) {
        words.add(word.toString().replace("ß", "ss"));
        word.setLength(0);
      }
      if (Character.isLetter(letter)) {
        word.append(Character.toLowerCase(letter));
      }
      afterSmallLetter = Character.isLowerCase(letter);
    }
    return new Phrase(List.copyOf(words));
  }

  /** Whether any of the terms occurs among the words. */
  public boolean says(Term... terms) {
    for (Term term : terms) {
      for (int at = 0; at < words.size(); at++) {
        if (Vocabulary.of(term).lengthAt(words, at) > 0) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether it is one spelling of the term, and nothing more. */
  public boolean is(Term term) {
    return !words.isEmpty() && Vocabulary.of(term).lengthAt(words, 0) == words.size();
  }

  /** Whether it has no word that the terms do not explain. */
  public boolean saysOnly(Term... terms) {
    for (int at = 0, length; at < words.size(); at += length) {
      length = 0;
      for (Term term : terms) {
        length = Math.max(length, Vocabulary.of(term).lengthAt(words, at));
      }
      if (length == 0) {
        return false;
      }
    }
    return true;
  }

  /** The words after the term, if it opens with that term. */
  public Optional<Phrase> after(Term term) {
    int length = words.isEmpty() ? 0 : Vocabulary.of(term).lengthAt(words, 0);
    return length == 0
        ? Optional.empty()
        : Optional.of(new Phrase(words.subList(length, words.size())));
  }
}
