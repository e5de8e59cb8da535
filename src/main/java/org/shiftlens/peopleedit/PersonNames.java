package org.shiftlens.peopleedit;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.shiftlens.attendance.people.People;
import org.shiftlens.sheets.Format;
import org.shiftlens.table.Names;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/** One of the known people, by their name, their number, or any words that only they have. */
final class PersonNames implements Format {
  private static final Texts TEXTS = Texts.of(PersonNames.class);

  private final People people;
  private final Map<String, List<String>> keyOfName = new LinkedHashMap<>();
  private final Map<String, Set<String>> namesOfWord = new HashMap<>();
  private final Map<String, List<String>> strangers = new HashMap<>();

  PersonNames(People people) {
    this.people = people;
    for (int person = 0; person < people.count(); person++) {
      String name = people.name(person);
      keyOfName.put(name, people.key(person));
      words(name)
          .forEach(
              word -> namesOfWord.computeIfAbsent(word, none -> new LinkedHashSet<>()).add(name));
    }
  }

  String title() {
    return String.join(" · ", people.headers());
  }

  /** Somebody who is known no more keeps their name, and their entries. */
  String nameOf(List<String> key) {
    int person = key.size() == people.headers().size() ? people.find(key) : -1;
    String name = person < 0 ? String.join(" · ", key) : people.name(person);
    if (person < 0) {
      strangers.put(name, key);
    }
    return name;
  }

  List<String> keyOf(String name) {
    return Objects.requireNonNull(keyOfName.getOrDefault(name, strangers.get(name)));
  }

  @Override
  public String kept(String typed) {
    if (reads(typed)) {
      return typed;
    }
    Set<String> words = words(typed);
    List<String> fitting =
        words.stream()
            .limit(1)
            .flatMap(word -> namesOfWord.getOrDefault(word, Set.of()).stream())
            .filter(name -> words(name).containsAll(words))
            .toList();
    List<String> whole =
        fitting.stream()
            .filter(
                name ->
                    words(name).equals(words)
                        || keyOf(name).stream().anyMatch(part -> words(part).equals(words)))
            .toList();
    List<String> meant = whole.isEmpty() ? fitting : whole;
    if (meant.size() != 1) {
      throw new Refusal(
          meant.isEmpty()
              ? TEXTS.get("nobody", typed)
              : TEXTS.get("severalPeople", typed, meant.get(0), meant.get(1)));
    }
    return meant.get(0);
  }

  @Override
  public boolean reads(String kept) {
    return keyOfName.containsKey(kept);
  }

  @Override
  public int length() {
    return 24;
  }

  @Override
  public List<String> choices() {
    return List.copyOf(keyOfName.keySet());
  }

  private static Set<String> words(String text) {
    return Pattern.compile("[\\s,·]+")
        .splitAsStream(Names.fold(text))
        .filter(word -> !word.isEmpty())
        .collect(Collectors.toSet());
  }
}
