/** A grid for any table. */
@NullMarked
package org.shiftlens.ui.grid;

import org.jspecify.annotations.NullMarked;
