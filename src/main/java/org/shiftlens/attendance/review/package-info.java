/** The review queue: the open findings in turn, and the corrections that settle them. */
@NullMarked
package org.shiftlens.attendance.review;

import org.jspecify.annotations.NullMarked;
