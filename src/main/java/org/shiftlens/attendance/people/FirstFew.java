package org.shiftlens.attendance.people;

import java.util.List;
import org.shiftlens.text.Texts;

/** Names the first few of many in a message. */
public final class FirstFew {
  private FirstFew() {}

  /** Dots stand for the rest. */
  public static String of(List<String> names, int most) {
    return joined(names, most) + (names.size() > most ? "; …" : "");
  }

  /** Says how many more there are. */
  public static String counting(List<String> names, int most) {
    return names.size() > most
        ? Texts.of(FirstFew.class).get("andMore", joined(names, most), names.size() - most)
        : joined(names, most);
  }

  private static String joined(List<String> names, int most) {
    return String.join("; ", names.subList(0, Math.min(most, names.size())));
  }
}
