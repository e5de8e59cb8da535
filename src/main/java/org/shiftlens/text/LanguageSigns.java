package org.shiftlens.text;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** The words that show a language: its sure ones, unless English or German has them too. */
final class LanguageSigns {
  /** These have short words, which are safe only where a whole cell is asked for them. */
  private static final Set<Term> OF_CELLS = EnumSet.of(Term.IN, Term.OUT, Term.BY, Term.DAY);

  private static final Spellings MAIN = new Spellings();
  private static final Map<Integer, Spellings> OWN = new ConcurrentHashMap<>();

  static {
    for (int language = 0; language < Vocabulary.MAIN_LANGUAGES; language++) {
      for (Term term : Term.values()) {
        Vocabulary.entries(term, language).forEach(MAIN::add);
      }
    }
  }

  private LanguageSigns() {}

  /** Whether a phrase, or any of its neighbours, has a sign of the language with that index. */
  static boolean show(int language, Phrase phrase) {
    Spellings own = OWN.computeIfAbsent(language, LanguageSigns::read);
    return show(own, phrase.words())
        || phrase.neighbours().stream().anyMatch(text -> show(own, Phrase.of(text).words()));
  }

  private static boolean show(Spellings own, List<String> words) {
    return IntStream.range(0, words.size())
        .anyMatch(at -> own.lengthAt(words, at) > MAIN.lengthAt(words, at));
  }

  private static Spellings read(int language) {
    Spellings own = new Spellings();
    for (Term term : Term.values()) {
      for (String entry : Vocabulary.entries(term, language)) {
        if (!entry.startsWith(Vocabulary.DOUBTFUL) && !OF_CELLS.contains(term)) {
          own.add(entry);
        }
      }
    }
    return own;
  }
}
