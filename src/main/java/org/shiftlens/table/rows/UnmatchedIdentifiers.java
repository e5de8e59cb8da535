package org.shiftlens.table.rows;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.shiftlens.table.Names;
import org.shiftlens.table.Notices;
import org.shiftlens.table.Problem;
import org.shiftlens.text.Texts;

/** Notices of identifiers that only one of two tables holds, with a hint at near matches. */
public final class UnmatchedIdentifiers {
  private static final Texts TEXTS = Texts.of(UnmatchedIdentifiers.class);
  private static final Pattern ZERO_FRACTION = Pattern.compile("(?<=\\d)[.,]0+$");
  private static final Pattern LEADING_ZEROS = Pattern.compile("(?<!\\d)0+(?=\\d)");
  private static final Pattern SEPARATORS = Pattern.compile("[^\\p{L}\\p{N}]+");

  private UnmatchedIdentifiers() {}

  /** For two sides of a match, in both directions. */
  public static List<Problem> between(Identifiers identifiers, int one, int other) {
    if (identifiers.side(one).columns().isEmpty()) {
      return List.of();
    }
    return Stream.concat(
            onlyOn(identifiers, one, other).stream(), onlyOn(identifiers, other, one).stream())
        .toList();
  }

  /** In one direction: those that the other side lacks. */
  public static List<Problem> onlyOn(Identifiers identifiers, int side, int otherSide) {
    int[] alone =
        identifiers
            .groupsOn(side)
            .filter(group -> identifiers.firstRow(otherSide, group) < 0)
            .toArray();
    Map<String, String> labelOfLikeness = new HashMap<>();
    for (int group = 0; alone.length > 0 && group < identifiers.count(); group++) {
      if (identifiers.firstRow(otherSide, group) >= 0) {
        labelOfLikeness.putIfAbsent(likeness(identifiers.label(group)), identifiers.label(group));
      }
    }
    Identifiers.Side here = identifiers.side(side);
    String columns = here.table().titleOf(here.columns());
    String other = identifiers.side(otherSide).table().origins().source().describe();
    Notices notices = new Notices();
    for (int group : alone) {
      notices.add(
          () -> {
            String label = identifiers.label(group);
            String near = labelOfLikeness.get(likeness(label));
            return Problem.notice(
                here.table().origins().of(identifiers.firstRow(side, group)),
                columns,
                label,
                near == null
                    ? TEXTS.get("unmatched", other)
                    : TEXTS.get("unmatched.near", other, near));
          });
    }
    return notices.list();
  }

  /** Equal for 007 and 7, for Müller and Muller, and for "Lee, Ada" and "Ada Lee". */
  private static String likeness(String label) {
    String plain =
        LEADING_ZEROS
            .matcher(ZERO_FRACTION.matcher(Names.withoutAccents(label)).replaceAll(""))
            .replaceAll("");
    return SEPARATORS.splitAsStream(plain).sorted().collect(Collectors.joining());
  }
}
