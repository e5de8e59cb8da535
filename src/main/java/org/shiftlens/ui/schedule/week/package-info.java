/** The week view with its totals. */
@NullMarked
package org.shiftlens.ui.schedule.week;

import org.jspecify.annotations.NullMarked;
