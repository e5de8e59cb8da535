/** Adds holidays, typed or from a calendar. */
@NullMarked
package org.shiftlens.ui.schedule.holidays;

import org.jspecify.annotations.NullMarked;
