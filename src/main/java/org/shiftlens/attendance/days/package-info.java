/** Counts each person's hours and findings, day by day. */
@NullMarked
package org.shiftlens.attendance.days;

import org.jspecify.annotations.NullMarked;
