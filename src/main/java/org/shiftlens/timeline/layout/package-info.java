/** Where the lanes, bars and ticks of a timeline lie, and what is at a point. */
@NullMarked
package org.shiftlens.timeline.layout;

import org.jspecify.annotations.NullMarked;
