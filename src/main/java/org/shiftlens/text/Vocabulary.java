package org.shiftlens.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;

/** The spellings of one {@link Term} in all languages. */
final class Vocabulary {
  /** Opens an entry that may mean something else in English or German. */
  static final String DOUBTFUL = "~";

  /** English and German, which come first and have no doubtful entries. */
  static final int MAIN_LANGUAGES = 2;

  private static final List<String> LANGUAGES = List.of("en", "de", "es", "fr", "it", "nl", "pt");
  private static final List<Properties> FILES = LANGUAGES.stream().map(Vocabulary::load).toList();
  private static final Map<Term, Vocabulary> READ = new ConcurrentHashMap<>();

  private final Spellings sure = new Spellings();

  /** By the index of their language. */
  private final Map<Integer, Spellings> doubtful = new HashMap<>();

  private Vocabulary(Term term) {
    for (int language = 0; language < LANGUAGES.size(); language++) {
      Spellings own = new Spellings();
      for (String entry : entries(term, language)) {
        if (entry.startsWith(DOUBTFUL)) {
          own.add(entry.substring(1));
          doubtful.put(language, own);
        } else {
          sure.add(entry);
        }
      }
    }
  }

  /** A language's entries for a term, with each umlaut also spelled out. */
  static List<String> entries(Term term, int language) {
    List<String> entries = new ArrayList<>();
    for (String entry :
        FILES.get(language).getProperty(term.name().toLowerCase(Locale.ROOT), "").split(",", -1)) {
      String spelledOut = entry.replace("ä", "ae").replace("ö", "oe").replace("ü", "ue");
      if (!entry.isBlank()) {
        entries.add(entry.strip());
      }
      if (!spelledOut.equals(entry)) {
        entries.add(spelledOut.strip());
      }
    }
    return entries;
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

  /** How many words, from that index on, the longest entry that counts spells; 0 if none does. */
  int lengthAt(Phrase phrase, int first) {
    int longest = sure.lengthAt(phrase.words(), first);
    for (Map.Entry<Integer, Spellings> language : doubtful.entrySet()) {
      int length = language.getValue().lengthAt(phrase.words(), first);
      if (length > longest && LanguageSigns.show(language.getKey(), phrase)) {
        longest = length;
      }
    }
    return longest;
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
