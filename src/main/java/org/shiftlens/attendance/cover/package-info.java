/** Heads that are needed, planned and present. */
@NullMarked
package org.shiftlens.attendance.cover;

import org.jspecify.annotations.NullMarked;
