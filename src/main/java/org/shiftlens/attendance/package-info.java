/** Attendance by person. */
@NullMarked
package org.shiftlens.attendance;

import org.jspecify.annotations.NullMarked;
