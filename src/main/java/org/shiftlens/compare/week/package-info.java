/** Lays schedules out as weeks, sets them side by side, and edits their tables. */
@NullMarked
package org.shiftlens.compare.week;

import org.jspecify.annotations.NullMarked;
