/** Starts the window or the command line. */
@NullMarked
package org.shiftlens;

import org.jspecify.annotations.NullMarked;
