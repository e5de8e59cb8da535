package org.shiftlens.attendance.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.shiftlens.attendance.settings.Correction;
import org.shiftlens.attendance.settings.Finding;
import org.shiftlens.text.Texts;

/** The usual reasons for which findings are excused. */
public final class Reasons {
  private static final Texts TEXTS = Texts.of(Reasons.class);

  private Reasons() {}

  /**
   * Three that always keep their places, so that their keys can be learnt, and then the clerk's own
   * latest for such findings, if there is one.
   */
  public static List<String> of(Set<Finding> findings, List<Correction> corrections) {
    Set<String> topics = findings.stream().map(Reasons::topicOf).collect(Collectors.toSet());
    List<String> reasons =
        new ArrayList<>(usual(topics.size() == 1 ? topics.iterator().next() : "any"));
    Set<String> given =
        Stream.concat(Stream.of("any"), findings.stream().map(Reasons::topicOf))
            .flatMap(topic -> usual(topic).stream())
            .collect(Collectors.toSet());
    corrections.stream()
        .filter(each -> each.finding() != null && findings.contains(each.finding()))
        .map(Correction::note)
        .filter(note -> !note.isBlank() && !given.contains(note))
        .reduce((earlier, later) -> later)
        .ifPresent(reasons::add);
    return reasons;
  }

  private static List<String> usual(String topic) {
    return List.of(
        TEXTS.get("reason.agreed"),
        TEXTS.get("reason." + topic + ".1"),
        TEXTS.get("reason." + topic + ".2"));
  }

  private static String topicOf(Finding finding) {
    return switch (finding) {
      case LATE -> "late";
      case ABSENT, LEFT_EARLY, GAP -> "away";
      case INCOMPLETE, OVERLAPPING -> "clock";
      default -> "extra";
    };
  }
}
