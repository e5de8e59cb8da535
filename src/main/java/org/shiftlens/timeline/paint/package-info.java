/** Paints a timeline on any surface, and divides it into pages. */
@NullMarked
package org.shiftlens.timeline.paint;

import org.jspecify.annotations.NullMarked;
