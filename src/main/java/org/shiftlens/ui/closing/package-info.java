/** Closing a month, reopening it, booking its differences, and starting the next. */
@NullMarked
package org.shiftlens.ui.closing;

import org.jspecify.annotations.NullMarked;
