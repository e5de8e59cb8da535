/** Schedule rows and holidays, and the occurrences they plan. */
@NullMarked
package org.shiftlens.schedule;

import org.jspecify.annotations.NullMarked;
