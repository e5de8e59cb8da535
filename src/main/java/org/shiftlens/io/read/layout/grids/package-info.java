/** Layouts with a line of days. */
@NullMarked
package org.shiftlens.io.read.layout.grids;

import org.jspecify.annotations.NullMarked;
