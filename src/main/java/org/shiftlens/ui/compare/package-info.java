/** The form of the schedule comparison. */
@NullMarked
package org.shiftlens.ui.compare;

import org.jspecify.annotations.NullMarked;
