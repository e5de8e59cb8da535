/** Times as primitives: stamps, zones and the span algebra. */
@NullMarked
package org.shiftlens.time;

import org.jspecify.annotations.NullMarked;
