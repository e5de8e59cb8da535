package org.shiftlens.io.write.xlsx;

import java.util.HashSet;
import java.util.Set;
import org.shiftlens.table.Names;

/** Hands out sheet names that Excel accepts and that differ from each other. */
final class SheetNames {
  private static final int LONGEST = 31;

  /** Excel keeps the name History for itself. */
  private final Set<String> taken = new HashSet<>(Set.of("history"));

  /** The wanted name or its nearest legal form; a repeat gets a number: {@code Result (2)}. */
  String claim(String wanted) {
    String name = legal(wanted, LONGEST);
    for (int number = 2; !taken.add(Names.fold(name)); number++) {
      String suffix = " (" + number + ")";
      name = legal(wanted, LONGEST - suffix.length()) + suffix;
    }
    return name;
  }

  private static String legal(String wanted, int length) {
    String name = XlsxText.head(wanted.replaceAll("[\\p{Cntrl}:/\\\\?*\\[\\]]", " "), length);
    // A name may neither start nor end with an apostrophe.
    String legal = name.replaceAll("^['\\p{javaWhitespace}]+|['\\p{javaWhitespace}]+$", "");
    return legal.isEmpty() ? "_" : legal;
  }
}
