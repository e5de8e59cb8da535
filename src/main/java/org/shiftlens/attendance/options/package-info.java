/** The parts of the attendance settings. */
@NullMarked
package org.shiftlens.attendance.options;

import org.jspecify.annotations.NullMarked;
