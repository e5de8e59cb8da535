package org.shiftlens.timeline;

import it.unimi.dsi.fastutil.ints.IntCollection;
import java.util.Map;
import java.util.stream.Collectors;
import org.shiftlens.table.Names;
import org.shiftlens.table.rows.Identifiers;
import org.shiftlens.time.Spans;

/**
 * One person, group or other value on the timeline.
 *
 * @param detail a second line for the label, or empty
 * @param shades found time, drawn on the lower track: over its bars, and in the gaps between them
 * @param badRecords instants at which a row of the lower track's table was left out
 */
public record Lane(
    String name,
    String detail,
    Bars upper,
    Bars lower,
    Map<Shade, Spans> shades,
    Bars badRecords,
    Flexitime flexitime) {
  private static final int MOST_NAMED_GROUPS = 3;

  /** For a lane without flexitime. */
  public Lane(
      String name,
      String detail,
      Bars upper,
      Bars lower,
      Map<Shade, Spans> shades,
      Bars badRecords) {
    this(name, detail, upper, lower, shades, badRecords, Flexitime.NONE);
  }

  /** The detail that names a lane's groups; empty if they are many, or only repeat its name. */
  public static String detailOf(String name, IntCollection groups, Identifiers identifiers) {
    String detail =
        groups.size() > MOST_NAMED_GROUPS
            ? ""
            : groups.intStream().mapToObj(identifiers::label).collect(Collectors.joining(", "));
    return Names.fold(detail).equals(Names.fold(name)) ? "" : detail;
  }

  /** The time of that shade; none if the lane has no such shade. */
  public Spans shade(Shade shade) {
    return shades.getOrDefault(shade, new Spans(0));
  }
}
