/** The grid in which a table of the project is edited. */
@NullMarked
package org.shiftlens.ui.schedule.sheet;

import org.jspecify.annotations.NullMarked;
