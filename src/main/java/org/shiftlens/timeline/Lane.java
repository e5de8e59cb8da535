package org.shiftlens.timeline;

import java.util.Map;
import org.shiftlens.time.Spans;

/**
 * One person, group or other value on the timeline.
 *
 * @param detail a second line for the label, or empty
 * @param shades found time, drawn on the lower track: over its bars, and in the gaps between them
 * @param badRecords instants at which a row of the lower track's table was left out
 */
public record Lane(
    String name, String detail, Bars upper, Bars lower, Map<Shade, Spans> shades, Bars badRecords) {
  /** The time of that shade; none if the lane has no such shade. */
  public Spans shade(Shade shade) {
    return shades.getOrDefault(shade, new Spans(0));
  }
}
