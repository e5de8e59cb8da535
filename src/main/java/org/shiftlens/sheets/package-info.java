/** Tables as texts to edit: their columns, what may be typed in each, and pasting. */
@NullMarked
package org.shiftlens.sheets;

import org.jspecify.annotations.NullMarked;
