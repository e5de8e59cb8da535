/** The counted days as lists, and their totals. */
@NullMarked
package org.shiftlens.attendance.totals;

import org.jspecify.annotations.NullMarked;
