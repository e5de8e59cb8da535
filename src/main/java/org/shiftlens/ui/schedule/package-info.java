/** The week view and the editors of schedule and holidays. */
@NullMarked
package org.shiftlens.ui.schedule;

import org.jspecify.annotations.NullMarked;
