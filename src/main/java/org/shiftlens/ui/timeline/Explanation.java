package org.shiftlens.ui.timeline;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.table.Place;
import org.shiftlens.timeline.Shade;

/**
 * What a card says about something on the timeline.
 *
 * @param lines what stands under the title
 */
record Explanation(@Nullable Shade shade, String title, List<String> lines, List<Source> sources) {
  /** A row of a table: when it is and where it stands, then its cells. */
  record Source(String heading, String cells, @Nullable Place place) {}

  static Explanation of(String title, String... lines) {
    return new Explanation(
        null, title, Stream.of(lines).filter(line -> !line.isEmpty()).toList(), List.of());
  }

  /** All of it but the cells, for a screen reader. */
  String spoken() {
    return Stream.of(Stream.of(title), lines.stream(), sources.stream().map(Source::heading))
        .flatMap(part -> part)
        .collect(Collectors.joining(". "));
  }
}
