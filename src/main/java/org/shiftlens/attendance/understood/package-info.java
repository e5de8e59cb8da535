/** Says in a clerk's words how attendance understood its tables. */
@NullMarked
package org.shiftlens.attendance.understood;

import org.jspecify.annotations.NullMarked;
