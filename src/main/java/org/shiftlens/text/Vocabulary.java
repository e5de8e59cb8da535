package org.shiftlens.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The spellings of one {@link Term} in all languages. */
final class Vocabulary {
  private static final List<String> LANGUAGES = List.of("en", "de", "es", "fr", "it", "nl", "pt");
  private static final List<Properties> FILES = LANGUAGES.stream().map(Vocabulary::load).toList();
  private static final Map<Term, Vocabulary> READ = new ConcurrentHashMap<>();

  /** Each with its words run together, so that "check in", "Check-In" and "checkin" are one. */
  private final Set<String> entries = new HashSet<>();

  private final Set<String> wholeTexts = new HashSet<>();
  private final List<String> beginnings = new ArrayList<>();
  private final List<String> endings = new ArrayList<>();

  private Vocabulary(Term term) {
    for (String line : lines(term.name())) {
      for (String entry : line.isEmpty() ? new String[0] : line.split(",", -1)) {
        add(entry.strip());
        add(entry.strip().replace("ä", "ae").replace("ö", "oe").replace("ü", "ue"));
      }
    }
  }

  /** What each language has under a key, which may be nothing. */
  static List<String> lines(String key) {
    return FILES.stream().map(file -> file.getProperty(key.toLowerCase(Locale.ROOT), "")).toList();
  }

  static Vocabulary of(Term term) {
    Vocabulary known = READ.get(term);
    if (known == null) {
      known = new Vocabulary(term);
      READ.put(term, known);
    }
    return known;
  }

  /** How many words, from that index on, the longest entry spells; 0 if none does. */
  int lengthAt(List<String> words, int first) {
    int longest = hasStem(words.get(first)) ? 1 : 0;
    String joined = "";
    for (int end = first + 1; end <= Math.min(words.size(), first + Phrase.LONGEST_ENTRY); end++) {
      joined = joined.concat(words.get(end - 1));
      if (entries.contains(joined)
          || (end - first == words.size() && wholeTexts.contains(joined))) {
        longest = end - first;
      }
    }
    return longest;
  }

  private boolean hasStem(String word) {
    for (String beginning : beginnings) {
      if (word.startsWith(beginning)) {
        return true;
      }
    }
    for (String ending : endings) {
      if (word.endsWith(ending)) {
        return true;
      }
    }
    return false;
  }

  private void add(String entry) {
    String letters = String.join("", Phrase.of(entry).words());
    if (entry.startsWith("=")) {
      wholeTexts.add(letters);
    } else if (entry.startsWith("*")) {
      endings.add(letters);
    } else if (entry.endsWith("*")) {
      beginnings.add(letters);
    } else {
      entries.add(letters);
    }
  }

  private static Properties load(String language) {
    Properties words = new Properties();
    try (InputStream in =
        Vocabulary.class.getResourceAsStream("words/" + language + ".properties")) {
      words.load(new InputStreamReader(Objects.requireNonNull(in), StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return words;
  }
}
