package org.shiftlens.text;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Entries of word files, ready to be found among the words of a {@link Phrase}. */
final class Spellings {
  /** Each with its words run together, so that "check in", "Check-In" and "checkin" are one. */
  private final Set<String> entries = new HashSet<>();

  private final Set<String> wholeTexts = new HashSet<>();
  private final List<String> beginnings = new ArrayList<>();
  private final List<String> endings = new ArrayList<>();

  void add(String entry) {
    String letters = lettersOf(entry);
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

  /** Most entries are plain letters already, and every run prepares some hundreds of them. */
  private static String lettersOf(String entry) {
    for (int at = 0; at < entry.length(); at++) {
      if (entry.charAt(at) < 'a' || entry.charAt(at) > 'z') {
        return String.join("", Phrase.of(entry).words());
      }
    }
    return entry;
  }
}
