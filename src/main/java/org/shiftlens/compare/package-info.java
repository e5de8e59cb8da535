/** The schedule comparison and its six results. */
@NullMarked
package org.shiftlens.compare;

import org.jspecify.annotations.NullMarked;
