package org.shiftlens.timeline.layout;

import java.util.List;
import java.util.function.Predicate;
import org.shiftlens.table.Names;
import org.shiftlens.timeline.Lane;

/** How lane names are sorted and searched: without regard to letter case or accents. */
final class LaneNames {

  private LaneNames() {}

  /** A text that sorts as people expect the name to: "Team 2" before "Team 10". */
  static String sortKey(String name) {
    String plain = Names.withoutAccents(name);
    StringBuilder key = new StringBuilder();
    for (int at = 0; at < plain.length(); ) {
      int end = at;
      while (end < plain.length() && plain.charAt(end) >= '0' && plain.charAt(end) <= '9') {
        end++;
      }
      if (end == at) {
        key.append(plain.charAt(at++));
        continue;
      }
      while (at < end - 1 && plain.charAt(at) == '0') {
        at++;
      }
      key.append('0').append((char) (end - at)).append(plain, at, end);
      at = end;
    }
    return key.toString();
  }

  /** Accepts a lane whose label holds every word of the search. */
  static Predicate<Lane> matching(String search) {
    List<String> words = List.of(Names.withoutAccents(search).split("\\s+", -1));
    return search.isBlank()
        ? lane -> true
        : lane ->
            words.stream()
                .allMatch(Names.withoutAccents(lane.name() + " " + lane.detail())::contains);
  }
}
