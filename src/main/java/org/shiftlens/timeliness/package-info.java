/** The timeliness check. */
@NullMarked
package org.shiftlens.timeliness;

import org.jspecify.annotations.NullMarked;
