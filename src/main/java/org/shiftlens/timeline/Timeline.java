package org.shiftlens.timeline;

import java.util.List;
import org.shiftlens.schedule.Holidays;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Zone;

/**
 * All that a timeline shows. Whoever draws it works out nothing about intervals.
 *
 * @param laneTitle what the lanes are, such as a column's header
 * @param shades those that can occur, for the legend
 * @param days what "All" shows; a stray bar may lie outside
 * @param link ties it to the rows of the result
 */
public record Timeline(
    Zone zone,
    String laneTitle,
    Track upper,
    Track lower,
    List<Shade> shades,
    List<Lane> lanes,
    Holidays holidays,
    DateRange days,
    TimelineLink link) {}
