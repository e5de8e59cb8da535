package org.shiftlens.attendance.pay;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import org.shiftlens.time.Spans;

/**
 * Where some hours of a pay type come from.
 *
 * @param date the day on which they count; null for what belongs to the month as a whole
 * @param time where they lie; empty if they have no times
 * @param why the rule in words
 */
public record Reason(@Nullable LocalDate date, long millis, Spans time, String why) {}
