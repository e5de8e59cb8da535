/** The parts of the attendance settings. */
@NullMarked
package org.shiftlens.attendance.settings;

import org.jspecify.annotations.NullMarked;
