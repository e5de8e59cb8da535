/** Counted days as hours by pay type, and the settings that say how. */
@NullMarked
package org.shiftlens.attendance.pay;

import org.jspecify.annotations.NullMarked;
