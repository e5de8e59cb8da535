/** Slow work: progress, all cores, memory, and steps kept between runs. */
@NullMarked
package org.shiftlens.work;

import org.jspecify.annotations.NullMarked;
